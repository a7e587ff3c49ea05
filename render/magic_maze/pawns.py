"""Pawns: heroes on round plates, creatures on square ones in their zone's colour."""

from games.magic_maze.pieces import Pawn
from render.magic_maze import colours as c
from render.magic_maze import creatures, heroes
from render.pen import WHITE, Art, Colour, Pen

_LOOKS: dict[Pawn, tuple[Art, Colour]] = {
    Pawn.PRINCE: (heroes.prince, c.BLUE),
    Pawn.PRINCESS: (heroes.princess, c.PINK),
    Pawn.WIZARD: (heroes.wizard, c.VIOLET),
    Pawn.KNIGHT: (heroes.knight, c.TEAL),
    Pawn.GRIFFIN1: (creatures.light_griffin, c.GOLD),
    Pawn.GRIFFIN2: (creatures.dark_griffin, c.GOLD),
    Pawn.DRAGON: (creatures.dragon, c.SALMON),
    Pawn.UNICORN1: (creatures.light_unicorn, c.VIOLET),
    Pawn.UNICORN2: (creatures.dark_unicorn, c.LILAC),
    Pawn.MINOTAUR: (creatures.minotaur, c.SKY),
}


def colour(pawn: Pawn) -> Colour:
    return _LOOKS[pawn][1]


def portrait(pen: Pen, pawn: Pawn) -> None:
    head, plate = _LOOKS[pawn]
    if pawn.is_hero:
        pen.dot(0, 2, 47, plate, 4)
        head(pen.at(0, -2, 0.92))
    else:
        pen.box(0, 3, (88, 86), 14, plate, 4)
        head(pen.at(0, 1, 0.98))


def piece(pen: Pen, pawn: Pawn) -> None:
    """As it stands on the board, where a white rim lifts it off the forest even in greyscale."""
    head, plate = _LOOKS[pawn]
    if pawn.is_hero:
        pen.dot(0, 1, 50, WHITE, 3.4)
        pen.dot(0, 1, 44, plate)
        head(pen.at(0, -2, 0.9))
    else:
        pen.box(0, 1, (94, 94), 15, WHITE, 3.4)
        pen.box(0, 1, (82, 82), 10, plate)
        head(pen.at(0, 1, 0.94))
