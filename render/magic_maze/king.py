"""The king, as a frog and as himself."""

from enum import Enum, auto

from render.magic_maze import colours as c
from render.pen import INK, WHITE, Pen


class Mood(Enum):
    HOPEFUL = auto()
    WORRIED = auto()
    ASLEEP = auto()
    SAD = auto()


def frog(pen: Pen, mood: Mood) -> None:
    for side in pen.sides():
        side.at(31, 30, turn=25).oval(0, 0, 12, 17, c.LEAF, 3)
        side.oval(37, 44, 12, 4.6, c.LEAF, 2.6)
    pen.oval(0, 24, 27, 22, c.LIME, 3)
    pen.oval(0, 30, 15, 14, c.MINT, 0)
    _crown(pen.at(0, -35, 0.5, turn=16 if mood is Mood.SAD else 0))
    for side in pen.sides():
        side.oval(16, 44, 9, 4.6, c.LIME, 2.6)
        side.dot(22, -19, 14, c.LIME, 3)
    pen.oval(0, 0, 40, 23, c.LIME, 3)
    for side in pen.sides():
        side.dot(22, -19, 12.5, c.LIME)
        side.oval(29, 3, 5.5, 4, c.SALMON, 0)
        _frog_eye(side.at(22, -19), mood)
        side.dot(4, -6, 1.3, INK)
    match mood:
        case Mood.HOPEFUL:
            pen.shape("M-19 2 Q0 7 19 2 Q13 17 0 17 Q-13 17-19 2", c.WINE, 2.6)
            pen.oval(0, 13, 7, 3, c.PINK, 0)
        case Mood.WORRIED:
            pen.oval(0, 9, 8, 8, c.WINE, 2.6)
            _drop(pen.at(43, -30))
        case Mood.ASLEEP:
            pen.line("M-10 7 Q0 13 10 7", width=3)
        case Mood.SAD:
            pen.line("M-16 13 Q0-2 16 13", width=3)
            _drop(pen.at(-28, -1))
            _drop(pen.at(31, 8, 0.8))


def king(pen: Pen) -> None:
    for side in pen.sides():
        side.rope("M20 28 Q36 24 43 4", c.PURPLE, 11, 1.8)
        side.rope("M38 4 L47 7", WHITE, 4, 1.6)
        side.dot(45, -3, 6, c.FAIR_SKIN, 1.8)
    pen.shape("M-33 50 Q-32 16 0 14 Q32 16 33 50 Q0 58-33 50", c.PURPLE, 2)
    pen.shape("M-7 30 L7 30 L8 54 L-8 54 Z", WHITE, 1.8)
    pen.oval(0, 24, 29, 11, WHITE, 1.8)
    for x, y in ((-22, 25), (22, 25), (0, 43), (0, 50)):
        pen.oval(x, y, 1.2, 2, INK, 0)
    for side in pen.sides():
        side.dot(21, -11, 8, c.BROWN, 1.8)
        side.dot(23, -1, 5, c.FAIR_SKIN, 1.8)
    pen.oval(0, -3, 22, 22, c.FAIR_SKIN, 1.8)
    pen.shape(
        "M-22 0 Q-14 8 0 4 Q14 8 22 0 Q28 14 19 20 Q18 30 9 30 Q0 41-9 30 Q-18 30-19 20"
        " Q-28 14-22 0",
        c.WOOD,
        1.8,
    )
    pen.shape("M-9 9 L9 9 Q8 22 0 22 Q-8 22-9 9", c.WINE, 1.6)
    pen.oval(0, 18.6, 4.6, 2.6, c.PINK, 0)
    for side in pen.sides():
        side.oval(14, -1, 4.4, 3, c.SALMON, 0)
        side.shape("M0 3 Q8 0 12 5 Q16 8 19 4 Q16 16 0 9", c.BROWN, 1.6)
        side.line("M5-7 Q9-13 13-7", width=2.2)
    pen.oval(0, 0, 4.6, 4, c.TAN_SKIN, 1.5)
    _crown(pen.at(0, -32, 0.66), edge=3)


def _crown(pen: Pen, edge: float = 5.5) -> None:
    pen.shape("M-30 22 L-38-18 L-17 0 L0-26 L17 0 L38-18 L30 22 Q0 16-30 22", c.GOLD, edge)
    for x, y in ((-38, -18), (0, -26), (38, -18)):
        pen.dot(x, y, 5.5, c.YELLOW, edge * 0.8)
    pen.dot(0, 7, 5.5, c.RED)
    for side in pen.sides():
        side.dot(19, 10, 3.6, c.BLUE)


def _frog_eye(pen: Pen, mood: Mood) -> None:
    if mood is Mood.ASLEEP:
        pen.line("M-7 0 Q0 7 7 0", width=3)
        return
    pen.dot(0, 0, 9.5, WHITE)
    pen.dot(-1, 1, 3.6 if mood is Mood.WORRIED else 5.8, INK)
    if mood is not Mood.WORRIED:
        pen.dot(0.6, 0, 1.8, WHITE)
    if mood is Mood.SAD:
        pen.shape("M-8-7 Q2-15 10-4 L10 1 Z", c.LIME, 0)
        pen.line("M-8-7 L10 1", width=2.4)


def _drop(pen: Pen) -> None:
    pen.shape("M0-9 C12 8-12 8 0-9", c.FOAM, 1.8)
