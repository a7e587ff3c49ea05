"""Foam walls. A tile on each post holds half of every wall that meets there, so they join up."""

from collections import defaultdict

from PIL import Image, ImageDraw

from games.grid import Direction
from games.maze_racers.maze import Wall
from games.maze_racers.scene import Tray
from render.maze_racers import colours as c
from render.maze_racers.layout import Grid
from render.maze_racers.sprites import panel, sprite
from render.pen import INK, WHITE, Colour, Pen

_ARMS = {1 << bit: way for bit, way in enumerate(Direction)}
_NORTH, _SOUTH, _WEST, _EAST = _ARMS


def gauge(cell: int) -> tuple[int, int]:
    """Half a wall's width and its ink edge, in whole pixels so that straight sides are sharp."""
    half = max(3, min(12, round(cell * 0.16)))
    return half, 1 if half < 4 else 2 if half < 8 else 3


def draw(frame: Image.Image, tray: Tray, grid: Grid) -> None:
    _lining(frame, grid)
    for wall in sorted(tray.opened):
        sprite(_gap, grid.cell, wall.horizontal).stamp(frame, *_middle(wall, grid))
    posts: defaultdict[tuple[int, int], int] = defaultdict(int)
    for x, y, horizontal in tray.walls:
        posts[x + 1, y + 1] |= _WEST if horizontal else _NORTH
        posts[(x, y + 1) if horizontal else (x + 1, y)] |= _EAST if horizontal else _SOUTH
    size = grid.cell, grid.cell
    for (x, y), arms in posts.items():
        on_rim = x in (0, tray.width) or y in (0, tray.height)
        tile = panel(_post, size, grid.cell, tray.builder, arms, on_rim, on=c.FLOOR)
        tile.stamp(frame, *grid.post(x, y))
    size = 2 * grid.cell, 2 * grid.cell
    for wall in sorted(tray.shape):
        bar = panel(_girder, size, grid.cell, wall.horizontal, on=INK)
        bar.stamp(frame, *_middle(wall, grid))


def _lining(frame: Image.Image, grid: Grid) -> None:
    """The rim's ink edge, over whatever lies on the floor."""
    floor, ink = grid.floor, c.PALETTE.index(INK)
    corners = (*grid.post(0, 0), floor.left + floor.width - 1, floor.top + floor.height - 1)
    ImageDraw.Draw(frame).rectangle(corners, outline=ink, width=gauge(grid.cell)[1])


def _middle(wall: Wall, grid: Grid) -> tuple[float, float]:
    x, y, horizontal = wall
    return grid.post(x + 0.5, y + 1) if horizontal else grid.post(x + 1, y + 0.5)


def _post(pen: Pen, cell: int, side: int, arms: int, on_rim: bool) -> None:
    livery = c.LIVERIES[side]
    half, edge = gauge(cell)
    ways = [way.offset for bit, way in _ARMS.items() if arms & bit]

    def layer(pen: Pen, colour: Colour, radius: float) -> None:
        # On the rim it has no rounded end, and flows into the tray.
        if not on_rim:
            pen.dot(0, 0, radius - 0.125, colour)
        for dx, dy in ways:
            # Less a sliver, because the pen fills the pixels on both edges of a box.
            size = (cell, 2 * radius - 0.25) if dx else (2 * radius - 0.25, cell)
            pen.box(dx * cell / 2, dy * cell / 2, size, 0, colour)

    layer(pen, INK, half)
    layer(pen, livery.main, half - edge)
    if half > 6:
        layer(pen.at(-1, -1), livery.shine, 1)


def _girder(pen: Pen, cell: int, horizontal: bool) -> None:
    """A wall of the shape card: dark steel, bolted down."""
    half, edge = gauge(cell)
    pen = pen.at(turn=0 if horizontal else 90)
    pen.box(0, 0, (cell, 2 * half - edge), 0, c.COAL, edge)
    for end in pen.sides():
        end.dot(cell / 2, 0, half + 1, c.SILVER, edge)
        end.at(cell / 2, 0, half / 10).line("M-4-4 L4 4 M4-4 L-4 4", INK, 2.6)


def _gap(pen: Pen, horizontal: bool) -> None:
    """Where a wall was taken away: a green way through, across the line where it stood."""
    pen = pen.at(turn=0 if horizontal else 90)
    pen.dot(0, 0, 31, c.TICK_GREEN, 4)
    pen.shape("M0-24 L16-6 L5-6 L5 6 L16 6 L0 24 L-16 6 L-5 6 L-5-6 L-16-6 Z", WHITE, 0)
