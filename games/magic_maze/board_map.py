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
from games.magic_maze.board_text import BoardError, quoted

_LEGEND = "the cells are # . ~ = - | w f b m o g d u 1 2 3 4"
_LOOKALIKES = {"–": "-", "—": "-", "−": "-", "¦": "|", "0": "o", "l": "|", "i": "|"}
_SHORTCUT_ENDS = {
    SHORTCUT_EAST_WEST: (Direction.WEST, Direction.EAST),
    SHORTCUT_NORTH_SOUTH: (Direction.NORTH, Direction.SOUTH),
}


def read_rows(text: str) -> tuple[str, ...]:
    rows = tuple(row for line in text.lower().splitlines() if (row := "".join(line.split())))
    if not rows:
        raise BoardError("map", "it has no rows")
    if len(rows) > MAX_SIDE:
        raise BoardError("map", f"it has {len(rows)} rows, and the most is {MAX_SIDE}")
    for number, row in enumerate(rows, 1):
        if mark := next((mark for mark in row if mark not in MARKS), None):
            hint = f"did you mean {_LOOKALIKES[mark]!r}?" if mark in _LOOKALIKES else _LEGEND
            raise BoardError(f"map, row {number}", f"{quoted(mark)} is not a cell; {hint}")
    widths = [len(row) for row in rows]
    # The commonest width is taken as meant, so that the blame falls on the odd row out.
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, 1):
        if width != usual:
            reason = f"it has {width} cells, but row {widths.index(usual) + 1} has {usual}"
            raise BoardError(f"map, row {number}", reason)
    if usual > MAX_SIDE:
        raise BoardError("map", f"it has {usual} columns, and the most is {MAX_SIDE}")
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
        reason = f"the river and its bridges must be one straight line ({line[0]} to {line[-1]})"
        raise BoardError(f"map, cell {stray}", f"{reason}, one cell wide")
    downstream = Direction.EAST if line[0].y == line[-1].y else Direction.SOUTH
    for cell in line[:-1]:
        if (gap := cell.step(downstream)) not in line:
            raise BoardError(f"map, cell {gap}", "the river has a gap; a crossing is a bridge (=)")


def _verify_shortcuts(board: Board) -> None:
    for mark, directions in _SHORTCUT_ENDS.items():
        for cell in board.cells(mark):
            for direction in directions:
                beyond = cell.step(direction)
                if board.mark(beyond) != mark and not board.is_space(beyond):
                    reason = f"the shortcut ({mark}) needs a space at its {direction} end"
                    raise BoardError(f"map, cell {cell}", reason)


def _verify_time_spaces(board: Board) -> None:
    for mark in TIME_SPACES:
        cells = list(board.cells(mark))
        if len(cells) != 1:
            found = f"is at both {cells[0]} and {cells[1]}" if cells else "is missing"
            reason = f"time space {mark} {found}; rules D need each of 1, 2, 3 and 4 once"
            raise BoardError("map", reason)
