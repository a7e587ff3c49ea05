"""The art that only the touch page needs: the signs on its buttons, and a few loose pieces."""

from render.magic_maze import colours as c
from render.maze_racers import colours as trays
from render.pen import INK, WHITE, Colour, Pen


def play(pen: Pen) -> None:
    pen.shape("M-28-40 L42 0 L-28 40 Z", WHITE, 7)


def onward(pen: Pen) -> None:
    for x in (-40, 2):
        pen.at(x).shape("M0-34 L44 0 L0 34 Z", WHITE, 7)


def again(pen: Pen) -> None:
    pen.rope("M30 14 C18 46-36 42-34-2 C-32-34 4-42 22-24", WHITE, 12, 4)
    pen.shape("M42-44 L42-4 L2-10 Z", WHITE, 6)


def undo(pen: Pen) -> None:
    pen.rope("M-16-14 L10-14 C44-14 44 32 10 32 L-12 32", WHITE, 12, 4)
    pen.shape("M-46-14 L-14-40 L-14 12 Z", WHITE, 6)


def menu(pen: Pen) -> None:
    pen.line("M-32-26 L32-26 M-32 0 L32 0 M-32 26 L32 26", WHITE, 11)


def seat(pen: Pen) -> None:
    pen.shape("M-36 42 C-36-4 36-4 36 42 Z", WHITE, 6)
    pen.dot(0, -20, 22, WHITE, 6)


def robot(pen: Pen) -> None:
    pen.line("M0-26 L0-40", width=6)
    pen.dot(0, -42, 7, c.RED, 3)
    pen.box(0, 8, (82, 66), 16, c.SILVER, 5)
    for side in pen.sides():
        side.dot(18, 0, 10, c.TEAL, 3)
    pen.line("M-16 24 L16 24", width=5)


def eyes(pen: Pen) -> None:
    for x in (-24, 24):
        pen.oval(x, 0, 24, 33, WHITE, 6)
        pen.dot(x, 6, 12, INK)


def eraser(pen: Pen) -> None:
    block = pen.at(turn=-38)
    block.box(0, 0, (88, 44), 9, c.PINK, 6)
    block.box(18, 0, (52, 44), 9, WHITE, 6)


def tilt(pen: Pen) -> None:
    phone = pen.at(turn=20)
    phone.box(0, 0, (50, 84), 10, WHITE, 6)
    phone.dot(7, 14, 11, c.BLUE, 3)
    for half in (pen, pen.at(turn=180)):
        half.line("M-44 4 Q-44-26-26-40", WHITE, 6)


def spoon(pen: Pen) -> None:
    pen.rope("M0 20 L0-52", c.WOOD, 9)
    pen.oval(0, 32, 15, 20, c.WOOD)


def spot(pen: Pen, colour: Colour) -> None:
    pen.dot(0, 0, 40, WHITE, 7)
    pen.dot(0, 0, 26, colour)


def splash(pen: Pen) -> None:
    pen.ring(44, WHITE, 6)
    pen.ring(28, c.FOAM, 8)


def wall(pen: Pen, colour: Colour, shine: Colour) -> None:
    """From post to post is 88 units, so that its round ends fit."""
    pen.box(0, 0, (108, 21), 10, colour, 3.4)
    pen.line("M-42-3 L42-3", shine, 3)


def square(pen: Pen, colour: Colour) -> None:
    pen.box(0, 0, (120, 120), 0, colour)


def road(pen: Pen) -> None:
    pen.box(0, 0, (74, 74), 24, trays.ROAD)


def atlas(pen: Pen) -> None:
    pen.shape("M-44-30 L-15-40 L15-30 L44-40 L44 30 L15 40 L-15 30 L-44 40 Z", c.PATH, 5)
    pen.line("M-30 22 C-20-16 4 26 18-6", c.BROWN, 6)
    pen.star(24, -16, 15, c.RED, 3)


def brush(pen: Pen) -> None:
    slanted = pen.at(turn=40)
    slanted.rope("M0-48 L0 6", c.WOOD, 12, 4)
    slanted.shape("M-13 14 C-22 34-8 46 0 58 C10 44 22 34 13 14 Z", c.LIME, 5)
    slanted.box(0, 8, (26, 16), 3, c.SILVER, 5)


def books(pen: Pen) -> None:
    for x, height, colour in ((-28, 62, c.RED), (-2, 76, c.GOLD), (24, 54, c.TEAL)):
        pen.box(x, 32 - height / 2, (24, height), 4, colour, 5)
        pen.line(f"M{x - 5} {46 - height} L{x + 5} {46 - height}", WHITE, 5)
    pen.box(0, 38, (98, 12), 4, c.WOOD, 5)


def flaw(pen: Pen) -> None:
    pen.rope("M-40-40 L40-40 L40 40 L-40 40 L-40-40", c.RED, 9, 2)
