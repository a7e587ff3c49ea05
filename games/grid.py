"""Cells and directions, with north at the top."""

import re
from enum import StrEnum
from typing import NamedTuple


class Direction(StrEnum):
    NORTH = "north"
    SOUTH = "south"
    WEST = "west"
    EAST = "east"

    @property
    def offset(self) -> tuple[int, int]:
        return _OFFSETS[self]

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]


_OFFSETS = dict(zip(Direction, [(0, -1), (0, 1), (-1, 0), (1, 0)], strict=True))
_OPPOSITES = {
    Direction.NORTH: Direction.SOUTH,
    Direction.SOUTH: Direction.NORTH,
    Direction.WEST: Direction.EAST,
    Direction.EAST: Direction.WEST,
}


class Cell(NamedTuple):
    """Column and row from the top left, which is (0, 0) and is called `a1`."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.x)}{self.y + 1}"

    def step(self, direction: Direction) -> "Cell":
        dx, dy = direction.offset
        return Cell(self.x + dx, self.y + dy)

    def offsets_to(self, other: "Cell") -> dict[Direction, int]:
        """The directions in which the other lies, with how many cells away."""
        dx, dy = other.x - self.x, other.y - self.y
        along = {way: dx * x + dy * y for way, (x, y) in _OFFSETS.items()}
        return {way: cells for way, cells in along.items() if cells > 0}

    def distance(self, other: "Cell") -> int:
        """In steps, with nothing in the way."""
        return abs(other.x - self.x) + abs(other.y - self.y)

    @classmethod
    def parse(cls, text: str) -> "Cell":
        found = re.fullmatch(r"([a-z])([1-9][0-9]?)", text.strip().lower())
        if not found:
            raise ValueError(f"{text!r} is not a cell; write a column letter and a row, like b5")
        return cls(ord(found[1]) - ord("a"), int(found[2]) - 1)
