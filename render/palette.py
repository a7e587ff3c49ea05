"""One fixed palette, so that frames are pasted together and encoded at one byte a pixel."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass

from PIL import Image, ImageColor

from render.pen import Colour

_MASK = [0] * 100 + [255] * 156


@dataclass(frozen=True)
class Sprite:
    """Palette pixels and a one-bit mask. Sprites are shared between threads and never changed."""

    pixels: Image.Image
    mask: Image.Image
    anchor: tuple[int, int]
    """The pixel that was the art's centre, before the empty margins were cut away."""

    def stamp(self, frame: Image.Image, x: float, y: float) -> None:
        """Paste it, centred on (x, y), on a palette image that is the caller's own."""
        left, top = round(x) - self.anchor[0], round(y) - self.anchor[1]
        width, height = self.pixels.size
        # The checks in `Image.paste` take longer than the paste, and a maze has hundreds of pieces.
        frame.im.paste(self.pixels.im, (left, top, left + width, top + height), self.mask.im)


class Palette:
    """At most 256 colours: those of the art, and blends of them that keep its edges smooth."""

    def __init__(self, colours: Iterable[Colour]) -> None:
        self.colours = tuple(dict.fromkeys(colours))
        if len(self.colours) > 256:
            raise ValueError(f"{len(self.colours)} colours do not fit in a palette")
        self._image = Image.new("P", (1, 1))
        self._image.putpalette(channels(self.colours))
        # Pillow fills a look-up table inside the palette image as it converts.
        self._converting = threading.Lock()

    def index(self, colour: Colour) -> int:
        return self.colours.index(colour)

    def convert(self, image: Image.Image) -> Image.Image:
        """The nearest colours, with no dithering: flat areas are what compresses."""
        opaque = image.convert("RGB")
        with self._converting:
            return opaque.quantize(palette=self._image, dither=Image.Dither.NONE)

    def sprite(self, image: Image.Image, matte: Colour) -> Sprite:
        """A palette has no half-transparency, so edges blend into `matte`, the likely backdrop."""
        flat = Image.alpha_composite(Image.new("RGBA", image.size, matte), image)
        mask = image.getchannel("A").point(_MASK, "1")
        # Pasting takes time for every pixel, masked or not.
        box = mask.getbbox() or (0, 0, 1, 1)
        anchor = image.width // 2 - box[0], image.height // 2 - box[1]
        return Sprite(self.convert(flat.crop(box)), mask.crop(box), anchor)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, with this share of `second`."""
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def channels(colours: Iterable[Colour]) -> bytes:
    """The colours as `Image.putpalette` takes them."""
    return bytes.fromhex("".join(colour[1:] for colour in colours))
