"""The art laid over cells: highlights, the last move and the pointer. Each fills 100 units."""

from games.grid import Direction
from games.magic_maze.moves import Way
from games.magic_maze.pieces import Ingredient, Pawn
from render.magic_maze import colours as c
from render.magic_maze import ingredients, pawns, signs
from render.pen import INK, WHITE, Pen
from render.symbols import facing


def wanted(pen: Pen, ingredient: Ingredient, hero: Pawn) -> None:
    """A lit space, in sights of the colour of the hero who needs this ingredient."""
    pen.box(0, 0, (96, 96), 12, WHITE)
    ingredients.ingredient(pen.at(scale=0.82), ingredient)
    for turn in range(0, 360, 90):
        pen.at(turn=turn).rope("M21-46 L46-46 L46-21", pawns.colour(hero), 10, 4.6)


def underfoot(pen: Pen, ingredient: Ingredient) -> None:
    pen.dot(0, 0, 50, WHITE, 6)
    ingredients.ingredient(pen.at(scale=0.84), ingredient)


def trail(pen: Pen, pawn: Pawn, direction: Direction, short: bool) -> None:
    """On the cell that the pawn left. A short one spares what is drawn there."""
    ahead = facing(pen, direction)
    if short:
        ahead = ahead.at(0, -14, 0.85)
    else:
        ahead.dot(0, 24, 6, pawns.colour(pawn), 3)
        ahead.dot(0, 5, 8, pawns.colour(pawn), 3)
    head = "M0-44 L24-10 L0-17 L-24-10 Z"
    ahead.line(head, WHITE, 12)
    ahead.shape(head, pawns.colour(pawn), 4)


def crossing(pen: Pen, way: Way, pawn: Pawn, direction: Direction) -> None:
    """On each cell of water or shortcut that the pawn went through."""
    ahead = facing(pen, direction)
    if way is Way.SHORTCUT:
        for y in (-22, 26):
            ahead.at(0, y).shape("M0-18 L21 12 L0 5 L-21 12 Z", pawns.colour(pawn), 4)
        return
    pen.ring(38, WHITE, 4)
    pen.ring(27, WHITE, 6)
    ahead.shape("M0-24 L21 14 L0 6 L-21 14 Z", pawns.colour(pawn), 4)


def leap(pen: Pen, pawn: Pawn, direction: Direction) -> None:
    """An arc over three cells, which here fill the 100 units."""
    ahead = facing(pen, direction)
    # Bulge upwards for a leap to the east or the west.
    ahead = ahead.mirror() if direction is Direction.EAST else ahead
    ahead.rope("M0 33 C22 26 28 0 19-13", WHITE, 3.4, 1.2)
    ahead.at(16, -17, 0.36, turn=-40).shape("M0-24 L24 16 L-24 16 Z", pawns.colour(pawn), 4)
    ahead.dot(0, 33, 5, pawns.colour(pawn), 1.2)


def sparkles(pen: Pen) -> None:
    for x, y, radius in ((-33, -32, 22), (37, -22, 16), (-34, 36, 15), (33, 35, 20)):
        pen.star(x, y, radius, c.YELLOW, 3, tips=4, waist=0.42)


def bump(pen: Pen) -> None:
    pen.star(0, 0, 54, c.RED, 5, tips=8, waist=0.58)
    pen.star(0, 0, 34, c.YELLOW, tips=8, waist=0.55)


def spotlight(pen: Pen) -> None:
    pen.ring(40, INK, 15)
    pen.ring(40, WHITE, 9)
    for turn in range(45, 360, 90):
        pen.at(turn=turn).shape("M0-33 L14-58 L-14-58 Z", c.RED, 3)


def hint(pen: Pen, direction: Direction, short: bool) -> None:
    """A halo to go behind a pawn, with a fat arrow growing out of it. The units span 3 cells."""
    ahead = facing(pen, direction)
    arrow = "M0-50 L19-30 L8-30 L8 0 L-8 0 L-8-30 L-19-30 Z"
    if short:
        arrow = "M0-34 L22-15 L-22-15 Z"
    # Both shapes in one colour at a time, so that they read as one.
    for colour, edge in ((INK, 8), (c.YELLOW, 5), (c.MAGENTA, 0)):
        pen.dot(0, 0, 20 + edge / 2, colour)
        ahead.shape(arrow, colour, edge, colour)


def bulb(pen: Pen) -> None:
    pen.dot(0, 0, 50, WHITE)
    pen.dot(0, 0, 45, INK)
    pen.box(0, 24, (22, 20), 5, c.SILVER)
    pen.shape("M-12 17 C-12 6-25 2-25-12 C-25-43 25-43 25-12 C25 2 12 6 12 17 Z", c.YELLOW, 0)


def pointer(pen: Pen, direction: Direction) -> None:
    ahead = facing(pen, direction)
    signs.hand(ahead.mirror() if direction is Direction.WEST else ahead)
