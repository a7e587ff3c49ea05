"""A board in the making. Cells are numbers, and a spare column keeps the rows from touching."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from games.grid import Cell, Direction
from games.magic_maze.board import FOREST, PATH, SPACES, TIME_SPACES, Board, Portal
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

T = TypeVar("T")

MAX_SIDE = 9
"""A larger board cannot be read on a phone."""
ROW = MAX_SIDE + 1
STEPS = {Direction.NORTH: -ROW, Direction.SOUTH: ROW, Direction.WEST: -1, Direction.EAST: 1}


class Misfit(Exception):
    """What the board still needs has no place on this plot."""


@dataclass
class Plot:
    width: int
    height: int
    marks: dict[int, str]
    """Every cell, in reading order."""
    starts: dict[Pawn, int] = field(default_factory=dict)
    portals: list[tuple[Portal, Portal]] = field(default_factory=list)

    def copy(self) -> "Plot":
        return replace(self, marks={**self.marks}, starts={**self.starts}, portals=[*self.portals])

    def is_plain(self, spot: int) -> bool:
        """Whether this is a path space, and not the one way to a time space."""
        beside = (self.marks.get(spot + step, FOREST) for step in STEPS.values())
        return self.marks[spot] == PATH and not any(mark in TIME_SPACES for mark in beside)

    def spots(self, marks: Container[str] = SPACES) -> list[int]:
        return [spot for spot, mark in self.marks.items() if mark in marks]

    def lanes(self) -> "Lanes":
        spaces = dict.fromkeys(self.spots())
        return {s: [s + step for step in STEPS.values() if s + step in spaces] for s in spaces}

    def board(self, name: str, rules: RuleSet) -> Board:
        rows = tuple(
            "".join(self.marks[y * ROW + x] for x in range(self.width)) for y in range(self.height)
        )
        starts = tuple((pawn, cell(self.starts[pawn])) for pawn in Pawn if pawn in self.starts)
        return Board(name, rules, rows, tuple(self.portals), starts)


Lanes = dict[int, list[int]]
"""From each space, the spaces one move away."""


def cell(spot: int) -> Cell:
    return Cell(spot % ROW, spot // ROW)


def walk(lanes: Lanes, start: int, closed: Container[int] = ()) -> dict[int, int]:
    """The moves from the start to every space that can be reached round the closed ones."""
    far, queue = {start: 0}, [start]
    for spot in queue:
        moves = far[spot] + 1
        for beside in lanes[spot]:
            if beside not in far and beside not in closed:
                far[beside] = moves
                queue.append(beside)
    return far


def among_best(scores: dict[T, int], best: int, rng: Random, what: str) -> T:
    """One of the few that score highest, so that a plot can be furnished in many ways."""
    if not scores:
        raise Misfit(f"no place for {what}")
    return rng.choice(sorted(scores, key=lambda key: -scores[key])[:best])
