"""What every form of drawing is turned into, and the maze that it shows.

A *lattice* has one character for each post, edge and cell: `#` for a wall, a space, or a mark.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.grid import Cell
from games.maze_racers.maze import Maze, Wall
from games.maze_racers.text.faults import MAX_SIDE, Fault, MazeTextError, require

WALL = "#"
STARTS, FINISHES = "SA", "FGEB"
MARKS = STARTS + FINISHES


class Line(NamedTuple):
    number: int
    text: str
    """In capitals, with no space at its end."""
    written: int = 0
    """Its length with the spaces at its end."""
    blanks_above: int = 0
    """Lines just above it that are as long, and all spaces."""

    @property
    def bare(self) -> str:
        return self.text.lstrip()

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.bare)


class Ends(StrEnum):
    """Where the start and the finish come from."""

    MARKS = "marks"
    OPENINGS = "openings"
    CORNERS = "corners"


class Reading(NamedTuple):
    maze: Maze
    ends: Ends


class Spot(NamedTuple):
    """A mark, or an opening in the rim."""

    cell: Cell
    line: int
    mark: str = " "


def flush(lines: Sequence[Line]) -> list[Line]:
    """Without the indentation that they share, and all of one length."""
    indent, end = min(line.indent for line in lines), max(len(line.text) for line in lines)
    return [Line(line.number, line.text.ljust(end)[indent:]) for line in lines]


def in_cell(text: str, line: int) -> str:
    """The one mark in a cell of any width, or a space."""
    mark = text.strip() or " "
    require(mark in tuple(f" {MARKS}"), Fault.UNKNOWN_MARK, line)
    return mark


def read(rows: Sequence[Line]) -> Reading:
    width, height = len(rows[0].text) // 2, len(rows) // 2
    require(width and height and len(rows) % 2, Fault.OPEN_RIM, rows[-1].number)
    require(width <= MAX_SIDE, Fault.TOO_BIG, rows[0].number)
    if height > MAX_SIDE:
        raise MazeTextError(Fault.TOO_BIG, rows[2 * MAX_SIDE + 1].number)
    walls, spots = set(), []
    for row, line in enumerate(rows):
        for column, sign in enumerate(line.text):
            cell = Cell(max(column - 1, 0) // 2, max(row - 1, 0) // 2)
            on_rim = row in (0, 2 * height) or column in (0, 2 * width)
            if (on_rim and sign != WALL) or sign in MARKS:
                spots.append(Spot(cell, line.number, sign))
            elif sign == WALL and not on_rim and (row + column) % 2:
                walls.add(Wall(*cell, horizontal=row % 2 == 0))
    corners = Cell(0, 0), Cell(width - 1, height - 1)
    openings = [spot for spot in spots if spot.mark == " "]
    if len(openings) > 2:
        raise MazeTextError(Fault.OPEN_RIM, openings[2].line)
    return with_ends(width, height, frozenset(walls), spots, corners)


def with_ends(
    width: int, height: int, walls: frozenset[Wall], spots: list[Spot], corners: tuple[Cell, Cell]
) -> Reading:
    """The ends are the marks, or else two openings, or else the corners."""
    starts = [spot for spot in spots if spot.mark in STARTS]
    finishes = [spot.cell for spot in spots if spot.mark in FINISHES]
    if starts or finishes:
        require(starts, Fault.NO_START)
        require(len(starts) == 1, Fault.TWO_STARTS, starts[:2][-1].line)
        start, ends = starts[0].cell, Ends.MARKS
    elif spots:
        require(len(spots) == 2, Fault.OPEN_RIM, spots[:3][-1].line)
        start, finishes, ends = spots[0].cell, [spots[1].cell], Ends.OPENINGS
    else:
        start, finishes, ends = corners[0], [corners[1]], Ends.CORNERS
    require(finishes and start not in finishes, Fault.NO_FINISH)
    return Reading(Maze(width, height, walls, start, frozenset(finishes)), ends)
