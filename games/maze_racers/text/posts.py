"""Mazes drawn as `+---+` and `|`.

The top rim fixes the columns, and every other line must fit them from rim to rim. So a lost or
added character is always noticed, and indentation matters only beside an opening.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from games.maze_racers.text import lattice
from games.maze_racers.text.faults import Fault, MazeTextError, require
from games.maze_racers.text.lattice import MARKS, WALL, Line, Reading, in_cell

_POST = "[+O.]"
_RIM = re.compile(rf"{_POST}(-{{1,3}}){_POST}(?:\1{_POST})*")
# Loose on purpose: a damaged line of the maze must be refused, not skipped as a title.
_DRAWN = re.compile(rf"\||.*\|$|{_POST}[-+O. {MARKS}]*-{_POST}|\+[-–—−]")
_UNKNOWN = re.compile(rf"[^-+O.| {MARKS}]")


def has(line: Line) -> bool:
    return bool(_DRAWN.match(line.bare))


def read(lines: Sequence[Line]) -> Reading:
    top, pitch = lines[0], _pitch(lines[0])
    # Two rims with no cells between them are the end of one maze and the top of another.
    for above, below in pairwise([line for line in lines if has(line)][1:-1]):
        rims = _RIM.fullmatch(above.bare) and _RIM.fullmatch(below.bare)
        require(not rims, Fault.TWO_MAZES, below.number)
    rows = []
    for index, line in enumerate(lines):
        require(not _UNKNOWN.search(line.text), Fault.UNKNOWN_MARK, line.number)
        text = line.bare
        if index % 2 and not (len(text) == len(top.bare) and text[0] == text[-1] == "|"):
            posts = lines[min(index + 1, len(lines) - 1)]
            text = (" " * (line.indent - posts.indent) + text).ljust(len(top.bare))
        fits = _fits_cells if index % 2 else _fits_posts
        require(len(text) == len(top.bare) and fits(text, pitch), Fault.MISALIGNED, line.number)
        signs = []
        for left in range(0, len(text), pitch):
            span = text[left + 1 : left + pitch]
            signs.append(text[left].replace("|", WALL) if index % 2 else WALL)
            if span:
                signs.append(WALL if "-" in span else in_cell(span, line.number))
        rows.append(Line(line.number, "".join(signs)))
    for row in rows[2:-1:2]:
        require(not row.text.strip(f"{WALL} "), Fault.MISALIGNED, row.number)
    return lattice.read(rows)


def _pitch(top: Line) -> int:
    """Characters from one post to the next."""
    require(not _UNKNOWN.search(top.text), Fault.UNKNOWN_MARK, top.number)
    require(not top.bare.startswith("|"), Fault.OPEN_RIM, top.number)
    if pitch := next((pitch for pitch in (4, 3, 2) if _fits_posts(top.bare, pitch)), None):
        return pitch
    side_by_side = all(map(_RIM.fullmatch, top.bare.split()))
    raise MazeTextError(Fault.TWO_MAZES if side_by_side else Fault.MISALIGNED, top.number)


def _fits_posts(text: str, pitch: int) -> bool:
    span = pitch - 1
    return bool(re.fullmatch(rf"{_POST}(?:(?:-{{{span}}}|[ {MARKS}]{{{span}}}){_POST})+", text))


def _fits_cells(text: str, pitch: int) -> bool:
    inner = rf"[^-|]{{{pitch - 1}}}"
    return bool(re.fullmatch(rf"[| {MARKS}](?:{inner}[| ])*{inner}[| {MARKS}]", text))
