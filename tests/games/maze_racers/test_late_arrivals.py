"""An action is timed by its stamp, whatever has happened before it arrives."""

from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.rules import Ready
from games.table.actions import Pause, Resume
from games.table.refusals import Refusal
from tests.support.magic_maze.sitting import ANA, BEN
from tests.support.maze_racers.sitting import MINUTE, SECOND, Sitting, steer


def test_r13_after_a_pause_each_clock_waits_for_its_maze_again():
    table = Sitting().race().wait(SECOND)
    table.must(BEN, Pause()).wait(2 * SECOND).must(BEN, Resume()).wait(3 * SECOND)

    table.show(ANA).wait(1_500).show(BEN).wait(SECOND)

    clock = table.table.play_time(table.now)
    assert [table.match.time(side, clock) for side in (0, 1)] == [3_500, 2_000]


def test_r13_a_press_made_during_the_count_does_not_move_the_ball():
    table = Sitting().race().wait(SECOND).must(BEN, Pause(), Resume()).wait(3_100)

    assert table.do(ANA, steer("E"), ago=200) is Refusal.COUNTING
    assert table.do(ANA, steer("E"), ago=100) is None


def test_r16_a_call_made_too_early_stays_too_early():
    table = Sitting(minimum=1).build().wait(MINUTE).walk(BEN, "e")

    assert table.do(ANA, Ready(), ago=500) is RacersRefusal.TOO_EARLY
