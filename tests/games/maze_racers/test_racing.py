"""The swap, the ball, the clocks and the score."""

import pytest

from games.grid import Cell
from games.maze_racers import text, trial
from games.maze_racers.ball import travel
from games.maze_racers.match_state import Phase, Why
from games.maze_racers.options import Handicap
from games.maze_racers.refusals import RacersRefusal as No
from games.maze_racers.rules import NextRound
from games.maze_racers.run import Shown
from games.maze_racers.scene import Leg
from games.table.actions import Action, Leave, Pause, Resume, Timeout
from games.table.apply import apply
from games.table.refusals import Refusal
from games.table.seating import open_table
from games.table.state import Ending
from tests.support.magic_maze.sitting import ANA, BEN, CAL, DEE
from tests.support.maze_racers.sitting import (
    BACK,
    HOOK,
    MINUTE,
    OUT,
    SEALED,
    SECOND,
    Instant,
    steer,
)

FORK = """
    +-+-+-+-+
    |S      |
    +-+ +-+ +
    |   |F  |
    +-+-+-+-+
"""
RING = """
    +-+-+-+
    |S  |F|
    + + + +
    |   | |
    +-+-+-+
"""
LANE = """
    +-+-+-+
    |S F  |
    +-+-+-+
"""


def test_r09_each_side_gets_the_other_s_maze_after_a_count_of_three():
    table = Instant().swap(anas=HOOK).wait(3 * SECOND - 1)
    assert table.refusal(BEN, steer("E")) is No.NOT_NOW
    table.wait(1)
    assert (table.tray(BEN).walls, table.tray(BEN).ball) == (HOOK.walls, HOOK.start)
    assert not table.tray(ANA).walls


def test_r09_a_press_made_during_the_count_is_no_flying_start():
    table = Instant().swap().wait(3 * SECOND)
    assert table.do(ANA, steer("E"), ago=1) is No.NOT_NOW


def test_r10_the_first_back_wins_and_not_the_first_to_the_finish():
    table = Instant().race().wait(SECOND).steer(ANA, OUT).wait(10 * SECOND)
    assert table.seen().legs == (Leg.BACK, Leg.OUT)
    table.steer(BEN, OUT + BACK).wait(SECOND).steer(ANA, BACK)
    assert (table.result.winner, table.result.tenths) == (1, (120, 110))


def test_r10_coming_back_without_the_finish_is_nothing():
    assert Instant().race().steer(ANA, "EW").seen().legs == (Leg.OUT, Leg.OUT)


def test_r11_teammates_hand_over_at_the_finish_and_swap_legs_each_round():
    table = Instant(4)
    for first, second in ((ANA, CAL), (CAL, ANA)):
        assert table.race().refusal(second, steer("E")) is No.NOT_YOUR_LEG
        assert table.steer(first, OUT).refusal(first, steer("W")) is No.NOT_YOUR_LEG
        table.wait(4 * SECOND).steer(second, BACK).wait(2 * SECOND)
        assert table.result.tenths == (40, None), "the hand-over is on the clock"
        table.do(ANA, NextRound())


def test_r11_a_side_of_one_runs_both_legs():
    assert Instant(3).win(BEN).result.winner == 1


@pytest.mark.parametrize(
    ("drawing", "origin", "way", "path"),
    [
        pytest.param(FORK, "a1", "e", "b1", id="a roll stops at a fork"),
        pytest.param(FORK, "b1", "s", "b2 a2", id="a roll takes a bend to a dead end"),
        pytest.param(FORK, "b1", "e", "c1 d1 d2 c2", id="a roll takes every bend"),
        pytest.param(RING, "a1", "e", "b1 b2 a2 a1", id="a roll stops where it began"),
        pytest.param(FORK, "a1", "E", "b1 c1 d1", id="a tilt passes openings"),
        pytest.param(FORK, "a1", "S", "", id="a wall is in the way"),
        pytest.param(LANE, "a1", "E", "b1", id="a tilt stops on its target"),
        pytest.param(LANE, "a1", "e", "b1", id="a roll stops on its target"),
    ],
)
def test_r12_roll_and_tilt(drawing, origin, way, path):
    maze, press = text.read(drawing).maze, steer(way)
    cells = travel(maze, Cell.parse(origin), press.push, press.direction, maze.finishes)
    assert " ".join(map(str, cells)) == path


def test_r12_only_this_leg_s_target_stops_the_ball():
    table = Instant().race(bens=HOOK).steer(ANA, "en")
    assert table.tray(ANA).ball == Cell(0, 3), "on the way out it rolls through the start"
    assert table.steer(ANA, "SEn").seen().legs[0] is Leg.BACK
    assert table.steer(ANA, "n" * 4).seen().legs[0] is Leg.HOME


@pytest.mark.parametrize("lag", [0, 1_500, 20 * SECOND])
def test_r13_a_maze_that_is_sent_later_changes_neither_time(lag):
    table = Instant().swap().wait(3 * SECOND).show(ANA)
    events = [(5_000, ANA, OUT + BACK), (lag, BEN, None), (lag + 4_900, BEN, OUT + BACK)]
    zero = table.now
    for at, player, ways in sorted(events, key=lambda event: event[0]):
        table.wait(zero + at - table.now)
        table.steer(player, ways) if ways else table.show(player)
    assert (table.result.winner, table.result.tenths) == (1, (50, 49))


def test_r13_stamps_count_and_not_the_order_of_arrival():
    table = Instant().race().steer(BEN, OUT + "W").wait(5 * SECOND).steer(ANA, OUT + BACK)
    assert table.do(BEN, steer("N"), ago=300) is None
    assert (table.result.winner, table.result.tenths) == (1, (50, 47))


def test_r13_reopening_the_message_restarts_nothing():
    table = Instant().race().wait(5 * SECOND).show(ANA).steer(ANA, OUT + BACK).wait(2 * SECOND)
    assert table.result.tenths == (50, None)


def test_r13_only_the_first_runner_s_message_starts_the_clock():
    table = Instant(4).swap().wait(3 * SECOND)
    assert [table.seen(p).starts_clock for p in (ANA, CAL, None)] == [True, False, False]
    assert table.refusal(None, Shown(2)) is Refusal.STALE


def test_r13_an_unopened_message_starts_the_clock_after_thirty_seconds():
    table = Instant().swap().wait(3 * SECOND).show(ANA).wait(34 * SECOND).show(BEN)
    assert [panel.tenths for panel in table.seen().scene.panels] == [340, 40]


def test_r13_the_round_is_called_two_seconds_after_the_time_to_beat():
    table = Instant().swap().wait(3 * SECOND).show(ANA).wait(SECOND).show(BEN)
    table.wait(4 * SECOND).steer(ANA, OUT + BACK).wait(3 * SECOND - 1)
    assert table.phase is Phase.RACE
    assert table.wait(1).result.winner == 0


def test_r13_after_five_minutes_fewer_cells_to_go_wins_with_the_way_back():
    table = Instant().race().steer(ANA, "E").steer(BEN, OUT).wait(5 * MINUTE)
    assert table.phase is Phase.RACE
    assert table.wait(1).refusal(ANA, steer("S")) is No.RUN_OVER
    result = table.wait(2 * SECOND).result
    assert (result.winner, result.why, result.to_go) == (1, Why.DISTANCE, (15, 10))


def test_r13_a_tie_replays_the_round():
    table = Instant().race().wait(SECOND).steer(ANA, OUT + BACK).steer(BEN, OUT + BACK)
    assert (table.result.winner, table.match.wins) == (None, (0, 0))
    assert table.must(ANA, NextRound()).phase is Phase.QUADRANTS


def test_r13_a_pause_and_its_count_of_three_are_off_the_clock():
    table = Instant().race().wait(SECOND).must(BEN, Pause()).wait(10 * MINUTE)
    assert table.refusal(ANA, steer("E")) is Refusal.PAUSED
    table.must(ANA, Resume()).wait(3 * SECOND - 1)
    assert table.refusal(ANA, steer("E")) is Refusal.COUNTING
    table.wait(1).show(ANA, BEN).wait(SECOND).steer(ANA, OUT + BACK).wait(2 * SECOND)
    assert table.result.tenths == (20, None)


def test_r14_the_builder_of_an_impossible_maze_loses_at_the_swap():
    table = Instant().swap(anas=SEALED)
    assert (table.result.winner, table.result.why) == (1, Why.IMPASSABLE)
    anas, bens = table.seen().scene.panels
    assert (anas.impassable, anas.tray.walls, bens.impassable) == (True, SEALED.walls, False)


def test_r14_two_impossible_mazes_replay_the_round():
    table = Instant().swap(SEALED, SEALED)
    assert (table.result.winner, table.match.wins) == (None, (0, 0))


def test_r15_two_rounds_win_the_match_and_a_replay_scores_nothing():
    table = Instant().win(ANA).must(BEN, NextRound()).swap(SEALED, SEALED).must(BEN, NextRound())
    table.win(BEN)
    assert (table.match.wins, table.table.ending) == ((1, 1), None)
    table.must(ANA, NextRound()).win(BEN)
    assert (table.seen().champion, table.table.ending) == (1, Ending.FINISHED)


def test_r15_each_round_begins_with_the_quadrants_and_empty_boards():
    table = Instant().swap(SEALED, HOOK).wait(30 * SECOND)
    assert table.phase is Phase.QUADRANTS
    table.build()
    assert table.maze(0).walls == table.maze(1).walls == set()


def test_the_safety_net_opens_the_fewest_walls_of_its_own_side_only():
    handicaps = (Handicap(safety_net=True), Handicap())
    table = Instant(handicaps=handicaps).swap(anas=SEALED)
    assert table.phase is Phase.BEFORE_RACE
    assert len(SEALED.walls - table.maze().walls) == 2
    assert Instant(handicaps=handicaps).swap(SEALED, SEALED).result.winner == 0


@pytest.mark.parametrize(("behind", "winner"), [(4_900, 0), (5_000, None), (5_100, 1)])
def test_a_head_start_is_worth_its_seconds(behind, winner):
    table = Instant(handicaps=(Handicap(head_start=5), Handicap())).race()
    table.wait(SECOND).steer(BEN, OUT + BACK).wait(behind).steer(ANA, OUT + BACK)
    assert table.result.winner == winner


@pytest.mark.parametrize("reach", ["seen", "agree", "build", "swap", "race"])
def test_leaving_forfeits_in_any_phase(reach):
    table = Instant()
    getattr(table, reach)()
    seen = table.must(ANA, Leave()).seen(BEN)
    assert (seen.champion, seen.forfeit, table.table.ending) == (1, True, Ending.FINISHED)


def test_a_teammate_who_is_left_alone_runs_on():
    table = Instant(4).race().steer(BEN, "E").must(BEN, Leave())
    assert table.steer(DEE, "S" + BACK).wait(2 * SECOND).result.winner == 1


def test_a_time_trial_runs_to_any_finish_and_back():
    rules, maze = trial.TimeTrial(), text.read("+-+-+-+\n|G S G|\n+-+-+-+").maze
    table = open_table(rules, trial.Trial(maze), ANA, language="en", at=0, luck=0)
    for verb, at, by, refusal in [
        (trial.Begin(), 0, ANA, None),
        (steer("w"), 2_999, ANA, No.NOT_NOW),
        (Shown(0), 3_500, None, None),
        (steer("w"), 4_000, ANA, None),
        (steer("E"), 5_700, ANA, None),
        (Timeout(), 5_820, None, None),
    ]:
        outcome = apply(rules, table, Action(verb, at, by))
        table = outcome.table
        assert outcome.refusal is refusal
    assert table.ending is Ending.FINISHED
    assert trial.view(table, 9_000).game.scene.panels[0].tenths == 23
