"""Where things go, in pixels. A picture's size depends only on how many panels it has."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.grid import Cell
from games.maze_racers.scene import Banner, Scene, Tray

SINGLE = (600, 720)
DOUBLE = (820, 524)
HEADER = 120

_CARD_Y, _CARD_HEIGHT = 62, 110
_LARGEST_CELL = 130


class Box(NamedTuple):
    """Given by its centre."""

    x: int
    y: int
    width: int
    height: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def left(self) -> int:
        return self.x - self.width // 2

    @property
    def top(self) -> int:
        return self.y - self.height // 2


@dataclass(frozen=True)
class Grid:
    """A tray's place in the picture."""

    floor: Box
    cell: int
    """Even, so that both centres and posts fall on whole pixels."""
    rim: int
    labelled: bool

    def centre(self, cell: Cell, dx: float = 0, dy: float = 0) -> tuple[float, float]:
        """The middle of a cell, or a point so many cells from it."""
        return self.post(cell.x + 0.5 + dx, cell.y + 0.5 + dy)

    def post(self, x: float, y: float) -> tuple[float, float]:
        left, top = self._corner
        return left + x * self.cell, top + y * self.cell

    @cached_property
    def _corner(self) -> tuple[int, int]:
        return self.floor.left, self.floor.top

    def column_label(self, column: int) -> tuple[float, float]:
        return self.post(column + 0.5, 0)[0], self.floor.top - self.rim / 2 - 1

    def row_label(self, row: int) -> tuple[float, float]:
        return self.floor.left - self.rim / 2 - 1, self.post(0, row + 0.5)[1]


RIVAL_CARD = Box(502, _CARD_Y, 184, _CARD_HEIGHT)


def size(scene: Scene) -> tuple[int, int]:
    return SINGLE if len(scene.panels) == 1 else DOUBLE


def card(scene: Scene, place: int) -> Box:
    if len(scene.panels) > 1:
        return Box(206 + 408 * place, _CARD_Y, 398, _CARD_HEIGHT)
    width = 398 if scene.rival else 588
    return Box(6 + width // 2, _CARD_Y, width, _CARD_HEIGHT)


def grid(scene: Scene, place: int, tray: Tray) -> Grid:
    """A champion's trays draw back, so that the trophy hides none of the maze."""
    single, champion = len(scene.panels) == 1, scene.banner is Banner.CHAMPION
    if single:
        x, y, room, rim = (300, 532, 320, 16) if champion else (300, 420, 520, 34)
    elif champion:
        x, y, room, rim = 154 + 512 * place, 330, 264, 15
    else:
        x, y, room, rim = 206 + 408 * place, 320, 364, 18
    cell = min(_LARGEST_CELL, room // max(tray.width, tray.height) // 2 * 2)
    floor = Box(x, y, cell * tray.width, cell * tray.height)
    return Grid(floor, cell, rim, labelled=single and not champion and not tray.covered)


def stage(size: tuple[int, int]) -> Box:
    """All that is under the header."""
    width, height = size
    return Box(width // 2, (HEADER + height) // 2, width, height - HEADER)


def trophy(size: tuple[int, int]) -> Box:
    return Box(300, 238, 230, 230) if size == SINGLE else Box(410, 318, 270, 270)
