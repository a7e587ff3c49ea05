"""Application emoji: 128 px PNGs that must still read at 22 px, on a button of any colour."""

from PIL import Image, ImageFilter

from games.grid import Direction
from games.magic_maze.pieces import Ingredient, Pawn
from render import png
from render.magic_maze import colours as c
from render.magic_maze import creatures, ingredients, pawns, signs
from render.pen import WHITE, Art, Pen, paint

SIZE = 128


def icon(pawn: Pawn | None, direction: Direction | None) -> bytes:
    """A pawn, with an arrow if there is a direction. No pawn means "my chosen creature"."""

    def emblem(pen: Pen) -> None:
        if pawn:
            pawns.portrait(pen, pawn)
        else:
            pen.box(0, 0, (88, 88), 14, c.PEBBLE, 4)
            creatures.paw(pen.at(0, 0, 0.92))

    def art(pen: Pen) -> None:
        if direction is None:
            emblem(pen.at(0, 2, 0.94))
            return
        # The arrow's side of the icon tells the direction even when its shape is a blur.
        dx, dy = direction.offset
        emblem(pen.at(-13 * dx, -13 * dy, 0.75))
        signs.facing(pen, direction).shape("M0-49 L32-18 L-32-18 Z", WHITE, 3.4)

    return png.encode(_paint(art))


def ingredient_icon(ingredient: Ingredient) -> bytes:
    art = _paint(lambda pen: ingredients.ingredient(pen.at(scale=0.92), ingredient))
    # A white rim keeps dark ingredients visible on Discord's dark theme.
    rim = Image.new("RGBA", art.size, WHITE)
    rim.putalpha(art.getchannel("A").filter(ImageFilter.MaxFilter(7)))
    return png.encode(Image.alpha_composite(rim, art))


def _paint(art: Art) -> Image.Image:
    return paint(art, (SIZE, SIZE), SIZE / 100)
