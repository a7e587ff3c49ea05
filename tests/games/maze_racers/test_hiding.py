"""What `view` keeps from whom."""

from dataclasses import replace

import pytest

from games.grid import Cell
from games.maze_racers.editing import Adjust, Paste
from games.maze_racers.maze import Wall
from games.maze_racers.rules import Ready
from games.table.actions import Leave, Pause, Resume, Stop
from tests.support.magic_maze.sitting import ANA, BEN, CAL, DEE
from tests.support.maze_racers.sitting import HOOK, MINUTE, SECOND, Sitting

# As many walls as HOOK, since the count is public, and nothing else in common.
OTHER = replace(
    HOOK,
    walls=frozenset(Wall(x, 3, horizontal=True) for x in range(5)) | {Wall(2, 5, False)},
    start=Cell(1, 2),
    finishes=frozenset({Cell(4, 4)}),
)


def until_the_race(maze):
    table = Sitting(4).build().must(ANA, Paste(maze), Adjust(spacer=True))
    yield table
    yield table.must(CAL, Ready())
    yield table.must(BEN, Pause())
    yield table.must(BEN, Resume()).wait(3 * SECOND)
    yield table.wait(MINUTE)
    yield table.wait(3 * SECOND - 1)


@pytest.mark.parametrize("outsider", [BEN, DEE, None])
def test_r08_outside_a_side_two_different_mazes_look_the_same(outsider):
    for one, other in zip(until_the_race(HOOK), until_the_race(OTHER), strict=True):
        # By `repr`, which also has the fields that `==` leaves out.
        assert repr(one.seen(outsider)) == repr(other.seen(outsider))


def test_r08_a_side_sees_its_own_maze():
    table = Sitting(4).build().must(ANA, Paste(HOOK))
    assert table.walls_seen(ANA) == table.walls_seen(CAL) == HOOK.walls


@pytest.mark.parametrize("ending", [Stop(), Leave()])
def test_r08_a_match_that_ends_early_shows_no_maze(ending):
    table = Sitting().build().must(ANA, Paste(HOOK)).must(ANA, ending)
    assert not table.walls_seen(BEN) | table.walls_seen()


def test_r13_only_first_runners_see_a_maze_until_both_clocks_run():
    table = Sitting(4).swap(HOOK, OTHER).wait(3 * SECOND).show(ANA)
    seen = [table.walls_seen(player) for player in (ANA, BEN, CAL, DEE, None)]
    assert seen == [OTHER.walls, HOOK.walls, set(), set(), set()]
    table.show(BEN)
    assert table.walls_seen(CAL) == OTHER.walls
    assert table.walls_seen() == HOOK.walls | OTHER.walls


@pytest.mark.parametrize("by", [ANA, None])
def test_a_pause_hides_the_mazes_to_the_end_of_its_count(by):
    table = Sitting().race(HOOK, HOOK).must(None, Pause())
    assert not table.walls_seen(by)
    assert {panel.progress for panel in table.seen(by).scene.panels} == {None}
    assert not table.must(BEN, Resume()).wait(3 * SECOND - 1).walls_seen(by)
    assert table.wait(1).walls_seen(ANA) == HOOK.walls
    assert not table.walls_seen()
    assert table.show(ANA, BEN).walls_seen(by) == HOOK.walls


def test_fog_shows_a_racer_what_is_near_or_already_seen_and_the_channel_nothing():
    table = Sitting(fog=True).race(bens=HOOK)
    near, far = Wall(0, 1, horizontal=False), Wall(4, 0, horizontal=True)
    assert table.walls_seen(ANA) & {near, far} == {near}
    assert table.steer(ANA, "E").walls_seen(ANA) >= {near, far}
    assert Wall(0, 2, horizontal=False) not in table.walls_seen(ANA)
    assert not table.walls_seen()
