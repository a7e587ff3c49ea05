"""The sandglass and the time token."""

from render.magic_maze import colours as c
from render.pen import WHITE, Colour, Pen

_GLASS = "M-25-40 C-27-12-5-10-5 0 C-5 10-27 12-25 40 L25 40 C27 12 5 10 5 0 C5-10 27-12 25-40 Z"
# Half the width of a bulb, every 4 units from the neck.
_BULB = (5, 6.5, 10, 14, 17.5, 20.5, 22.5, 24, 24.8, 25, 25)
LEVELS = len(_BULB) - 2


def sandglass(pen: Pen, level: int) -> None:
    """`level` goes from 0, empty, to `LEVELS`, full."""
    pen.shape(_GLASS, WHITE, 0)
    if level:
        pen.shape(_sand(range(level + 1), -1), c.ORANGE, 0)
    if level < LEVELS:
        pen.shape(_sand(range(level + 2, len(_BULB)), 1), c.ORANGE, 0)
    if 0 < level < LEVELS:
        pen.line("M0 0 L0 38", c.ORANGE, 3)
    pen.line(_GLASS, width=4)
    for y in (-44, 44):
        pen.box(0, y, (64, 9), 4, c.BROWN, 3.4)


def token(pen: Pen) -> None:
    pen.star(0, 0, 50, c.GOLD, 4, tips=12, waist=0.86)
    pen.dot(0, 0, 35, c.YELLOW)
    small = pen.at(scale=0.64)
    small.shape(_GLASS, c.RED, 7)
    small.line("M-28-42 L28-42 M-28 42 L28 42", width=12)


def flip(pen: Pen, colour: Colour) -> None:
    """Two arrows chasing each other."""
    for half in (pen, pen.at(turn=180)):
        half.line("M-36-12 C-26-42 12-46 27-24", colour, 14)
        half.shape("M46-40 L44 0 L8-12 Z", colour, 0)


def _sand(steps: range, sign: int) -> str:
    right = [(_BULB[step], sign * 4 * step) for step in steps]
    points = [*right, *((-x, y) for x, y in reversed(right))]
    return "M" + " ".join(f"{x} {y}" for x, y in points)
