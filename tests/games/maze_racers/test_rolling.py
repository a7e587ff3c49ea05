"""Rolling takes time, the corridor's tip stays open, and a child gets a fair match."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.grid import Cell
from games.maze_racers import text
from games.maze_racers.computer.builder import build
from games.maze_racers.draft import Draft, empty_maze
from games.maze_racers.editing import Adjust, Place, Step, Undo
from games.maze_racers.match_state import Phase, Why
from games.maze_racers.options import CHILD, GROWN_UP, Handicap, Options, Skill
from games.maze_racers.refusals import RacersRefusal as No
from games.maze_racers.rules import NextRound, Ready
from games.maze_racers.scene import Leg, Tool
from games.maze_racers.view import next_change
from games.table.actions import Pause, Resume
from tests.support.magic_maze.sitting import ANA, BEN
from tests.support.magic_maze.strategies import seeded
from tests.support.maze_racers.sitting import (
    BACK,
    MINUTE,
    NW,
    OUT,
    SE,
    SEALED,
    SECOND,
    WAYS,
    Sitting,
    steer,
)
from tests.support.maze_racers.times import BEGINNERS, LONGEST, best_time, corridor

SNAKE = text.read("""
    +-+-+-+-+-+-+
    |S          |
    +-+-+-+-+-+ +
    |           |
    + +-+-+-+-+-+
    |           |
    +-+-+-+-+-+ +
    |         | |
    + + + + + + +
    |         | |
    + + + + + + +
    |         |F|
    +-+-+-+-+-+-+
""").maze
"""20 cells, which is 2.4 s."""


def test_r12_a_ball_is_home_when_it_arrives_and_an_early_press_waits_its_turn():
    table = Sitting().race(bens=SNAKE).wait(SECOND).steer(ANA, "en").wait(4_799)
    assert (table.seen().legs[0], table.phase) == (Leg.BACK, Phase.RACE)
    assert table.wait(1).seen().legs[0] is Leg.HOME
    assert table.wait(2 * SECOND).result.tenths == (58, None)


def test_r12_a_press_made_after_the_ball_has_stopped_sets_off_at_once():
    table = Sitting().race(bens=SNAKE).steer(ANA, "e").wait(10 * SECOND).steer(ANA, "n")
    assert table.wait(5 * SECOND).result.tenths == (124, None)


def test_r12_a_long_corridor_beats_an_empty_tray():
    table = Sitting().race(anas=SNAKE).steer(BEN, "en").steer(ANA, OUT + BACK).wait(5 * SECOND)
    assert (table.result.winner, table.result.tenths) == (0, (24, None))
    assert table.result.to_go == (0, 4), "the ball stops where it was when the round was called"


def test_r12_the_view_shows_where_the_ball_is_and_what_it_has_still_to_roll():
    table = Sitting().race(bens=SNAKE).steer(ANA, "e").wait(600)
    tray = table.tray(ANA)
    assert (tray.ball, len(tray.ahead), tray.stop) == (Cell(5, 0), 15, Cell(5, 5))
    assert tray.trail[-2:] == (Cell(4, 0), Cell(5, 0))
    assert table.seen().scene.panels[0].tray == tray
    assert table.seen(BEN).legs[0] is Leg.OUT

    clock = table.table.play_time(table.now)
    assert next_change(table.match, clock) == clock + 300
    assert (table.wait(1_800).tray(ANA).ball, table.tray(ANA).ahead) == (Cell(5, 5), ())


def test_r12_a_quick_ball_is_a_handicap_of_its_own_side_only():
    table = Sitting(handicaps=(Handicap(quick_ball=True), Handicap())).race()
    table.wait(SECOND).steer(BEN, OUT + BACK).wait(2 * SECOND).steer(ANA, OUT + BACK)
    assert table.wait(SECOND).result.tenths == (30, 34)


def test_r12_presses_are_refused_once_a_whole_board_of_cells_is_waiting():
    table = Sitting().race().steer(ANA, "EW" * 4)
    assert table.refusal(ANA, steer("E")) is No.FAR_BEHIND
    assert table.wait(SECOND).do(ANA, steer("E")) is None


def test_r13_the_ball_waits_with_its_clock_through_a_pause():
    table = Sitting().race(bens=SNAKE).steer(ANA, "e").wait(1_200).must(BEN, Pause()).wait(MINUTE)
    table.must(BEN, Resume()).wait(13 * SECOND)
    assert len(table.tray(ANA).ahead) == 10
    assert table.show(ANA, BEN).steer(ANA, "n").wait(6 * SECOND).result.tenths == (48, None)


def test_r13_a_ball_that_is_still_rolling_at_the_time_limit_is_not_home():
    table = Sitting().race(bens=SNAKE).steer(ANA, "e").wait(5 * MINUTE - 1_200).steer(ANA, "n")
    result = table.wait(4 * SECOND).result
    assert (result.why, result.tenths, result.to_go) == (Why.DISTANCE, (None, None), (10, 20))


@pytest.mark.parametrize("gap", [1_500, 500])
def test_r12_length_pays_and_forks_pay_best(gap):
    empty = empty_maze(10, (NW, SE))
    hard = build(Draft(empty, (NW, SE), 76), Skill.HARD, "forks")
    mazes = (empty, *map(corridor, (BEGINNERS, LONGEST)), hard)
    times = [best_time(maze, gap) for maze in mazes]
    assert times == sorted(set(times))


def test_r14_a_corridor_that_time_cut_short_can_be_run():
    table = Sitting(size=10).build().walk(ANA, "eeeeeeeswwwwwwwseeeeeeess").wait(16 * MINUTE)
    assert table.phase is Phase.BEFORE_RACE
    assert table.maze().shortest == 25 + 7


@seeded(60)
@given(st.text("nswe", max_size=60), st.booleans())
def test_r14_no_walk_of_the_corridor_tool_shuts_the_last_way(ways, advanced):
    table = Sitting(advanced=advanced).build()
    drafts = [table.match.drafts[0]]
    for way in ways:
        table.do(ANA, Step(WAYS[way]))
        assert table.maze().passable
        drafts += {table.match.drafts[0]} - {drafts[-1]}
    for earlier in reversed(drafts[-20:-1]):
        assert table.must(ANA, Undo()).match.drafts[0] == earlier


def test_r14_the_tip_closes_on_the_finish_and_opens_when_the_finish_moves_away():
    table = Sitting().build().walk(ANA, "eeesss")
    assert len(table.match.drafts[0].gaps) == 1
    table.must(ANA, Place(finish=True))
    assert len(table.maze().distances([Cell(0, 0)])) == 7
    table.must(ANA, Adjust(tool=Tool.MARKERS)).walk(ANA, "ee").must(ANA, Place(finish=True))
    assert table.maze().passable


def test_r14_the_builder_alone_sees_that_a_maze_cannot_be_run_and_is_asked_before_ready():
    table = Sitting().build().must(ANA, Adjust(tool=Tool.PEN)).walk(ANA, "esw")
    assert table.seen(ANA).scene.panels[0].impassable
    assert not any(p.impassable for p in (*table.seen().scene.panels, table.seen(BEN).scene.rival))
    assert table.refusal(ANA, Ready()) is No.NO_WAY_THROUGH
    assert table.must(ANA, Ready(anyway=True)).must(BEN, Ready()).result.winner == 1


def test_r03_quadrants_left_to_chance_need_no_agreement_in_any_round():
    table = Sitting(chance=True)
    assert table.phase is Phase.BEFORE_BUILD
    start, finish = table.match.drafts[0].quadrants
    assert finish is start.opposite
    table.wait(3 * SECOND).must(ANA, Ready()).must(BEN, Ready()).wait(6 * MINUTE - 20 * SECOND)
    assert table.must(ANA, NextRound()).phase is Phase.BEFORE_BUILD


def test_with_a_child_a_broken_maze_races():
    handicaps = Options().with_child(1).handicaps
    assert handicaps == (GROWN_UP, CHILD)
    table = Sitting(handicaps=handicaps).swap(bens=SEALED)
    assert (table.phase, table.match.drafts[0].budget) == (Phase.BEFORE_RACE, 11)
    assert [run.rolling for run in table.match.runs] == [120, 0]
