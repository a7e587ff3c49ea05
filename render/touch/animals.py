"""The faces that guests pick from."""

from render.magic_maze import colours as c
from render.pen import INK, WHITE, Art, Colour, Pen


def _head(pen: Pen, fur: Colour) -> None:
    pen.oval(0, 6, 42, 38, fur, 4)


def _eyes(pen: Pen) -> None:
    for side in pen.sides():
        side.oval(16, -2, 5, 6.5, INK, 0)
    for x in (-17.5, 14.5):
        pen.dot(x, -4.5, 2, WHITE)


def _muzzle(pen: Pen, nose: Colour = INK, patch: Colour | None = c.CREAM) -> None:
    if patch:
        pen.oval(0, 21, 19, 15, patch, 0)
    pen.line("M0 16 L0 23 M-10 24 Q-5 30 0 23 Q5 30 10 24", width=3)
    pen.oval(0, 14, 7, 5, nose, 2)
    _eyes(pen)


def _round_ears(pen: Pen, x: float, y: float, radius: float, fur: Colour, inside: Colour) -> None:
    for side in pen.sides():
        side.dot(x, y, radius, fur, 4)
        side.dot(x, y, radius * 0.55, inside)


def _pointed_ears(pen: Pen, fur: Colour) -> None:
    for side in pen.sides():
        side.shape("M10-28 L38-46 L40-8 Z", fur, 4)
        side.shape("M22-28 L34-36 L35-20 Z", c.PINK, 0)


def _whiskers(pen: Pen) -> None:
    for side in pen.sides():
        side.line("M24 14 L48 10 M24 21 L47 25", width=2.5)


def bear(pen: Pen) -> None:
    _round_ears(pen, 30, -26, 15, c.BROWN, c.PLANK)
    _head(pen, c.BROWN)
    _muzzle(pen, patch=c.PLANK)


def cat(pen: Pen) -> None:
    _pointed_ears(pen, c.ORANGE)
    _head(pen, c.ORANGE)
    pen.line("M0-29 L0-17 M-11-28 L-9-19 M11-28 L9-19", c.BROWN, 4)
    _muzzle(pen, c.PINK)
    _whiskers(pen)


def dog(pen: Pen) -> None:
    _head(pen, c.CREAM)
    pen.oval(17, -3, 13, 15, c.WOOD, 0)
    for side in pen.sides():
        side.at(39, -4, turn=-16).oval(0, 0, 12, 26, c.BROWN, 4)
    pen.oval(0, 31, 6, 8, c.PINK, 2.5)
    _muzzle(pen, patch=None)


def pig(pen: Pen) -> None:
    _pointed_ears(pen, c.ROSE)
    _head(pen, c.ROSE)
    pen.oval(0, 19, 17, 12, c.PINK, 3)
    for side in pen.sides():
        side.oval(6, 19, 2.6, 4.5, INK, 0)
    _eyes(pen)


def mouse(pen: Pen) -> None:
    _round_ears(pen, 30, -25, 22, c.STEEL, c.ROSE)
    face = pen.at(0, 6, 0.86)
    _head(face, c.STEEL)
    _muzzle(face, c.PINK, c.SILVER)
    _whiskers(face)


def lion(pen: Pen) -> None:
    pen.star(0, 2, 54, c.BROWN, 4, tips=14, waist=0.84)
    face = pen.at(0, 0, 0.76)
    _round_ears(face, 31, -26, 12, c.GOLD, c.ORANGE)
    _head(face, c.GOLD)
    _muzzle(face)


def monkey(pen: Pen) -> None:
    _round_ears(pen, 42, 4, 12, c.DARK_BROWN, c.TAN_SKIN)
    _head(pen.at(scale=0.94), c.DARK_BROWN)
    for side in pen.sides():
        side.dot(13, -2, 16, c.TAN_SKIN)
    pen.oval(0, 20, 25, 16, c.TAN_SKIN, 0)
    pen.line("M-13 21 Q0 33 13 21 M-3 12 L-3 13 M3 12 L3 13", width=3)
    _eyes(pen)


def chick(pen: Pen) -> None:
    pen.rope("M0-30 L0-44 M-4-30 L-13-41 M4-30 L13-41", c.YELLOW, 5, 3)
    _head(pen, c.YELLOW)
    for side in pen.sides():
        side.oval(27, 14, 7, 5, c.SALMON, 0)
    pen.shape("M0 7 L12 15 L0 27 L-12 15 Z", c.ORANGE, 3)
    _eyes(pen)


FACES: dict[str, Art] = {
    each.__name__: each for each in (bear, cat, dog, pig, mouse, lion, monkey, chick)
}
