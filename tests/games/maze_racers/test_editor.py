"""The editor's tools."""

from dataclasses import replace

import pytest

from games.grid import Cell, Direction
from games.maze_racers.editing import Adjust, Clear, Paste, Step, Undo
from games.maze_racers.maze import Wall
from games.maze_racers.refusals import RacersRefusal as No
from games.maze_racers.scene import Nib, Tool
from games.table.refusals import Refusal
from tests.support.magic_maze.sitting import ANA, BEN, CAL, OUTSIDER
from tests.support.maze_racers.sitting import HOOK, Sitting, walls

PEN = Adjust(tool=Tool.PEN)


def test_the_editor_opens_in_the_corridor_tool_which_walls_the_way_in():
    assert Sitting().build().walk(ANA, "ees").maze().walls == walls("""
        +-+-+-+-+
        |S    | |
        +-+-+ + +
        |   | | |
        + + + + +
        |      F|
        +-+-+-+-+
    """)


def test_walking_back_changes_nothing_and_turning_off_digs_a_branch():
    table = Sitting().build().walk(ANA, "ees")
    corridor = table.maze()
    assert table.walk(ANA, "nw").maze() == corridor
    assert table.walk(ANA, "s").maze().walls == walls("""
        +-+-+-+-+
        |S    | |
        +-+ + + +
        | | | | |
        + + +-+ +
        |      F|
        +-+-+-+-+
    """)


def test_crossing_the_corridor_opens_no_shortcut():
    table = Sitting().build().walk(ANA, "esw")
    assert table.maze() == table.walk(ANA, "n").maze()


def test_the_rim_stops_the_cursor():
    table = Sitting().build().walk(ANA, "nw")
    assert (table.seen(ANA).cursor.cell, table.maze().walls) == (Cell(0, 0), set())


def test_the_pen_lays_moves_and_erases_and_the_rim_costs_nothing():
    table = Sitting().build().must(ANA, PEN).walk(ANA, "esse")
    table.must(ANA, Adjust(nib=Nib.MOVE)).walk(ANA, "nw")
    table.must(ANA, Adjust(nib=Nib.ERASE)).walk(ANA, "n")
    assert table.maze().walls == walls("""
        +-+-+-+
        |S    |
        + + + +
        | |   |
        + +-+ +
        |    F|
        +-+-+-+
    """)


def test_a_long_stroke_runs_to_the_rim_or_to_a_wall_across_it():
    table = Sitting().build().must(ANA, PEN).walk(ANA, "sss").must(ANA, Adjust(long=True))
    row = {Wall(x, 2, horizontal=True) for x in range(6)}
    assert table.walk(ANA, "e").maze().walls == row
    table.must(ANA, Adjust(nib=Nib.MOVE, long=False)).walk(ANA, "nnnw")
    table.must(ANA, Adjust(nib=Nib.LAY, long=True)).walk(ANA, "s")
    assert table.maze().walls == row | {Wall(4, y, horizontal=False) for y in range(3)}


def test_a_long_stroke_that_would_overspend_lays_nothing():
    table = Sitting().build().must(ANA, PEN)
    for way in "ewe":
        table.must(ANA, Adjust(long=False)).walk(ANA, "s").must(ANA, Adjust(long=True))
        table.walk(ANA, way)
    table.must(ANA, Adjust(long=False)).walk(ANA, "s").must(ANA, Adjust(long=True))
    assert table.refusal(ANA, Step(Direction.WEST)) is No.TOO_MANY_WALLS
    assert len(table.maze().walls) == 18


def test_clear_can_be_undone():
    table = Sitting().build()
    assert table.refusal(ANA, Undo()) is No.NOTHING_TO_UNDO
    built = table.walk(ANA, "ees").tray(ANA)
    assert not table.must(ANA, Clear()).maze().walls
    assert table.must(ANA, Undo()).tray(ANA) == built


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"width": 8, "height": 8}, No.WRONG_SIZE),
        ({"height": 7}, No.WRONG_SIZE),
        ({"start": Cell(3, 0)}, No.START_QUADRANT),
        ({"finishes": frozenset({Cell(5, 2)})}, No.FINISH_QUADRANT),
    ],
)
def test_a_pasted_maze_that_breaks_a_rule_is_refused_whole(change, why):
    table = Sitting().build().walk(ANA, "ees")
    assert table.refusal(ANA, Paste(replace(HOOK, **change))) is why


def test_teammates_share_a_maze_but_not_a_cursor_or_an_undo():
    table = Sitting(3).build().must(CAL, PEN).walk(ANA, "e").walk(CAL, "ssse")
    assert table.tray(ANA).walls == table.tray(CAL).walls
    hands = {(hand.at, hand.tool, hand.own) for hand in table.tray(ANA).hands}
    assert hands == {(Cell(1, 0), Tool.CORRIDOR, True), (Cell(1, 3), Tool.PEN, False)}
    assert table.must(ANA, Undo()).maze().walls == {Wall(0, 2, horizontal=True)}
    assert not table.tray(BEN).walls


def test_a_spectator_cannot_edit():
    assert Sitting().build().refusal(OUTSIDER, Clear()) is Refusal.NOT_SEATED


def test_r14_teammates_undoing_in_any_order_leave_a_way():
    table = Sitting(players=4).build()
    for member, way in ((ANA, "s"), (CAL, "e"), (ANA, "e"), (CAL, "e"), (ANA, ""), (CAL, "n")):
        table.walk(member, way) if way else table.do(member, Undo())
    assert table.do(CAL, Undo()) is None
    assert table.maze().passable
