"""Mazes drawn with blocks, such as `#`.

Blocks that form a lattice of posts and cells are thin walls. Any others are one cell a character.
"""

import re
from collections.abc import Iterator, Sequence

from games.grid import Cell, Direction
from games.maze_racers.maze import Wall
from games.maze_racers.text import lattice
from games.maze_racers.text.faults import MAX_SIDE, Fault, MazeTextError, require
from games.maze_racers.text.lattice import MARKS, WALL, Line, Reading, Spot

_BLOCKS = "#█▓▒■%XW*"
_PLAIN = str.maketrans(dict.fromkeys(_BLOCKS, WALL) | {".": " ", "·": " "})
_DRAWN = re.compile(rf"[{WALL} {MARKS}]*")
_WIDTHS = ((1, 1), (2, 2), (1, 2), (1, 3), (2, 3))
"""Of a post and of a cell, in characters."""
_WIDEST = max((post + cell) * MAX_SIDE + post for post, cell in _WIDTHS)
"""The characters in a row of the largest maze, with the widest posts and cells."""


def has(line: Line) -> bool:
    """A row may have no block at all, but a word such as SAFE is a title."""
    text = line.text.translate(_PLAIN)
    return bool(_DRAWN.fullmatch(text)) and sum(sign in MARKS for sign in text) <= 2


def read(lines: Sequence[Line]) -> Reading:
    blocks = {sign for line in lines for sign in line.text if sign in _BLOCKS}
    require(blocks and len(lines) > 1, Fault.NO_MAZE)
    # A second kind of block may well be a solution that was drawn in.
    kind = max(blocks, key="".join(line.text for line in lines).count)
    for line in lines:
        known = _DRAWN.fullmatch(line.text.translate(_PLAIN))
        require(known and blocks.intersection(line.text) <= {kind}, Fault.UNKNOWN_MARK, line.number)
    rows = _plain(lines)
    for drawing in (rows, *map(_plain, _without_margins(lines))):
        for post, cell in _WIDTHS:
            if (thin := _narrowed(drawing, post, cell)) and _is_lattice(thin):
                return lattice.read(thin)
    rows = _with_open_floor(lines) or rows
    return _free((len(rows[0].text) % 2 == 0 and _narrowed(rows, 2, 2)) or rows)


def _plain(lines: Sequence[Line]) -> list[Line]:
    rows = [Line(line.number, line.text.translate(_PLAIN)) for line in lattice.flush(lines)]
    if len(rows[0].text) > 3 and not any(row.text[1::2].strip() for row in rows):
        return [Line(row.number, row.text[::2]) for row in rows]
    return rows


def _without_margins(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """A first or last line may be only a rule, or a mark beside an opening."""
    for ends in ((0,), (-1,), (0, -1)) if len(lines) > 4 else ():
        inner = list(lines)
        for end in ends:
            outer = inner.pop(end)
            rim, at = inner[end].text.ljust(len(outer.text)), outer.indent
            if outer.bare in tuple(MARKS) and rim[at] in " .":
                inner[end] = inner[end]._replace(text=rim[:at] + outer.bare + rim[at + 1 :])
            elif len(set(outer.bare)) > 1 or outer.bare[0] in MARKS:
                break
        else:
            yield inner


def _with_open_floor(lines: Sequence[Line]) -> list[Line] | None:
    """Where spaces are floor and all lines are as long, an empty row or last column counts too."""
    width, end = lines[0].written, max(len(line.text) for line in lines)
    if any(line.written != width or "." in line.text for line in lines):
        return None
    if sum(len(line.text) == end for line in lines) * 2 > len(lines):
        # It has a rim there, so the spaces beyond it are only padding.
        width = end
    indent, rows = min(line.indent for line in lines), list[Line]()
    for line in lines:
        texts = [*[""] * (line.blanks_above if rows else 0), line.text.translate(_PLAIN)]
        rows += [Line(line.number, each.ljust(width)[indent:]) for each in texts]
    return rows if (width, len(rows)) != (end, len(lines)) else None


def _narrowed(rows: list[Line], post: int, cell: int) -> list[Line] | None:
    """With one character for each post and cell, if they all have these widths."""
    if len(rows[0].text) > _WIDEST:
        return None
    narrow = []
    for row in rows:
        signs = ""
        for left in range(0, len(row.text), post + cell):
            for span in (row.text[left : left + post], row.text[left + post : left + post + cell]):
                if len(kinds := set(span.strip())) > 1 or (WALL in span and " " in span):
                    return None
                signs += "".join(kinds) or span[:1]
        narrow.append(Line(row.number, signs))
    return narrow


def _is_lattice(rows: list[Line]) -> bool:
    if not (len(rows) % 2 and len(rows[0].text) % 2):
        return False
    posts, cells = (row.text[::2] for row in rows[::2]), (row.text[1::2] for row in rows[1::2])
    return set("".join(posts)) == {WALL} and WALL not in "".join(cells)


def _free(rows: list[Line]) -> Reading:
    width, height = len(rows[0].text), len(rows)
    require(width <= MAX_SIDE, Fault.TOO_BIG, rows[0].number)
    if height > MAX_SIDE:
        raise MazeTextError(Fault.TOO_BIG, rows[MAX_SIDE].number)
    signs = {Cell(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row.text)}
    free = [cell for cell, sign in signs.items() if sign != WALL]
    require(free, Fault.NO_MAZE)
    walls = frozenset(
        Wall.beside(cell, way)
        for cell in signs.keys() - free
        for way in Direction
        if cell.step(way) in signs
    )
    spots = [Spot(c, rows[c.y].number, signs[c]) for c in free if signs[c] in MARKS]
    rim = [cell for cell in free if cell.x in (0, width - 1) or cell.y in (0, height - 1)]
    corners = Cell(0, 0), Cell(width - 1, height - 1)
    if not (spots or (len(rim) > 2 and set(corners) <= set(free))):
        spots = [Spot(cell, rows[cell.y].number) for cell in rim]
    return lattice.with_ends(width, height, walls, spots, (free[0], free[-1]))
