"""A finger's edits, the nudge, and what the means of steering do to a result."""

import pytest

from games.grid import Cell, Direction
from games.maze_racers.ball import Push
from games.maze_racers.editing import Dig, Draw, Put, Undo
from games.maze_racers.maze import Wall
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.rules import Accept, Begin, Propose, Ready
from games.maze_racers.run import Steer
from games.records import kinds
from games.records.marks import Mark, racers_marks
from games.table.actions import Leave
from tests.support.magic_maze.sitting import ANA, BEN
from tests.support.maze_racers.sitting import NW, SE, Sitting

NUDGE, TILT = Steer(Push.NUDGE, Direction.EAST), Steer(Push.TILT, Direction.EAST)


def building(on_pages=(0, 1), **options):
    sitting = Sitting(begin=False, **options).must(ANA, Begin(on_pages), Propose((NW, SE)))
    return sitting.must(BEN, Accept()).wait(3_000)


def racing(on_pages=(0, 1), **options):
    return building(on_pages, **options).must(ANA, Ready()).must(BEN, Ready()).wait(3_000)


def walls(sitting):
    return sorted(wall.x for wall in sitting.match.drafts[0].maze.walls)


def test_undo_takes_back_one_whole_stroke():
    lay = [Draw(Wall(x, 2, True), True, joined=x in (1, 3, 4)) for x in range(5)]
    # The second stroke begins on a wall that is there already.
    sitting = building().must(ANA, *lay[:2], lay[0], *lay[3:])

    assert walls(sitting.must(ANA, Undo())) == [0, 1]
    assert walls(sitting.must(ANA, Undo())) == []


@pytest.mark.parametrize(
    "edit",
    [
        Draw(Wall(5, 0, False), True),
        Draw(Wall(40, 2, True), True),
        Dig(Cell(0, 0), Direction.NORTH),
        Dig(Cell(6, 0), Direction.WEST),
        Put(True, Cell(9, 9)),
    ],
)
def test_a_finger_off_the_board_changes_nothing(edit):
    assert building().refusal(ANA, edit) is RacersRefusal.OFF_THE_BOARD


def test_r12_a_nudge_goes_one_cell_and_no_sooner_than_the_ball_can_roll():
    run = racing().must(ANA, NUDGE, NUDGE, NUDGE).match.runs[0]

    assert (run.ball, run.time) == (Cell(3, 0), 360)


@pytest.mark.parametrize(("conceding", "marked"), [(ANA, False), (BEN, True)])
def test_changing_to_buttons_costs_a_ranked_win_and_never_spares_a_loss(conceding, marked):
    sitting = racing().must(ANA, TILT).must(BEN, NUDGE).must(conceding, Leave())

    assert racers_marks(sitting.table) == ((Mark.MIXED,) if marked else ())


def test_a_tournament_s_choice_holds():
    assert racing(touch=True).refusal(ANA, TILT) is RacersRefusal.TOUCH_ONLY
    assert racing((), touch=False).refusal(ANA, NUDGE) is RacersRefusal.BUTTONS_ONLY
    wall = Draw(Wall(2, 2, True), True)
    assert building((), touch=False).refusal(ANA, wall) is RacersRefusal.BUTTONS_ONLY


@pytest.mark.parametrize("key", ["race/6/0/1/1/2/120/touch", "trial/3/4/120/touch"])
def test_a_touch_leaderboard_s_key_reads_back(key):
    assert kinds.parse(key).key == key != kinds.parse(key.removesuffix("/touch")).key


def test_building_by_finger_in_a_match_by_buttons_is_changing_over():
    assert building(()).must(ANA, Draw(Wall(2, 2, True), True)).match.changed_over == (0,)
