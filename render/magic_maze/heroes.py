"""The four heroes' heads. Each has its own silhouette, so colour is never the only clue."""

from render.magic_maze import colours as c
from render.pen import INK, WHITE, Colour, Pen


def prince(pen: Pen) -> None:
    pen.oval(0, 2, 32, 26, c.DARK_BROWN)
    for side in pen.sides():
        side.dot(29, 16, 6.5, c.BROWN_SKIN, 3)
    _face(pen, c.BROWN_SKIN, c.CORAL)
    pen.shape("M-29 8 Q-33-16 0-18 Q33-16 29 8 Q22 4 19-3 Q6 3-2-3 Q-12 2-20-3 Q-23 5-29 8", INK, 0)
    pen.shape("M-25-12 L-32-42 L-14-29 L0-48 L14-29 L32-42 L25-12 Q0-18-25-12", c.GOLD)
    pen.dot(0, -25, 4.6, c.RED)
    for x, y in ((-32, -42), (0, -47), (32, -42)):
        pen.dot(x, y, 4.4, c.YELLOW, 2.6)


def princess(pen: Pen) -> None:
    pen.shape(
        "M0-29 C28-29 37-8 35 10 Q35 22 44 30 Q46 47 24 45 Q0 54-24 45 Q-46 47-44 30"
        " Q-35 22-35 10 C-37-8-28-29 0-29",
        c.YELLOW,
    )
    pen.shape("M-21 46 Q-16 32 0 32 Q16 32 21 46 Q0 56-21 46", c.MAGENTA, 3)
    _face(pen.at(0, -1, 0.95), c.FAIR_SKIN, c.SALMON, lashes=True)
    for side in pen.sides():
        side.shape("M0-22 Q30-22 30 10 Q10 6 0-11 Z", c.YELLOW, 0)
        side.line("M27 9 Q10 5 0-11", width=2.8)
        side.line("M31 22 Q32 30 37 35", c.GOLD, 3)
    pen.shape("M-18-22 L-19-37 L-8-32 L0-46 L8-32 L19-37 L18-22 Q0-28-18-22", WHITE, 3)
    pen.dot(0, -32, 3.8, c.MAGENTA)


def wizard(pen: Pen) -> None:
    pen.shape(
        "M-27-4 Q-42 14-35 24 Q-42 40-24 44 Q0 54 24 44 Q42 40 35 24 Q42 14 27-4 Z",
        c.ORANGE,
    )
    _face(pen.at(0, 7, 0.92), c.TAN_SKIN, c.CORAL, lashes=True)
    pen.shape("M-48 2 Q-30-14 0-14 Q30-14 48 2 Q36 9 0 3 Q-36 9-48 2", c.PURPLE)
    pen.shape("M-24-8 Q-16-36-2-49 Q16-58 33-40 Q20-42 15-37 Q19-22 24-8 Q0-2-24-8", c.PURPLE)
    pen.star(-1, -23, 12, c.YELLOW)


def knight(pen: Pen) -> None:
    pen.shape("M-6-22 C-18-52 24-60 42-30 Q32-36 28-32 Q36-26 35-16 Q22-34 8-22 Z", c.RED)
    pen.shape("M-33 8 C-33-38 33-38 33 8 L33 28 Q30 46 0 47 Q-30 46-33 28 Z", c.SILVER)
    pen.box(0, 10, (50, 26), 11, c.FAIR_SKIN, 3)
    _eyes(pen.at(0, -2))
    pen.shape("M-35-2 Q-33-15 0-19 Q33-15 35-2 Q0-7-35-2", c.STEEL, 3)
    pen.shape("M-34 19 Q-14 21 0 25 Q14 21 34 19 Q35 44 0 48 Q-35 44-34 19", c.STEEL)
    pen.line("M0 32 L0 41 M-11 30 L-11 38 M11 30 L11 38 M-21 28 L-21 33 M21 28 L21 33")
    for side in pen.sides():
        side.dot(34, 9, 5.5, c.GOLD, 2.6)


def _face(pen: Pen, skin: Colour, cheeks: Colour, *, lashes: bool = False) -> None:
    pen.oval(0, 14, 28, 27, skin, 3)
    _eyes(pen.at(0, 2))
    for side in pen.sides():
        side.oval(18, 24, 5, 3.6, cheeks, 0)
        if lashes:
            side.line("M14 15 Q18 15 20 12", width=2.4)
    pen.shape("M-8 26 Q0 28 8 26 Q6 34 0 34 Q-6 34-8 26", c.WINE, 1.6)


def _eyes(pen: Pen) -> None:
    for x in (-11, 11):
        pen.oval(x, 13, 4.4, 5.6, INK, 0)
        pen.dot(x + 1.3, 11, 1.7, WHITE)
