"""A supersampled vector pen. Art is drawn around (0, 0), about 100 units across, with y down."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL import Image, ImageChops, ImageDraw

from render import outline
from render.outline import Outline

Colour = str
"""`#rrggbb`."""

INK = "#2a1f33"
WHITE = "#ffffff"
EDGE = 3.4
"""The usual width of a shape's ink edge."""

_SHOWS = [0] * 36 + [255] * 220


@dataclass(frozen=True)
class Pen:
    """Shapes get an ink edge unless `edge` is 0. Moving a pen gives a new one."""

    surface: ImageDraw.ImageDraw
    origin: complex
    unit: complex
    """Where one unit to the right goes, in pixels: both scale and rotation."""
    mirrored: bool = False

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen centred on (x, y), scaled, and turned clockwise by so many degrees."""
        angle = math.radians(-turn if self.mirrored else turn)
        unit = self.unit * scale * complex(math.cos(angle), math.sin(angle))
        return replace(self, origin=complex(*self._pixel(x, y)), unit=unit)

    def mirror(self) -> "Pen":
        return replace(self, mirrored=not self.mirrored)

    def sides(self) -> tuple["Pen", "Pen"]:
        """This pen and its mirror image, for things that come in pairs."""
        return self, self.mirror()

    def shape(self, path: str, fill: Colour, edge: float = EDGE, ink: Colour = INK) -> None:
        for points in outline.trace(path):
            self._fill(points, fill, edge, ink)

    def line(self, path: str, colour: Colour = INK, width: float = EDGE) -> None:
        for points in outline.trace(path):
            self._stroke(points, colour, width)

    def rope(self, path: str, colour: Colour, width: float, edge: float = EDGE) -> None:
        """A thick line with an ink edge."""
        self.line(path, INK, width + 2 * edge)
        self.line(path, colour, width)

    def oval(
        self, x: float, y: float, rx: float, ry: float, fill: Colour, edge: float = EDGE
    ) -> None:
        if edge:
            self._fill(outline.oval(x, y, rx + edge / 2, ry + edge / 2), INK)
        self._fill(outline.oval(x, y, rx - edge / 2, ry - edge / 2), fill)

    def dot(self, x: float, y: float, radius: float, fill: Colour, edge: float = 0) -> None:
        self.oval(x, y, radius, radius, fill, edge)

    def ring(self, radius: float, colour: Colour, width: float) -> None:
        self._stroke(outline.oval(0, 0, radius, radius), colour, width)

    def box(
        self,
        x: float,
        y: float,
        size: tuple[float, float],
        radius: float,
        fill: Colour,
        edge: float = 0,
    ) -> None:
        """A rounded box centred on (x, y)."""
        self._fill(outline.box(x, y, *size, radius), fill, edge)

    def star(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour,
        edge: float = 0,
        *,
        tips: int = 5,
        waist: float = 0.5,
    ) -> None:
        self._fill(outline.star(x, y, radius, tips, waist), fill, edge)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        pixel = self.origin + self.unit * complex(-x if self.mirrored else x, y)
        return pixel.real, pixel.imag

    def _fill(self, points: Outline, fill: Colour, edge: float = 0, ink: Colour = INK) -> None:
        self.surface.polygon([self._pixel(*point) for point in points], fill)
        if edge:
            self._stroke(points, ink, edge)

    def _stroke(self, points: Outline, colour: Colour, width: float) -> None:
        pixels = [self._pixel(*point) for point in points]
        thickness = max(1, round(width * abs(self.unit)))
        self.surface.line(pixels, colour, thickness)
        # A disc on every point rounds the ends and fills the joints.
        reach = (thickness - 1) / 2
        for x, y in pixels:
            self.surface.ellipse((x - reach, y - reach, x + reach, y + reach), colour)


Art = Callable[[Pen], None]


def paint(art: Art, size: tuple[int, int], scale: float = 1, *, smooth: bool = True) -> Image.Image:
    """The art, centred on a transparent image, at `scale` pixels to the unit.

    Smooth edges cost bytes and encoding time, which faint scenery does not repay.
    """
    # Large art hides its steps well enough at less cost.
    factor = 4 if size[0] * size[1] <= 160 * 160 else 2
    image = Image.new("RGBA", (size[0] * factor, size[1] * factor))
    art(Pen(ImageDraw.Draw(image), complex(*image.size) / 2, complex(scale * factor)))
    stepped = image.resize(size, Image.Resampling.NEAREST)
    if not smooth:
        return stepped
    # Blend only the pixels where it shows.
    blended = image.reduce(factor)
    gap = ImageChops.difference(blended, stepped)
    shows = ImageChops.lighter(gap.convert("L"), gap.getchannel("A")).point(_SHOWS)
    return Image.composite(blended, stepped, shows)
