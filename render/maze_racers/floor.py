"""What lies flat in a tray: quadrant tints, the dug road, the ball's reach, and fog."""

from collections.abc import Callable, Hashable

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

    cells = [Cell(x, y) for y in range(tray.height) for x in range(tray.width)]
    if tray.quadrants:
        start, finish = (_cells(quadrant, tray) for quadrant in tray.quadrants)
        for cell in start | finish:
            # A quadrant that holds both markers takes both tints, cell about.
            meadow = cell in start and (cell not in finish or sum(cell) % 2 == 0)
            lay(cell, _meadow if meadow else _chequers)
    for cell in tray.dug - tray.shaded:
        lay(cell, _road, _ways(cell, tray.dug, tray))
    for cell in tray.shaded:
        lay(cell, _flood, _ways(cell, tray.shaded, tray))
    if tray.visible is not None:
        for cell in cells:
            if cell not in tray.visible:
                lay(cell, _fog, sum(cell) % 2 == 0)


def _cells(quadrant: Quadrant, tray: Tray) -> set[Cell]:
    south, east = divmod(list(Quadrant).index(quadrant), 2)
    columns = range(tray.width // 2, tray.width) if east else range(tray.width // 2)
    rows = range(tray.height // 2, tray.height) if south else range(tray.height // 2)
    return {Cell(x, y) for x in columns for y in rows}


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


def _meadow(pen: Pen) -> None:
    pen.box(0, 0, (94, 94), 8, c.MEADOW)
    pen.shape("M0-18 L20 1 L13 1 L13 17 L-13 17 L-13 1 L-20 1 Z", c.SPROUT, 0)


def _chequers(pen: Pen) -> None:
    pen.box(0, 0, (94, 94), 8, c.BLUSH)
    for corner in (-23, 23):
        pen.box(corner, corner, (46, 46), 0, c.SALMON)


def _arms(pen: Pen, ways: Ways) -> list[Pen]:
    return [facing(pen, way) for way, goes in zip(Direction, ways, strict=True) if goes]


def _ribbon(pen: Pen, ways: Ways, colour: Colour, width: float) -> None:
    pen.dot(0, 0, width / 2, colour)
    for arm in _arms(pen, ways):
        arm.box(0, -30, (width, 60), 0, colour)


def _road(pen: Pen, ways: Ways) -> None:
    _ribbon(pen, ways, c.ROAD, 50)
    pen.dot(0, 0, 4, WHITE)
    for arm in _arms(pen, ways):
        arm.box(0, -6, (8, 12), 0, WHITE)
        arm.box(0, -50, (8, 24), 0, WHITE)


def _flood(pen: Pen, ways: Ways) -> None:
    _ribbon(pen, ways, c.AQUA, 58)
    pen.dot(0, 0, 13, WHITE)


def _fog(pen: Pen, cloudy: bool) -> None:
    pen.box(0, 0, (104, 104), 0, c.FOG)
    if cloudy:
        pen.shape("M-22 18 C-44 18-42-8-22-7 C-20-32 12-32 16-11 C42-16 46 18 22 18 Z", c.CLOUD, 0)
