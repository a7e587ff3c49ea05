"""What the board maker says of a sketch, and where on the board."""

from dataclasses import replace

import pytest

from games.grid import Cell, Direction
from games.magic_maze import catalogue
from games.magic_maze.board import Board, Portal
from games.magic_maze.board.board_file import parse
from games.magic_maze.board.board_writing import write
from games.magic_maze.board.sketch import Sketch, Snag, Why, review
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

ROWS = ("w...f", ".#.#.", "..o..", ".#.#.", "m...b")
GOOD = Sketch(RuleSet.B, ROWS)


def cells(*names):
    return tuple(map(Cell.parse, names))


@pytest.mark.parametrize("key", "ABCD")
def test_a_full_board_comes_back_from_the_maker_as_it_went_in(key):
    board = catalogue.board(key)

    made = review(Sketch.of(board), board.name)

    assert made == board == parse(write(made))


@pytest.mark.parametrize(
    ("sketch", "snag"),
    [
        (Sketch.blank(7), Snag(Why.NO_ROOM, (), (".",))),
        (replace(GOOD, rows=(".....", *ROWS[1:])), Snag(Why.MISSING, (), ("w", "f"))),
        (replace(GOOD, rules=RuleSet.A), Snag(Why.MISSING, (), ("prince",))),
        (replace(GOOD, rules=RuleSet.D), Snag(Why.MISSING, (), ("1",))),
        (
            replace(GOOD, rows=("w#..f", "##.#.", *ROWS[2:])),
            Snag(Why.CUT_OFF, cells("a1"), (".",)),
        ),
        (
            replace(GOOD, rows=(*ROWS[:4], "m..b-")),
            Snag(Why.SHORTCUT, cells("e5"), (".",)),
        ),
        (
            replace(GOOD, portals=(Portal(Cell(0, 2), Direction.WEST),)),
            Snag(Why.LONE_PORTAL, cells("a3"), ("portal",)),
        ),
        (
            Sketch(RuleSet.B, ("wd..f", "##.#.", *ROWS[2:]), ((Pawn.DRAGON, Cell(1, 0)),)),
            Snag(Why.BLOCKED, cells("b1"), (".",)),
        ),
        (
            Sketch(RuleSet.B, ("w.u.f", *ROWS[1:]), ((Pawn.UNICORN2, Cell(2, 0)),)),
            Snag(Why.STRANGER, cells("c1")),
        ),
    ],
    ids=lambda value: value.why if isinstance(value, Snag) else "",
)
def test_a_sketch_that_cannot_be_won_says_why_and_where(sketch, snag):
    assert review(sketch, "x") == snag


@pytest.mark.parametrize("key", catalogue.KEYS)
def test_any_built_in_board_can_be_started_from(key):
    found = review(Sketch.of(catalogue.board(key)), "x")

    assert isinstance(found, Board) or found.cells or found.wants


@pytest.mark.parametrize(
    "changes",
    [
        {"rows": ()},
        {"rows": ("..", ".")},
        {"rows": ("." * 14,)},
        {"rows": ('"""',)},
        {"starts": ((Pawn.PRINCE, Cell(-1, 9)),)},
    ],
)
def test_what_is_no_board_is_no_sketch(changes):
    with pytest.raises(ValueError, match="board"):
        replace(GOOD, **changes)
