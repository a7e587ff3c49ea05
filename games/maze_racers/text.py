"""Maze text. Whatever `read` returns is the maze that was drawn, with nothing guessed.

The top rim fixes the columns, and every other line must fit them from rim to rim. So a lost or
added character is always noticed, and indentation can be ignored. Every refusal is a
`MazeTextError`, whatever the input.
"""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from games import saved_text
from games.grid import Cell, Direction
from games.maze_racers.maze import Maze, Wall

MAX_BYTES = saved_text.MAX_BYTES
MAX_SIDE = 32

_START = "S"
_FINISHES = "FGE"
_POST = "[+O.]"
_RIM = re.compile(rf"{_POST}(-{{1,3}}){_POST}(?:\1{_POST})*")
# Loose on purpose: a damaged line of the maze must be refused, not skipped as a title.
_DRAWN = re.compile(rf"\||.*\|$|{_POST}[-+O. ]*-{_POST}|\+[-–—−]")
_UNKNOWN = re.compile(rf"[^-+O.| {_START}{_FINISHES}]")
_QUOTE_OR_FENCE = re.compile(r"^(?: *(?:> ?|`+))+")


class Fault(StrEnum):
    TOO_LONG = "too-long"
    """More than `MAX_BYTES` of input."""
    NOT_TEXT = "not-text"
    NO_MAZE = "no-maze"
    TWO_MAZES = "two-mazes"
    TOO_BIG = "too-big"
    """More than `MAX_SIDE` cells one way."""
    MISALIGNED = "misaligned"
    OPEN_RIM = "open-rim"
    UNKNOWN_MARK = "unknown-mark"
    NO_START = "no-start"
    TWO_STARTS = "two-starts"
    NO_FINISH = "no-finish"


class MazeTextError(ValueError):
    def __init__(self, code: Fault, line: int = 0) -> None:
        super().__init__(code, line)
        self.code = code
        self.line = line
        """Counted from 1 in the input, or 0 if no one line is at fault."""


class _Line(NamedTuple):
    number: int
    indent: int
    text: str
    """In capitals, with no space at either end."""


def write(maze: Maze) -> str:
    marks = dict.fromkeys(maze.finishes, _FINISHES[0]) | {maze.start: _START}
    lines = ["+" + "---+" * maze.width]
    for y in range(maze.height):
        cells, posts = "|", "+"
        for cell in (Cell(x, y) for x in range(maze.width)):
            cells += f" {marks.get(cell, ' ')} "
            cells += " " if maze.is_open(cell, Direction.EAST) else "|"
            posts += "   +" if maze.is_open(cell, Direction.SOUTH) else "---+"
        lines += [cells, posts]
    return "\n".join(lines) + "\n"


def read(data: bytes | str) -> Maze:
    lines = _drawing(data)
    pitch = _pitch(lines[0])
    width, height = len(lines[0].text) // pitch, len(lines) // 2
    if width > MAX_SIDE:
        raise MazeTextError(Fault.TOO_BIG, lines[0].number)
    _require_one_maze(lines)
    _require_grid(lines, pitch)
    if height > MAX_SIDE:
        raise MazeTextError(Fault.TOO_BIG, lines[2 * MAX_SIDE + 1].number)
    start, finishes = _markers(lines[1::2], pitch)
    return Maze(width, height, frozenset(_walls(lines, pitch)), start, finishes)


def _drawing(data: bytes | str) -> list[_Line]:
    """From the first line that looks like a maze to the last, without the blank ones."""
    try:
        text = saved_text.read(data)
    except saved_text.TooLargeError:
        raise MazeTextError(Fault.TOO_LONG) from None
    except saved_text.NotTextError:
        raise MazeTextError(Fault.NOT_TEXT) from None
    lines = []
    for number, written in enumerate(text.split("\n"), 1):
        line = _QUOTE_OR_FENCE.sub("", normalize("NFKC", written)).rstrip("` ").upper()
        if bare := line.lstrip():
            lines.append(_Line(number, len(line) - len(bare), bare))
    drawn = [index for index, line in enumerate(lines) if _DRAWN.match(line.text)]
    if not drawn:
        raise MazeTextError(Fault.NO_MAZE)
    return lines[drawn[0] : drawn[-1] + 1]


def _pitch(top: _Line) -> int:
    """Characters from one post to the next."""
    if rim := _RIM.fullmatch(top.text):
        return len(rim[1]) + 1
    if _UNKNOWN.search(top.text):
        raise MazeTextError(Fault.UNKNOWN_MARK, top.number)
    gapped = any(_fits_posts(top.text, pitch) for pitch in (2, 3, 4))
    if gapped or top.text.startswith("|"):
        raise MazeTextError(Fault.OPEN_RIM, top.number)
    side_by_side = all(map(_RIM.fullmatch, top.text.split()))
    raise MazeTextError(Fault.TWO_MAZES if side_by_side else Fault.MISALIGNED, top.number)


def _require_one_maze(lines: list[_Line]) -> None:
    """Two rims with no cells between them are the end of one maze and the top of another."""
    drawn = [line for line in lines if _DRAWN.match(line.text)]
    for above, below in pairwise(drawn[1:-1]):
        if _RIM.fullmatch(above.text) and _RIM.fullmatch(below.text):
            raise MazeTextError(Fault.TWO_MAZES, below.number)


def _require_grid(lines: list[_Line], pitch: int) -> None:
    top = lines[0]
    collapsed = not any("  " in line.text for line in lines)
    for index, line in enumerate(lines):
        if _UNKNOWN.search(line.text):
            raise MazeTextError(Fault.UNKNOWN_MARK, line.number)
        fits = _fits_cells if index % 2 else _fits_posts
        if len(line.text) == len(top.text) and fits(line.text, pitch):
            continue
        gap = index % 2 and not collapsed and _lacks_rim(line, top, pitch)
        raise MazeTextError(Fault.OPEN_RIM if gap else Fault.MISALIGNED, line.number)
    if len(lines) == 1 or not _RIM.fullmatch(lines[-1].text):
        raise MazeTextError(Fault.OPEN_RIM, lines[-1].number)


def _fits_posts(text: str, pitch: int) -> bool:
    span = pitch - 1
    return bool(re.fullmatch(rf"{_POST}(?:(?:-{{{span}}}| {{{span}}}){_POST})+", text))


def _fits_cells(text: str, pitch: int) -> bool:
    return bool(re.fullmatch(rf"\|(?:[^-|]{{{pitch - 1}}}[| ])+(?<=\|)", text))


def _lacks_rim(line: _Line, top: _Line, pitch: int) -> bool:
    """Whether a row of cells would fit where it stands, given a wall at each end."""
    placed = (" " * (line.indent - top.indent) + line.text).ljust(len(top.text))
    return len(placed) == len(top.text) and _fits_cells(f"|{placed[1:-1]}|", pitch)


def _walls(lines: list[_Line], pitch: int) -> Iterator[Wall]:
    for y, line in enumerate(lines[1::2]):
        inner = line.text[pitch:-1:pitch]
        yield from (Wall(x, y, False) for x, mark in enumerate(inner) if mark == "|")
    for y, line in enumerate(lines[2:-1:2]):
        yield from (Wall(x, y, True) for x, mark in enumerate(line.text[1::pitch]) if mark == "-")


def _markers(rows: list[_Line], pitch: int) -> tuple[Cell, frozenset[Cell]]:
    start, finishes = None, set()
    for y, row in enumerate(rows):
        for x, left in enumerate(range(1, len(row.text), pitch)):
            mark = row.text[left : left + pitch - 1].strip()
            if mark == _START:
                if start is not None:
                    raise MazeTextError(Fault.TWO_STARTS, row.number)
                start = Cell(x, y)
            elif mark in tuple(_FINISHES):
                finishes.add(Cell(x, y))
            elif mark:
                raise MazeTextError(Fault.UNKNOWN_MARK, row.number)
    if start is None:
        raise MazeTextError(Fault.NO_START)
    if not finishes:
        raise MazeTextError(Fault.NO_FINISH)
    return start, frozenset(finishes)
