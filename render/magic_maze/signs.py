"""Small signs that the board and the header share."""

from render.magic_maze import colours as c
from render.pen import INK, WHITE, Pen


def hand(pen: Pen) -> None:
    pen.shape(
        "M-17 30 Q-30 18-35 2 C-37-9-26-10-23-3 L-17 6 L-17-40 C-17-52-1-52-1-40 L-1-14"
        " C2-21 11-20 12-11 C15-17 24-15 24-6 C28-11 35-8 35 0 Q36 20 23 30 Z",
        WHITE,
        4,
    )
    pen.line("M-1-14 L-1-3 M12-11 L12-1 M24-6 L24 2", width=3)
    pen.box(3, 38, (50, 16), 5, c.RED, 4)


def padlock(pen: Pen) -> None:
    pen.rope("M-19 0 L-19-18 C-19-46 19-46 19-18 L19 0", c.SILVER, 8, 6)
    pen.box(0, 16, (68, 54), 10, c.SLATE, 7)
    pen.line("M0 8 L0 24", WHITE, 11)


def talk(pen: Pen, allowed: bool) -> None:
    """A light speech bubble, or a dark one barred in red: they differ without colour too."""
    if allowed:
        pen.shape(
            "M0-42 C62-42 62 30 8 30 L-4 48 L-12 29 C-62 24-60-42 0-42",
            WHITE,
            5,
        )
        for x in (-23, 0, 23):
            pen.dot(x, -6, 8.5, c.PINE)
        return
    pen.dot(0, 0, 50, WHITE)
    pen.dot(0, 0, 46, c.RED)
    pen.dot(0, 0, 35, INK)
    pen.at(0, 1, 0.56).shape("M0-42 C62-42 62 30 8 30 L-14 50 L-14 29 C-62 24-60-42 0-42", WHITE, 0)
    pen.line("M-27-27 L27 27", c.RED, 12)
