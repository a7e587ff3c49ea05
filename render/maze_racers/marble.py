"""The ball, a marble with a face. It is also each side's mascot."""

from enum import Enum, auto

from games.grid import Direction
from render.maze_racers import colours as c
from render.maze_racers import signs
from render.pen import INK, WHITE, Colour, Pen


class Mood(Enum):
    KEEN = auto()
    DIZZY = auto()
    JOYFUL = auto()
    SAD = auto()
    ASLEEP = auto()


def marble(pen: Pen, side: int, mood: Mood = Mood.KEEN, gaze: Direction | None = None) -> None:
    livery = c.LIVERIES[side]
    pen.dot(0, 0, 46, livery.deep, 7)
    pen.dot(-2.5, -3.5, 38, livery.main)
    pen.line("M-32-13 Q-27-29-12-34", livery.pale, 6)
    dx, dy = gaze.offset if gaze else (0, 0)
    face = pen.at(4 * dx, 3 * dy)
    for half in face.sides():
        match mood:
            case Mood.JOYFUL:
                half.rope("M7-3 Q16-20 25-3", WHITE, 5, 2.5)
            case Mood.ASLEEP:
                half.rope("M7-5 Q16 7 25-5", WHITE, 4, 2.5)
            case _:
                half.oval(14, -7, 14, 16, WHITE, 3)
        if mood is Mood.DIZZY:
            half.line("M8-13 L20-1 M20-13 L8-1", width=4.5)
    if mood in (Mood.KEEN, Mood.SAD):
        for x in (-13, 13):
            pupil = face.at(x + 4 * dx, -6 + 5 * (1 if mood is Mood.SAD else dy))
            pupil.dot(0, 0, 7, INK)
            pupil.dot(-2, -3, 2.4, WHITE)
    match mood:
        case Mood.KEEN:
            face.shape("M-15 16 Q0 20 15 16 C11 34-11 34-15 16", WHITE, 3.6)
        case Mood.JOYFUL:
            face.shape("M-20 9 L20 9 C18 38-18 38-20 9", INK, 3)
            face.oval(0, 24, 10, 5.5, c.PINK, 0)
        case Mood.SAD:
            face.line("M-12 28 Q0 16 12 28", width=5)
        case Mood.DIZZY | Mood.ASLEEP:
            face.oval(0, 23, 6, 7, INK, 0)


def builder(pen: Pen, side: int, hat: Colour = c.YELLOW) -> None:
    marble(pen.at(0, 8, 0.88), side)
    pen.shape("M-37-19 C-36-58 36-58 37-19 Z", hat, 5)
    pen.box(0, -37, (15, 26), 5, hat, 4)
    pen.box(0, -19, (92, 11), 5, hat, 5)


def racer(pen: Pen, side: int) -> None:
    """At speed, waving the flag."""
    signs.chequers(pen.at(22, -20, 0.6, turn=16))
    pen.rope("M-44 2 L-28 2 M-52 16 L-32 16 M-42 30 L-28 30", WHITE, 3.5, 1.6)
    marble(pen.at(4, 16, 0.64, turn=8), side, Mood.KEEN, Direction.EAST)


def sleeper(pen: Pen, side: int) -> None:
    marble(pen.at(-4, 8, 0.76, turn=-10), side, Mood.ASLEEP)
    for x, y, scale in ((30, -28, 0.7), (44, -44, 1)):
        pen.at(x, y, scale).rope("M-6-6 L6-6 L-6 6 L6 6", WHITE, 3.5, 1.8)


def ghost(pen: Pen) -> None:
    pen.shape("M-36 40 L-36-4 C-36-54 36-54 36-4 L36 40 L18 27 L0 40 L-18 27 Z", WHITE, 6)
    for side in pen.sides():
        side.oval(14, -6, 6, 9, INK, 0)
