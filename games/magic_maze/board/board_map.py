"""A board file's `map`: rows of cells that the rules of moving can rely on."""

from games.grid import Direction
from games.magic_maze.board import (
    BRIDGE,
    MARKS,
    MAX_SIDE,
    RIVER,
    SHORTCUT_EAST_WEST,
    SHORTCUT_NORTH_SOUTH,
    TIME_SPACES,
    Board,
)
from games.magic_maze.board.board_text import BoardError, quoted
from games.magic_maze.board.faults import Say

_LEGEND = Say.LEGEND(choices="# . ~ = - | w f b m o g d u 1 2 3 4")
_LOOKALIKES = {"–": "-", "—": "-", "−": "-", "¦": "|", "0": "o", "l": "|", "i": "|"}
_SHORTCUT_ENDS = {
    SHORTCUT_EAST_WEST: (Direction.WEST, Direction.EAST),
    SHORTCUT_NORTH_SOUTH: (Direction.NORTH, Direction.SOUTH),
}


def read_rows(text: str) -> tuple[str, ...]:
    rows = tuple(row for line in text.lower().splitlines() if (row := "".join(line.split())))
    if not rows:
        raise BoardError("map", Say.NO_ROWS())
    if len(rows) > MAX_SIDE:
        raise BoardError("map", Say.TOO_TALL(count=len(rows), most=MAX_SIDE))
    for number, row in enumerate(rows, 1):
        if mark := next((mark for mark in row if mark not in MARKS), None):
            meant = _LOOKALIKES.get(mark)
            hint = Say.DID_YOU_MEAN(text=repr(meant)) if meant else _LEGEND
            raise BoardError(Say.ROW(number=number), Say.UNKNOWN_MARK(text=quoted(mark), hint=hint))
    widths = [len(row) for row in rows]
    # The commonest width is taken as meant, so that the blame falls on the odd row out.
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            reason = Say.RAGGED(count=width, number=widths.index(usual) + 1, usual=usual)
            raise BoardError(Say.ROW(number=number), reason)
    if usual > MAX_SIDE:
        raise BoardError("map", Say.TOO_WIDE(count=usual, most=MAX_SIDE))
    return rows


def verify(board: Board) -> None:
    _verify_river(board)
    _verify_shortcuts(board)
    if board.rules.sandglass:
        _verify_time_spaces(board)


def _verify_river(board: Board) -> None:
    river = list(board.cells(RIVER + BRIDGE))
    if not river:
        return
    lines = [[c for c in river if c.y == y] for y in range(board.height)]
    lines += [[c for c in river if c.x == x] for x in range(board.width)]
    line = max(lines, key=len)
    if stray := next((cell for cell in river if cell not in line), None):
        reason = Say.RIVER_BENDS(first=line[0], last=line[-1])
        raise BoardError(Say.CELL(cell=stray), reason)
    downstream = Direction.EAST if line[0].y == line[-1].y else Direction.SOUTH
    for cell in line[:-1]:
        if (gap := cell.step(downstream)) not in line:
            raise BoardError(Say.CELL(cell=gap), Say.RIVER_GAP())


def _verify_shortcuts(board: Board) -> None:
    for mark, directions in _SHORTCUT_ENDS.items():
        for cell in board.cells(mark):
            for direction in directions:
                beyond = cell.step(direction)
                if board.mark(beyond) != mark and not board.is_space(beyond):
                    reason = Say.SHORTCUT_END(mark=mark, direction=direction)
                    raise BoardError(Say.CELL(cell=cell), reason)


def _verify_time_spaces(board: Board) -> None:
    for mark in TIME_SPACES:
        cells = list(board.cells(mark))
        if not cells:
            raise BoardError("map", Say.TIME_SPACE_MISSING(mark=mark))
        if len(cells) > 1:
            raise BoardError("map", Say.TIME_SPACE_TWICE(mark=mark, first=cells[0], last=cells[1]))
