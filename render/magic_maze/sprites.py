"""Art is drawn once for each size, and pasted from then on."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PIL import Image

from render import glyphs
from render.magic_maze import colours as c
from render.palette import Sprite
from render.pen import Colour, paint

_SPAN = 1.16
"""Horns, hats and ink edges reach a little past the art's 100 units."""


@lru_cache(maxsize=1024)
def sprite(art: Callable[..., None], size: int, *details: Hashable, on: Colour = c.SOIL) -> Sprite:
    """`art(pen, *details)`, with its 100 units `size` pixels across, to stamp `on` a colour."""
    side = 2 * round(size * _SPAN / 2)
    return c.PALETTE.sprite(paint(lambda pen: art(pen, *details), (side, side), size / 100), on)


@lru_cache(maxsize=256)
def panel(
    art: Callable[..., None], size: tuple[int, int], *details: Hashable, on: Colour = c.NAVY
) -> Sprite:
    """`art(pen, *details)`, for art of any shape whose units are pixels."""
    return c.PALETTE.sprite(paint(lambda pen: art(pen, *details), size), on)


def write(
    frame: Image.Image, text: str, x: float, y: float, height: int, colour: Colour, on: Colour
) -> None:
    """Centred text, a character at a time: there are few characters and many clock readings."""
    x -= glyphs.width(text, height) / 2
    for character in text:
        room = glyphs.advance(character) * height
        sprite(glyphs.write, height, character, 100, colour, on=on).stamp(frame, x + room / 2, y)
        x += room
