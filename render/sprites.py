"""Art is drawn once for each size, and pasted from then on."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PIL import Image

from render import glyphs
from render.palette import Palette, Sprite
from render.pen import Colour, paint

_SPAN = 1.16
"""Horns, hats and ink edges reach a little past the art's 100 units."""


class Sprites:
    """One game's bounded caches. Unless told, sprites go on `ground` and panels on `backdrop`."""

    def __init__(self, palette: Palette, ground: Colour, backdrop: Colour) -> None:
        self._palette = palette
        self._ground = ground
        self._backdrop = backdrop
        # Apart, so that many small sprites cannot push out the few large ones.
        self._sprites = lru_cache(maxsize=1024)(self._paint)
        self._panels = lru_cache(maxsize=256)(self._paint)

    def sprite(
        self, art: Callable[..., None], size: int, *details: Hashable, on: Colour | None = None
    ) -> Sprite:
        """`art(pen, *details)`, with its 100 units `size` pixels across, to stamp `on` a colour."""
        side = 2 * round(size * _SPAN / 2)
        return self._sprites(art, (side, side), size / 100, on or self._ground, *details)

    def panel(
        self,
        art: Callable[..., None],
        size: tuple[int, int],
        *details: Hashable,
        on: Colour | None = None,
    ) -> Sprite:
        """`art(pen, *details)`, for art of any shape whose units are pixels."""
        return self._panels(art, size, 1, on or self._backdrop, *details)

    def write(
        self,
        frame: Image.Image,
        text: str,
        x: float,
        y: float,
        height: int,
        colour: Colour,
        on: Colour,
    ) -> None:
        """Centred text, a character at a time: there are few characters and many clock readings."""
        x -= glyphs.width(text, height) / 2
        for character in text:
            room = glyphs.advance(character) * height
            glyph = self.sprite(glyphs.write, height, character, 100, colour, on=on)
            glyph.stamp(frame, x + room / 2, y)
            x += room

    def _paint(
        self,
        art: Callable[..., None],
        size: tuple[int, int],
        scale: float,
        on: Colour,
        *details: Hashable,
    ) -> Sprite:
        return self._palette.sprite(paint(lambda pen: art(pen, *details), size, scale), on)
