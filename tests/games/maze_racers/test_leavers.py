"""Someone who has left a team is a spectator."""

import pytest

from games.maze_racers.editing import Paste
from games.table.actions import Leave
from tests.support.magic_maze.sitting import ANA, CAL, DEE
from tests.support.maze_racers.sitting import HOOK, Sitting


@pytest.mark.parametrize("leaver", [CAL, DEE])
def test_r08_a_seat_that_was_given_up_sees_no_maze(leaver):
    table = Sitting(4).build().must(ANA, Paste(HOOK)).must(leaver, Leave())
    assert not table.walls_seen(leaver)
