"""What lies flat in a tray: quadrant tints, the dug road, the ball's reach, and fog."""

from collections.abc import Callable, Hashable
from itertools import product

from PIL import Image

from games.grid import Cell, Direction
from games.maze_racers.maze import Quadrant
from games.maze_racers.scene import Tray
from render.maze_racers import colours as c
from render.maze_racers.layout import Grid
from render.maze_racers.sprites import panel
from render.pen import WHITE, Colour, Pen
from render.symbols import facing

Ways = tuple[bool, ...]
"""For each direction, whether a ribbon goes on that way."""


def draw(frame: Image.Image, tray: Tray, grid: Grid) -> None:
    def lay(cell: Cell, art: Callable[..., None], *details: Hashable) -> None:
        tile = panel(_scaled, (grid.cell, grid.cell), grid.cell, art, *details, on=c.FLOOR)
        tile.stamp(frame, *grid.centre(cell))

    if tray.quadrants:
        for quadrant in set(tray.quadrants):
            _tint(frame, quadrant, [quadrant is one for one in tray.quadrants], tray, grid)
    for cell in tray.dug - tray.shaded:
        lay(cell, _road, _ways(cell, tray.dug, tray))
    for cell in tray.shaded:
        lay(cell, _flood, _ways(cell, tray.shaded, tray))
    if tray.visible is not None:
        cells = {Cell(x, y) for y in range(tray.height) for x in range(tray.width)}
        for cell in cells - tray.visible:
            lay(cell, _fog, sum(cell) % 2 == 0)


def _tint(
    frame: Image.Image, quadrant: Quadrant, holds: list[bool], tray: Tray, grid: Grid
) -> None:
    south, east = divmod(list(Quadrant).index(quadrant), 2)
    left, top = east * (tray.width // 2), south * (tray.height // 2)
    columns, rows = (tray.width + east) // 2, (tray.height + south) // 2
    if columns and rows:
        size = columns * grid.cell, rows * grid.cell
        patch = panel(_quadrant, size, grid.cell, columns, rows, *holds, on=c.FLOOR)
        patch.stamp(frame, *grid.post(left + columns / 2, top + rows / 2))


def _ways(cell: Cell, among: frozenset[Cell], tray: Tray) -> Ways:
    """Plain tuples stand in for cells and walls, which are several times slower to make."""
    x, y = cell
    return (
        (x, y - 1) in among and (x, y - 1, True) not in tray.walls,
        (x, y + 1) in among and (x, y, True) not in tray.walls,
        (x - 1, y) in among and (x - 1, y, False) not in tray.walls,
        (x + 1, y) in among and (x, y, False) not in tray.walls,
    )


def _scaled(pen: Pen, cell: int, art: Callable[..., None], *details: Hashable) -> None:
    art(pen.at(scale=cell / 100), *details)


def _quadrant(pen: Pen, cell: int, columns: int, rows: int, start: bool, finish: bool) -> None:
    """A meadow for the start, chequers for the finish, or a cell of each in turn for both."""
    for column, row in product(range(columns), range(rows)):
        tile = pen.at(
            (column + 0.5 - columns / 2) * cell, (row + 0.5 - rows / 2) * cell, cell / 100
        )
        even = (column + row) % 2 == 0
        if start and (even or not finish):
            tile.box(0, 0, (100, 100), 0, c.SPROUT)
            tile.box(0, 0, (96, 96), 0, c.MEADOW)
            tile.line("M-12 8 L-17-4 M0 8 L0-10 M12 8 L17-4", c.SPROUT, 6)
        else:
            tile.box(0, 0, (100, 100), 0, c.SALMON if even else c.BLUSH)


def _arms(pen: Pen, ways: Ways) -> list[Pen]:
    return [facing(pen, way) for way, goes in zip(Direction, ways, strict=True) if goes]


def _ribbon(pen: Pen, ways: Ways, colour: Colour, width: float) -> None:
    pen.dot(0, 0, width / 2, colour)
    for arm in _arms(pen, ways):
        arm.box(0, -30, (width, 60), 0, colour)


def _road(pen: Pen, ways: Ways) -> None:
    _ribbon(pen, ways, c.ROAD, 42)
    pen.dot(0, 0, 4, WHITE)
    for arm in _arms(pen, ways):
        arm.box(0, -6, (8, 12), 0, WHITE)
        arm.box(0, -50, (8, 24), 0, WHITE)


def _flood(pen: Pen, ways: Ways) -> None:
    _ribbon(pen, ways, c.AQUA, 46)
    pen.dot(0, 0, 13, c.TEAL)
    pen.dot(0, 0, 8, WHITE)


def _fog(pen: Pen, cloudy: bool) -> None:
    pen.box(0, 0, (104, 104), 0, c.FOG)
    if cloudy:
        pen.shape("M-22 18 C-44 18-42-8-22-7 C-20-32 12-32 16-11 C42-16 46 18 22 18 Z", c.CLOUD, 0)
