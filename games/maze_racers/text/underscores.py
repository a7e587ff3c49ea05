"""Mazes drawn with `_` and `|`, one line for each row of cells."""

import re
from collections.abc import Sequence

from games.maze_racers.text import lattice
from games.maze_racers.text.faults import Fault, require
from games.maze_racers.text.lattice import MARKS, WALL, Line, Reading, in_cell

_DRAWN = re.compile(rf"[_|. {MARKS}]*")


def has(line: Line) -> bool:
    return bool(_DRAWN.fullmatch(line.text)) and ("_" in line.text or "|" in line.text)


def read(lines: Sequence[Line]) -> Reading:
    require(len(lines) > 1, Fault.NO_MAZE)
    require("|" not in lines[0].text, Fault.OPEN_RIM, lines[0].number)
    # Below the first line, one with no upright wall is a rule, or the top of another maze.
    lines = lines if "|" in lines[-1].text or len(lines) < 3 else lines[:-1]
    for line in lines[1:]:
        require("|" in line.text or line.bare == line.text, Fault.TWO_MAZES, line.number)
    body = lattice.flush(lines[1:])
    length, top = len(body[0].text), lines[0]
    # A chat drops the space that the first line begins with.
    margin = top.indent - min(line.indent for line in lines[1:])
    margin = margin if margin > 0 else int(len(top.bare) <= length - 2)
    roof = (" " * margin + top.bare).ljust(length)
    uprights = {x for line in body for x, sign in enumerate(line.text) if sign == "|"}
    pitch = 2 if any(x % 3 for x in uprights) or not any(x % 2 for x in uprights) else 3
    require(len(roof) <= length + 1 and length % pitch == 1, Fault.MISALIGNED, top.number)
    rows = [_floor(Line(top.number, roof[:length]), pitch, last=False)]
    for line in body:
        require(_DRAWN.fullmatch(line.text), Fault.UNKNOWN_MARK, line.number)
        signs = ""
        for left in range(0, length, pitch):
            span = line.text[left + 1 : left + pitch]
            require("|" not in span, Fault.MISALIGNED, line.number)
            signs += WALL if line.text[left] == "|" else " "
            signs += in_cell(span.replace("_", ""), line.number) if span else ""
        rows += [Line(line.number, signs), _floor(line, pitch, last=line is body[-1])]
    return lattice.read(rows)


def _floor(line: Line, pitch: int, *, last: bool) -> Line:
    """A mark takes the place of its cell's floor, which is then open unless it is the rim."""
    spans = (line.text[left : left + pitch - 1] for left in range(1, len(line.text), pitch))
    floors = (WALL if "_" in span or (last and span.strip()) else " " for span in spans)
    return Line(line.number, WALL + WALL.join(floors) + WALL)
