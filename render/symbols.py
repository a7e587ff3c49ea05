"""Symbols that mean the same in every game. Those with a direction point up."""

from games.grid import Direction
from render.pen import INK, WHITE, Colour, Pen

TICK_GREEN = "#2f8a4c"
_TURNS = {Direction.NORTH: 0, Direction.EAST: 90, Direction.SOUTH: 180, Direction.WEST: 270}


def facing(pen: Pen, direction: Direction) -> Pen:
    """A pen whose up is this direction."""
    return pen.at(turn=_TURNS[direction])


def arrow(pen: Pen, fill: Colour, edge: float = 6) -> None:
    pen.shape("M0-44 L42 4 L17 4 L17 42 L-17 42 L-17 4 L-42 4 Z", fill, edge)


def tick(pen: Pen) -> None:
    pen.dot(0, 0, 46, TICK_GREEN, 7)
    pen.line("M-22 2 L-6 19 L23-17", WHITE, 15)


def pause(pen: Pen) -> None:
    pen.dot(0, 0, 50, WHITE)
    pen.dot(0, 0, 45, INK)
    for side in pen.sides():
        side.box(13, 0, (16, 48), 4, WHITE)
