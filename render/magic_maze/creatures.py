"""The creatures' heads. Of two twins, one is light and looks east, the other dark and west."""

from render.magic_maze import colours as c
from render.pen import INK, WHITE, Colour, Pen


def light_griffin(pen: Pen) -> None:
    _griffin(pen, WHITE, c.STEEL, c.ORANGE)


def dark_griffin(pen: Pen) -> None:
    _griffin(pen.mirror(), c.DARK_BROWN, c.WOOD, c.YELLOW)


def light_unicorn(pen: Pen) -> None:
    _unicorn(pen, WHITE, c.PINK, c.ROSE)


def dark_unicorn(pen: Pen) -> None:
    _unicorn(pen.mirror(), c.NAVY, c.TEAL, c.VIOLET)


def dragon(pen: Pen) -> None:
    pen.shape("M-24-14 L-45-14 L-34 0 L-48 8 L-34 17 L-45 30 L-26 34 Z", c.GOLD, 3)
    pen.shape("M-6-24 Q-4-40-12-50 Q8-44 9-22 Z M-26-16 Q-28-34-40-42 Q-16-42-10-24 Z", c.CREAM, 3)
    pen.shape("M0 8 L38 8 L32 24 L0 24 Z", c.WINE, 0)
    pen.shape(
        "M-32 44 Q-38 16-32-6 C-26-32 8-34 17-13 Q24-9 29-11 C38-22 50-12 48 2 Q47 11 36 11"
        " L2 12 Q14 24 35 22 Q38 34 20 35 L8 35 L10 44 Z",
        c.RED,
    )
    pen.shape("M13 12 L18 21 L23 12 Z M27 12 L32 20 L36 11 Z", WHITE, 1.8)
    pen.shape("M-8 43 Q-11 32-4 27 L7 35 L8 43 Z", c.YELLOW, 0)
    pen.oval(38, -5, 2.6, 3.4, INK, 0)
    pen.line("M-24 16 Q-20 22-15 16 M-26 29 Q-22 35-17 29", c.WINE, 3)
    _eye(pen.at(-2, -8, 1.1))


def minotaur(pen: Pen) -> None:
    for side in pen.sides():
        side.shape("M24-4 Q38-12 47-1 Q38 11 24 7 Z", c.BROWN, 3)
        side.shape("M16-24 Q36-22 35-48 C56-32 48-8 22-8 Z", c.CREAM)
    pen.shape("M0-28 C26-28 30-8 27 18 L-27 18 C-30-8-26-28 0-28", c.BROWN)
    pen.shape("M-15-24 Q-10-38 0-32 Q10-38 15-24 Q8-12 3-18 Q-6-10-15-24", c.DARK_BROWN, 2.6)
    pen.oval(0, 23, 29, 17, c.TAN_SKIN)
    for side in pen.sides():
        side.oval(12, 20, 3.6, 4.6, INK, 0)
        _eye(side.mirror().at(-13, -4, 0.8))
    pen.rope("M-8 31 C-20 53 20 53 8 31", c.GOLD, 4, 2.2)


def paw(pen: Pen) -> None:
    """Stands for whichever creature a player has chosen."""
    pen.shape("M0-2 C14-2 16 10 25 18 C34 34 14 38 0 33 C-14 38-34 34-25 18 C-16 10-14-2 0-2", INK)
    for side in pen.sides():
        side.at(12, -22, turn=10).oval(0, 0, 10, 14, INK, 0)
        side.at(30, -4, turn=28).oval(0, 0, 8.5, 12, INK, 0)


def _griffin(pen: Pen, plumage: Colour, streaks: Colour, beak: Colour) -> None:
    pen.shape("M-8-26 Q-10-42-18-50 Q4-46 10-26 Z", plumage, 3)
    pen.shape(
        "M22-16 Q10-36-16-28 Q-26-42-43-43 Q-42-26-33-16 L-45-4 L-35 0 L-46 18 L-35 18"
        " L-40 42 L-24 34 L-16 47 L-6 35 L6 46 L11 33 L22 39 Q18 24 20 12 Z",
        plumage,
    )
    pen.line("M-24 10 Q-20 18-14 12 M-9 19 Q-4 27 1 20 M-24-22 L-33-33", streaks, 3)
    pen.shape("M13 7 L38 9 Q32 22 15 19 Z", beak, 3)
    pen.shape("M20-17 C42-22 55 0 45 22 Q42 9 32 8 L9 8 Q18-2 20-17", beak)
    pen.dot(28, -8, 2, INK)
    _eye(pen.at(0, -9))
    pen.line("M-11-21 L11-17", width=3.6)


def _unicorn(pen: Pen, coat: Colour, mane: Colour, muzzle: Colour) -> None:
    pen.shape(
        "M-4-28 C-30-40-46-20-40-6 Q-52 6-43 18 Q-52 34-40 45 L-16 44 Z",
        mane,
    )
    pen.shape("M2-22 L36-53 L17-12 Z", c.GOLD, 3)
    pen.shape(
        "M-30 45 Q-30 14-24-6 C-18-30 12-28 21-10 Q28 2 40 8 C54 18 44 38 28 34"
        " Q14 30 5 25 Q4 36 10 45 Z",
        coat,
    )
    pen.shape("M35 6 L40 8 C54 18 44 38 28 34 L22 32 Q22 14 35 6", muzzle, 2.6)
    pen.dot(38, 18, 2.4, INK)
    pen.shape("M-22-14 Q-29-32-21-43 Q-6-34-8-20", coat, 3)
    pen.shape("M-10-26 Q4-36 13-20 Q2-12-12-15 Q-6-20-10-26", mane, 2.6)
    _eye(pen.at(4, 1, 0.9))


def _eye(pen: Pen) -> None:
    pen.oval(0, 0, 9, 10, WHITE, 2.2)
    pen.oval(2, 0.5, 5, 6.4, INK, 0)
    pen.dot(3.4, -2, 1.8, WHITE)
