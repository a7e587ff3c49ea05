"""Portals. The gate stands outside the board, where no pawn can hide it."""

from games.grid import Direction
from render import glyphs, symbols
from render.magic_maze import colours as c
from render.pen import WHITE, Colour, Pen

_COLOURS = (c.PURPLE, c.ORANGE, c.MAGENTA, c.BLUE)
_SPIRAL = "M1 1 C8-6-4-13-10-5 C-18 8-2 19 9 12 C24 2 16-18 2-21"


def gate(pen: Pen, pair: int) -> None:
    """Pairs differ by shape and colour, and by number too once the shapes run out."""
    _emblem(pen, pair, WHITE)
    _emblem(pen.at(scale=0.82), pair, _colour(pair))
    if pair < len(_COLOURS):
        pen.line(_SPIRAL, WHITE, 7)
    else:
        glyphs.write(pen, str(pair + 1), 36, WHITE, edge=8)


def doorstep(pen: Pen, pair: int, outward: Direction) -> None:
    """On the portal's space: a carpet that leads out to the gate."""
    ahead = symbols.facing(pen, outward)
    ahead.shape("M-24-52 L24-52 L35 10 C38 46-38 46-35 10 Z", _colour(pair), 0)
    symbols.arrow(ahead.at(0, 3, 0.52), WHITE, edge=0)


def _colour(pair: int) -> Colour:
    return _COLOURS[pair % len(_COLOURS)]


def _emblem(pen: Pen, pair: int, fill: Colour) -> None:
    match pair % len(_COLOURS):
        case 0:
            pen.dot(0, 0, 46, fill)
        case 1:
            pen.at(turn=45).box(0, 0, (78, 78), 6, fill)
        case 2:
            pen.star(0, 0, 56, fill, tips=6, waist=0.66)
        case _:
            pen.box(0, 0, (84, 84), 6, fill)
