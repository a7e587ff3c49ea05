"""All that stays the same through a phase: the table, the empty trays and their lids."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image

from games.grid import Cell
from games.maze_racers.scene import Banner
from render import glyphs
from render.maze_racers import colours as c
from render.maze_racers import layout
from render.maze_racers.layout import Grid
from render.maze_racers.sprites import write
from render.pen import INK, WHITE, Colour, Pen, paint

LABEL = 19
"""The height of column letters and row numbers."""
_RAYS = 14
_CONFETTI = (c.PINK, c.YELLOW, c.AQUA, c.SPROUT, WHITE, c.GOLD)


class Body(NamedTuple):
    """A tray with nothing in it."""

    grid: Grid
    builder: int
    covered: bool


@lru_cache(maxsize=48)
def backdrop(size: tuple[int, int], bodies: tuple[Body, ...], banner: Banner | None) -> Image.Image:
    """Shared between threads: copy it before drawing."""

    def art(pen: Pen) -> None:
        pen.box(0, 0, size, 0, c.NIGHT)
        corner = pen.at(-size[0] / 2, -size[1] / 2)
        if banner is Banner.HURRY:
            _hazard(corner, size)
        elif banner is Banner.CHAMPION:
            _party(corner, size)
        for body in bodies:
            empty_tray(
                corner.at(body.grid.floor.x, body.grid.floor.y), body, banner is Banner.PAUSED
            )

    image = c.PALETTE.convert(paint(art, size))
    for body in bodies:
        if body.grid.labelled:
            _labels(image, body)
    return image


def _hazard(pen: Pen, size: tuple[int, int]) -> None:
    width, height = size
    pen.box(width / 2, height / 2, size, 0, c.YELLOW)
    for y in range(0, height, 32):
        for x in range(y % 64, width, 64):
            pen.box(x + 16, y + 16, (31.5, 31.5), 0, c.RED)


def _party(pen: Pen, size: tuple[int, int]) -> None:
    width, height = size
    pen.box(width / 2, height / 2, size, 0, c.PURPLE)
    x, y, *_ = layout.trophy(size)
    for ray in range(_RAYS):
        pen.at(x, y, turn=360 * ray / _RAYS).shape("M0 0 L-80-700 L80-700 Z", c.VIOLET, 0)
    scatter, depth = Random(1), layout.stage(size).height / 8
    for piece in range(width // 58 * 8):
        column, row = divmod(piece, 8)
        x = 12 + 58 * column + round(46 * scatter.random())
        y = layout.HEADER + round((row + 0.2 + 0.6 * scatter.random()) * depth)
        flake, colour = pen.at(x, y, turn=piece * 53), _CONFETTI[piece % len(_CONFETTI)]
        if piece % 5 < 2:
            flake.star(0, 0, 13, colour)
        else:
            flake.box(0, 0, (18, 9), 2, colour)


def empty_tray(pen: Pen, body: Body, night: bool) -> None:
    grid, livery = body.grid, c.LIVERIES[body.builder]
    width, height = grid.floor.size

    def slab(reach: float, colour: Colour) -> None:
        pen.box(0, 0, (width + 2 * reach - 0.5, height + 2 * reach - 0.5), reach, colour)

    slab(grid.rim, INK)
    slab(grid.rim - 3, livery.deep if grid.labelled else livery.shine)
    slab(6 if grid.labelled else grid.rim - 6, livery.main)
    slab(0, c.FLOOR if not body.covered else c.TWILIGHT if night else livery.pale)
    corner = pen.at(-width / 2, -height / 2)
    if body.covered:
        _lid(corner, body, night)
        return
    for x in range(grid.cell, width, grid.cell):
        corner.box(x, height / 2, (1.5, height - 0.5), 0, c.GROUT)
    for y in range(grid.cell, height, grid.cell):
        corner.box(width / 2, y, (width - 0.5, 1.5), 0, c.GROUT)


def _lid(pen: Pen, body: Body, night: bool) -> None:
    """A question mark on every other cell or, while the racers sleep, a star."""
    cell, (width, height) = body.grid.cell, body.grid.floor.size
    for y in range(height // cell):
        for x in range(y % 2, width // cell, 2):
            mark = pen.at((x + 0.5) * cell, (y + 0.5) * cell)
            if night:
                mark.star(0, 0, cell * (0.1, 0.16, 0.24)[(x + 2 * y) % 3], c.YELLOW)
            else:
                glyphs.write(mark, "?", cell * 0.62, c.LIVERIES[body.builder].shine)


def _labels(image: Image.Image, body: Body) -> None:
    grid, on = body.grid, c.LIVERIES[body.builder].deep
    for column in range(grid.floor.width // grid.cell):
        write(image, str(Cell(column, 0))[0], *grid.column_label(column), LABEL, WHITE, on)
    for row in range(grid.floor.height // grid.cell):
        write(image, str(row + 1), *grid.row_label(row), LABEL - 3, WHITE, on)
