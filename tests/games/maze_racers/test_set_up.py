"""Sides, boards, quadrants and markers."""

from dataclasses import replace

import pytest

from games.grid import Cell
from games.maze_racers.editing import Adjust, Clear, Paste, Place
from games.maze_racers.match_state import Phase
from games.maze_racers.maze import Quadrant
from games.maze_racers.refusals import RacersRefusal as No
from games.maze_racers.rules import Accept, Begin, Propose, Ready, SwitchSide
from games.maze_racers.scene import Tool
from games.table.actions import Join
from games.table.refusals import Refusal
from tests.support.magic_maze.sitting import ANA, BEN, CAL, OUTSIDER
from tests.support.maze_racers.sitting import HOOK, MINUTE, NE, NW, SE, SECOND, SW, Sitting


@pytest.mark.parametrize(("players", "sizes"), [(2, [1, 1]), (3, [2, 1]), (4, [2, 2])])
def test_r01_two_sides_of_one_or_two(players, sizes):
    assert [len(team) for team in Sitting(players).seen().teams] == sizes


def test_r01_a_match_needs_somebody_on_each_side():
    assert Sitting(1, begin=False).refusal(ANA, Begin()) is No.NEEDS_RIVAL
    together = Sitting(begin=False).must(BEN, SwitchSide())
    assert together.refusal(ANA, Begin()) is No.NEEDS_RIVAL


def test_r01_no_side_has_three():
    table = Sitting(4, begin=False)
    assert table.refusal(OUTSIDER, Join()) is Refusal.FULL
    left, right = table.must(BEN, SwitchSide()).seen().teams
    assert 1 in left
    assert len(left) == len(right) == 2


@pytest.mark.parametrize(("size", "walls"), [(10, 76), (8, 46), (6, 23)])
def test_r02_each_board_has_its_walls_and_the_rim_takes_none(size, walls):
    table = Sitting(size=size).build()
    for player in (ANA, BEN):
        (panel,) = table.seen(player).scene.panels
        assert (panel.tray.width, panel.tray.height, panel.walls) == (size, size, (0, walls))


def test_r02_four_equal_quadrants():
    middle = [Cell(4, 4), Cell(5, 4), Cell(4, 5), Cell(5, 5)]
    assert [Quadrant.of(cell, 10) for cell in middle] == [NW, NE, SW, SE]


def test_r03_the_bot_opens_with_a_random_diagonal():
    openings = {Sitting(luck=luck).seen().quadrants for luck in range(30)}
    assert openings == {(NW, SE), (SE, NW), (NE, SW), (SW, NE)}


def test_r03_both_sides_must_agree_and_both_mazes_follow():
    table = Sitting(3).must(BEN, Accept()).must(ANA, Propose((SW, NW))).must(CAL, Accept())
    assert table.phase is Phase.QUADRANTS
    table.must(BEN, Accept())
    for maze in map(table.maze, (0, 1)):
        assert [Quadrant.of(cell, 6) for cell in (maze.start, *maze.finishes)] == [SW, NW]


def test_r03_the_opening_stands_if_nothing_is_agreed_in_a_minute():
    table = Sitting()
    opening = table.seen().quadrants
    table.wait(30 * SECOND).must(ANA, Propose((NE, NE))).wait(30 * SECOND - 1)
    assert table.phase is Phase.QUADRANTS
    assert table.wait(1).phase is Phase.BEFORE_BUILD
    assert table.seen().quadrants == opening


def test_r03_nobody_accepts_a_proposal_that_they_have_not_seen():
    table = Sitting().wait(5 * SECOND).must(ANA, Propose((NE, NE)))
    assert table.do(BEN, Accept(), ago=1) is No.PROPOSAL_CHANGED


@pytest.mark.parametrize("size", [6, 8, 10])
@pytest.mark.parametrize("quadrant", Quadrant)
def test_r04_markers_begin_apart_even_in_one_quadrant(size, quadrant):
    maze = Sitting(size=size).build((quadrant, quadrant)).maze()
    assert [Quadrant.of(cell, size) for cell in {maze.start, *maze.finishes}] == [quadrant] * 2


def test_r04_markers_move_within_their_quadrants_until_the_maze_locks():
    table = Sitting().build().must(ANA, Adjust(tool=Tool.MARKERS)).walk(ANA, "eess")
    assert table.refusal(ANA, Place(finish=True)) is No.FINISH_QUADRANT
    table.must(ANA, Place(finish=False)).walk(ANA, "es")
    assert table.refusal(ANA, Place(finish=False)) is No.START_QUADRANT
    table.must(ANA, Place(finish=True), Clear()).wait(MINUTE).must(ANA, Ready())
    assert (table.maze().start, table.maze().finishes) == (Cell(2, 2), {Cell(3, 3)})
    assert table.refusal(ANA, Place(finish=False)) is No.MAZE_LOCKED


def test_r04_markers_never_share_a_cell():
    assert Sitting().build((NW, NW)).refusal(ANA, Place(finish=True)) is No.MARKERS_TOGETHER


@pytest.mark.parametrize("finishes", [set(), {Cell(5, 5), Cell(4, 4)}])
def test_r04_a_maze_has_exactly_one_finish(finishes):
    pasted = Paste(replace(HOOK, finishes=frozenset(finishes)))
    assert Sitting().build().refusal(ANA, pasted) is No.ONE_FINISH
