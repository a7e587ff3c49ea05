"""Mazes drawn with box-drawing characters, with or without a line for each row of cells."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import gcd

from games.maze_racers.text import lattice
from games.maze_racers.text.faults import Fault, require
from games.maze_racers.text.lattice import MARKS, WALL, Line, Reading, in_cell

_ARMS = {"UP": "N", "DOWN": "S", "LEFT": "W", "RIGHT": "E", "HORIZONTAL": "EW", "VERTICAL": "NS"}


def has(line: Line) -> bool:
    return any("─" <= sign <= "╿" for sign in line.text)


def read(lines: Sequence[Line]) -> Reading:
    lines = lattice.flush(lines)
    for line in lines:
        known = all(_arms(sign) or sign in f" ·{MARKS}" for sign in set(line.text))
        require(known, Fault.UNKNOWN_MARK, line.number)
    for above, line in pairwise(lines):
        bottom, top = ({arm for sign in each.text for arm in _arms(sign)} for each in (above, line))
        require((bottom, top) != (set("NEW"), set("SEW")), Fault.TWO_MAZES, line.number)
    spaced = len(lines) % 2 and not any(_arms(s) & {"E", "W"} for c in lines[1::2] for s in c.text)
    posts = lines[::2] if spaced else lines
    pitch = _pitch(lines, bool(spaced))
    require((len(lines[0].text) - 1) % pitch == 0, Fault.MISALIGNED, lines[0].number)
    rows = [_edges(posts[0], pitch, True)]
    for index, below in enumerate(posts[1:]):
        rows += [_cells(posts[index], lines[2 * index + 1] if spaced else below, pitch)]
        rows += [_edges(below, pitch, bool(spaced))]
    return lattice.read(rows)


@cache
def _arms(sign: str) -> frozenset[str]:
    name = unicodedata.name(sign, "")
    words = name.split() if name.startswith("BOX DRAWINGS") and "DIAGONAL" not in name else []
    return frozenset("".join(_ARMS.get(word, "") for word in words))


def _pitch(lines: Sequence[Line], spaced: bool) -> int:
    """The commonest one that every upright wall fits."""
    upright = (x for line in lines for x, s in enumerate(line.text) if _arms(s) & {"N", "S"})
    spacing = gcd(*upright)
    ends = (x for line in lines for x, s in enumerate(line.text) if len(_arms(s)) == 1)
    wide = len(lines[0].text) > 9 and gcd(*ends) % 4 == 0
    return next(
        n
        for n in ((4, 3, 2, 1) if spaced else (4, 2, 3, 1) if wide else (2, 3, 1))
        if spacing % n == 0
    )


def _edges(line: Line, pitch: int, marked: bool) -> Line:
    """Unless they are `marked`, any letters on this line belong to the cells above it."""
    signs = WALL
    for left in range(0, len(line.text) - 1, pitch):
        span = line.text[left + 1 : left + pitch] or line.text[left]
        walled = {"E" in _arms(sign) for sign in span}
        require(len(walled) == 1, Fault.MISALIGNED, line.number)
        signs += (WALL if walled == {True} else in_cell(_marks(span) * marked, line.number)) + WALL
    return Line(line.number, signs)


def _cells(above: Line, line: Line, pitch: int) -> Line:
    """`line` is the row of cells or, if there is none, the posts below it."""
    signs = ""
    for left in range(0, len(line.text), pitch):
        walled = "N" in _arms(line.text[left])
        # A wall's end is often drawn with no stub, but a stub that leads nowhere is damage.
        stub = "S" in _arms(above.text[left]) and "N" not in _arms(above.text[left])
        require(
            walled or not stub or left in (0, len(line.text) - 1), Fault.MISALIGNED, line.number
        )
        span = line.text[left + 1 : left + pitch]
        signs += WALL if walled else in_cell(_marks(line.text[left]), line.number)
        signs += in_cell(_marks(span), line.number) if left + 1 < len(line.text) else ""
    return Line(line.number, signs)


def _marks(text: str) -> str:
    return "".join(sign for sign in text if sign in MARKS)
