"""Where things are. Every frame has one size, so the buttons under it never shift."""

from dataclasses import dataclass

from games.grid import Cell
from games.magic_maze.board import Board

WIDTH = 600
HEIGHT = 730
HEADER = 150
"""The header's height. The forest fills the rest."""
FOREST_CENTRE = (WIDTH // 2, (HEADER + HEIGHT) // 2)

_LARGEST_CELL = 120
_MARGIN = 22
"""Room for the coordinates."""
_GATE = 0.5
"""Room for a portal's gate, in cells."""


@dataclass(frozen=True)
class Grid:
    left: int
    top: int
    cell: int
    """A cell's side, in pixels."""

    def corner(self, cell: Cell) -> tuple[int, int]:
        return self.left + cell.x * self.cell, self.top + cell.y * self.cell

    def centre(self, cell: Cell, dx: float = 0, dy: float = 0) -> tuple[float, float]:
        """A cell's centre, or the point so many cells away from it."""
        x, y = self.corner(cell)
        return x + (0.5 + dx) * self.cell, y + (0.5 + dy) * self.cell


def grid(board: Board) -> Grid:
    """The largest cells that fit, centred in the forest."""
    gates = [portal.outward.offset for pair in board.portals for portal in pair]
    cell = min(
        _LARGEST_CELL,
        _fit(WIDTH, board.width, gated=any(dx for dx, _ in gates)),
        _fit(HEIGHT - HEADER, board.height, gated=any(dy for _, dy in gates)),
    )
    # An even side puts each cell's centre on a whole pixel.
    cell -= cell % 2
    x, y = FOREST_CENTRE
    return Grid(x - board.width * cell // 2, y - board.height * cell // 2, cell)


def _fit(room: int, cells: int, *, gated: bool) -> int:
    return min((room - 2 * _MARGIN) // cells, int(room / (cells + 2 * _GATE * gated)))
