"""The legend that Rules shows. Run as a module, it prints the one in the docs."""

import sys
from functools import cache, partial

from PIL import Image

from games.grid import Direction
from games.magic_maze.board import ZONES
from games.magic_maze.pieces import Ingredient, Pawn
from render import glyphs, png, symbols
from render.magic_maze import colours as c
from render.magic_maze import ingredients, marks, pawns, portals, sandglass, signs, terrain
from render.pen import INK, Art, Pen, paint

_CELL = 76
_TERRAIN: list[list[Art]] = [
    [terrain.path],
    [partial(terrain.tree, kind=0)],
    [partial(terrain.zone, mark=ZONES["griffin"])],
    [partial(terrain.zone, mark=ZONES["dragon"])],
    [partial(terrain.zone, mark=ZONES["unicorn"])],
    [terrain.river, terrain.waves],
    [terrain.river, partial(terrain.bridge, joined=())],
    [terrain.shortcut],
    [terrain.path, partial(portals.doorstep, pair=0, outward=Direction.NORTH)],
    [terrain.path, partial(terrain.time_space, number="1")],
]
_SIGNS: list[Art] = [
    sandglass.token,
    partial(marks.wanted, ingredient=Ingredient.MUSHROOM, hero=Pawn.PRINCE),
    partial(marks.trail, pawn=Pawn.PRINCE, direction=Direction.EAST, short=False),
    marks.bump,
    marks.spotlight,
    partial(marks.pointer, direction=Direction.EAST),
    partial(signs.talk, allowed=True),
    partial(signs.talk, allowed=False),
    symbols.pause,
    partial(sandglass.flip, colour=INK),
]


@cache
def draw() -> bytes:
    """Four numbered rows: pawns, ingredients, terrain and signs."""
    rows: list[list[Art]] = [
        [partial(pawns.piece, pawn=pawn) for pawn in Pawn],
        [partial(ingredients.ingredient, which=which) for which in Ingredient],
        [partial(_on_grass, layers=layers) for layers in _TERRAIN],
        _SIGNS,
    ]
    image = Image.new("RGB", (_CELL * (1 + max(map(len, rows))), _CELL * len(rows)), c.PATH)
    for y, row in enumerate(rows):
        number: Art = partial(glyphs.write, text=str(y + 1), height=40, colour=c.BROWN)
        for x, art in enumerate([number, *row]):
            tile = paint(art, (_CELL, _CELL), _CELL / 120)
            image.paste(tile, (x * _CELL, y * _CELL), tile)
    return png.encode(c.PALETTE.convert(image))


def _on_grass(pen: Pen, layers: list[Art]) -> None:
    pen.box(0, 0, (102, 102), 0, c.GRASS)
    for layer in layers:
        layer(pen)


if __name__ == "__main__":
    sys.stdout.buffer.write(draw())
