"""Maze text. One form is written, and several are read.

Whatever `read` returns has the walls that were drawn. Every refusal is a `MazeTextError`, whatever
the input.
"""

import re

from games import saved_text
from games.grid import Cell, Direction
from games.maze_racers.maze import Maze
from games.maze_racers.text import blocks, boxes, posts, underscores
from games.maze_racers.text.faults import MAX_LINE, MAX_SIDE, Fault, MazeTextError, require
from games.maze_racers.text.lattice import FINISHES, STARTS, Ends, Line, Reading

__all__ = ["Ends", "Fault", "MazeTextError", "Reading", "read", "write"]

_MOST_LINES = 4 * MAX_SIDE
_QUOTE_OR_FENCE = re.compile(r"^(?: *(?:> ?|`+))+")
_WALL_NUMBERS = re.compile(r"\d+ +\d+( +[01]){4}")
_ZEROS_AND_ONES = re.compile(r"[\[({ ]*[01][01,; ]*[01][\])},; ]*")


def write(maze: Maze) -> str:
    marks = dict.fromkeys(maze.finishes, FINISHES[0]) | {maze.start: STARTS[0]}
    lines = ["+" + "---+" * maze.width]
    for y in range(maze.height):
        cells, posts = "|", "+"
        for cell in (Cell(x, y) for x in range(maze.width)):
            cells += f" {marks.get(cell, ' ')} "
            cells += " " if maze.is_open(cell, Direction.EAST) else "|"
            posts += "   +" if maze.is_open(cell, Direction.SOUTH) else "---+"
        lines += [cells, posts]
    return "\n".join(lines) + "\n"


def read(data: str) -> Reading:
    lines = _lines(data)
    forms = [(blocks.has, blocks.read), (posts.has, posts.read), (boxes.has, boxes.read)]
    # Rows of cells look alike in these two forms, so only the walls across can tell them apart.
    across = "".join(line.text for line in lines if posts.has(line) or underscores.has(line))
    if across.count("_") > across.count("-"):
        forms[1] = underscores.has, underscores.read
    drawn, reader = max(
        (([n for n, line in enumerate(lines) if has(line)], reader) for has, reader in forms),
        key=lambda found: len(found[0]),
    )
    _require_no_numbers(lines, len(drawn))
    require(drawn, Fault.NO_MAZE)
    drawing = lines[drawn[0] : drawn[-1] + 1]
    if len(drawing) > _MOST_LINES:
        raise MazeTextError(Fault.TOO_BIG, drawing[2 * MAX_SIDE + 1].number)
    return reader(drawing)


def _lines(data: str) -> list[Line]:
    """Without the blank ones."""
    try:
        text = saved_text.narrowed(saved_text.read(data))
    except saved_text.TooLargeError:
        raise MazeTextError(Fault.TOO_LONG) from None
    except saved_text.NotTextError:
        raise MazeTextError(Fault.NOT_TEXT) from None
    lines, blanks = [], list[int]()
    for number, written in enumerate(text.split("\n"), 1):
        line = written.rstrip("` ")[:MAX_LINE]
        if line := line and _QUOTE_OR_FENCE.sub("", line).rstrip().upper():
            spaces = len(written) - len(written.rstrip())
            lines.append(Line(number, line, len(line) + spaces, blanks.count(len(written))))
            require(len(lines) <= MAX_LINE, Fault.TOO_LONG)
            blanks = []
        else:
            blanks.append(len(written))
    return lines


def _require_no_numbers(lines: list[Line], drawn: int) -> None:
    """These forms are not read, since no two programs agree on what their numbers mean."""
    listed = sum(bool(_WALL_NUMBERS.fullmatch(line.bare)) for line in lines)
    gridded = sum(bool(_ZEROS_AND_ONES.fullmatch(line.bare)) for line in lines)
    require(listed <= max(drawn, gridded, 2), Fault.WALL_NUMBERS)
    require(gridded <= max(drawn, 2), Fault.ZEROS_AND_ONES)
