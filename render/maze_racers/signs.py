"""Small signs that the trays and the cards share."""

from games.maze_racers.scene import Verdict
from render import symbols
from render.maze_racers import colours as c
from render.pen import INK, WHITE, Pen


def emblem(pen: Pen, side: int) -> None:
    """A circle or a diamond, like the emoji that stand for the sides in messages."""
    livery = c.LIVERIES[side]
    if side == 0:
        pen.dot(0, 0, 46, WHITE, 6)
        pen.dot(0, 0, 35, livery.main)
        pen.line("M-23-6 Q-20-20-6-23", livery.shine, 7)
    else:
        pen.shape("M0-52 L52 0 L0 52 L-52 0 Z", WHITE, 6)
        pen.shape("M0-37 L37 0 L0 37 L-37 0 Z", livery.main, 0)
        pen.line("M-20-2 L-2-20", livery.shine, 7)


def home(pen: Pen) -> None:
    """The start."""
    pen.box(23, -28, (13, 26), 1, c.TICK_GREEN, 5)
    pen.box(0, 19, (70, 50), 4, WHITE, 6)
    pen.shape("M-14 44 L-14 23 C-14 5 14 5 14 23 L14 44 Z", c.TICK_GREEN, 5)
    pen.shape("M0-45 L49-1 L-49-1 Z", c.GREEN, 6)
    pen.line("M-20-11 L-2-28", c.MEADOW, 5)


def chequers(pen: Pen) -> None:
    """A flag on its pole."""
    cloth = pen.at(6, -13, turn=3)
    cloth.box(0, 0, (76, 60), 2, WHITE, 5)
    for column in range(4):
        for row in range(column % 2, 3, 2):
            cloth.box(19 * column - 28.5, 20 * row - 20, (18.5, 19.5), 0, INK)
    pen.rope("M-36-44 L-36 42", c.RED, 7, 3)


def flag(pen: Pen) -> None:
    """The finish."""
    pen.box(0, 0, (92, 92), 16, c.RED, 5)
    pen.line("M-29-30 L-29 35", WHITE, 8)
    pen.box(3, -9, (66, 50), 2, WHITE)
    for column in range(4):
        for row in range(column % 2, 3, 2):
            pen.box(15 * column - 19.5, 15 * row - 24, (15, 15), 0, INK)


def no_way(pen: Pen) -> None:
    """The finish, crossed out."""
    chequers(pen.at(-6, -6, 0.92))
    pen.at(14, 14).rope("M-26-26 L26 26 M26-26 L-26 26", c.RED, 17, 5)


def target(pen: Pen) -> None:
    """A burst of light behind the marker that the ball is heading for."""
    pen.star(0, 0, 56, c.GOLD, 4.5, tips=12, waist=0.76)


def finished(pen: Pen) -> None:
    home(pen.at(-4, -4, 0.92))
    symbols.tick(pen.at(27, 25, 0.54))


def onward(pen: Pen) -> None:
    symbols.arrow(pen.at(turn=90), c.YELLOW, 10)


def win(pen: Pen, won: bool) -> None:
    """A round: a gold star, or the hole that waits for one."""
    if won:
        pen.star(0, 3, 50, c.GOLD, 12, waist=0.54)
    else:
        pen.star(0, 3, 46, c.STEEL, waist=0.54)
        pen.star(0, 3, 34, WHITE, waist=0.52)


def verdict(pen: Pen, verdict: Verdict) -> None:
    match verdict:
        case Verdict.WON:
            crown(pen)
        case Verdict.TIED:
            pen.dot(0, 0, 44, c.PURPLE, 6)
            pen.line("M-20-12 L20-12 M-20 12 L20 12", WHITE, 13)
        case Verdict.LOST:
            pen.rope("M-20 26 L-25 40 M2 26 L-3 44 M24 26 L19 40", c.AQUA, 6, 3)
            pen.shape(
                "M-28 14 C-54 14-52-20-27-18 C-26-48 16-50 21-22 C52-28 56 14 28 14 Z", c.STEEL, 6
            )


def crown(pen: Pen) -> None:
    pen.shape("M-36 34 L-44-22 L-20 0 L0-34 L20 0 L44-22 L36 34 Z", c.GOLD, 6)
    pen.box(0, 33, (76, 15), 5, c.BRONZE, 6)
    for x, y in ((-44, -24), (0, -36), (44, -24)):
        pen.dot(x, y, 8, WHITE, 5)
    pen.dot(0, 9, 9, c.RED, 4)


def stopwatch(pen: Pen) -> None:
    pen.box(0, -41, (28, 14), 4, c.RED, 6)
    pen.dot(0, 8, 39, WHITE, 9)
    pen.shape("M0 8 L0-19 Q20-18 26 2 Z", c.SALMON, 0)
    pen.line("M0-14 L0 8 L18 4", width=7)


def alarm(pen: Pen) -> None:
    for half in pen.sides():
        half.line("M20 32 L30 46", width=9)
        half.at(26, -30, turn=38).shape("M-18 6 C-18-18 18-18 18 6 Z", c.GOLD, 6)
        half.line("M46-10 L53-13 M47 5 L54 6", width=5)
    pen.dot(0, 6, 37, c.RED, 6)
    pen.line("M0-14 L0 10 M0 26 L0 27", WHITE, 12)


def pile(pen: Pen, side: int) -> None:
    """Walls waiting to be laid."""
    livery = c.LIVERIES[side]
    for x, y, turn in ((-2, 31, 0), (4, 4, 0), (-3, -27, -9)):
        piece = pen.at(x, y, turn=turn)
        piece.box(0, 0, (84, 25), 11, livery.main, 6)
        piece.line("M-28-2 L20-2", livery.shine, 6)
