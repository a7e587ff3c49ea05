"""The eight ingredients."""

from games.magic_maze.pieces import Ingredient
from render.magic_maze import colours as c
from render.pen import INK, WHITE, Art, Pen


def ingredient(pen: Pen, which: Ingredient) -> None:
    _ART[which](pen)


def _web(pen: Pen) -> None:
    sectors = [pen.at(turn=turn) for turn in range(0, 360, 60)]
    for sector in sectors:
        sector.shape("M0 0 L-23-40 Q0-28 23-40 Z", WHITE, 0)
    for sector in sectors:
        sector.line("M0 0 L25-43 M-23-40 Q0-28 23-40", width=4)
        sector.line("M-12-21 Q0-15 12-21", width=3.4)


def _feather(pen: Pen) -> None:
    pen = pen.at(turn=38)
    pen.shape(
        "M0 34 Q-24 22-22 0 L-13 4 L-22-10 Q-20-36 4-56 Q22-34 21-16 L12-8 L22-7 Q24 20 0 34",
        c.RED,
        4,
    )
    pen.shape("M0 30 Q-14 12-10-8 Q-10-26 3-42 Q12-22 8-6 Q16 12 0 30", c.ORANGE, 0)
    pen.shape("M0 30 Q-9 8 1-20 Q9 8 0 30", c.YELLOW, 0)
    pen.line("M0 4 L0 52", width=4.4)


def _dropping(pen: Pen) -> None:
    """A little heap, under the bat that left it."""
    pen.box(0, 35, (62, 21), 10.5, c.BROWN, 4)
    pen.box(0, 20, (42, 18), 9, c.BROWN, 4)
    pen.shape("M-10 12 Q-10 3 3-3 Q14 6 10 12 Z", c.BROWN, 4)
    pen.line("M-21 35 L-10 35 M-11 20 L-5 20", c.WOOD, 4.5)
    for side in pen.sides():
        side.shape("M0-30 Q16-28 22-44 Q44-40 48-14 Q38-22 31-11 Q22-21 14-11 L0-18 Z", c.COAL, 3)
        side.shape("M2-34 L10-46 L11-28 Z", INK, 3)
    pen.dot(0, -24, 13.5, INK)
    for side in pen.sides():
        side.dot(5.4, -26, 3.6, c.YELLOW)


def _mushroom(pen: Pen) -> None:
    pen.shape("M-12 0 Q-14 20-19 33 Q-16 43 0 43 Q16 43 19 33 Q14 20 12 0 Z", WHITE, 4)
    pen.shape("M-44 4 C-42-54 42-54 44 4 Q42 13 0 13 Q-42 13-44 4", c.RED, 4)
    for x, y, radius in ((-23, -7, 7.5), (-4, -24, 7), (22, -10, 8.5), (0, 0, 5)):
        pen.dot(x, y, radius, WHITE)


def _orchid(pen: Pen) -> None:
    for turn in (0, 142, -142):
        pen.at(turn=turn).shape("M0 0 C-24-20-12-38 0-47 C12-38 24-20 0 0", c.MAGENTA, 3.6)
    for side in pen.sides():
        side.shape("M0 0 C10-34 44-28 46-8 C44 12 18 20 0 0", c.PINK, 3.6)
        side.line("M12-4 L30-8", c.ROSE, 5)
    pen.shape("M-11 2 Q-16 22 0 28 Q16 22 11 2 Z", WHITE, 3)
    pen.dot(0, 0, 9, c.YELLOW, 3)


def _venom(pen: Pen) -> None:
    pen.line("M32-24 L42-21 L47-26 M42-21 L45-14", c.RED, 3.4)
    pen.rope(
        "M38 28 Q24 40-16 36 C-44 32-40 10-12 12 C26 14 22-6 0-8 C-24-12-18-32 4-30", c.LIME, 14
    )
    pen.oval(14, -29, 20, 14, c.LIME, 3.6)
    pen.dot(14, -33, 4, INK)
    pen.line("M-18 32 L-19 39 M2 34 L2 41 M-20 9 L-18 16 M2 9 L3 16", c.PINE, 4)


def _stone(pen: Pen) -> None:
    pen.shape("M-42 10 L-26-28 L10-38 L38-14 L43 20 L18 38 L-24 36 Z", c.COAL, 4)
    pen.shape("M-24-26 L9-35 L14-10 L-14 0 L-38 9 Z", c.SLATE, 0)
    pen.shape("M14-10 L37-13 L42 20 L18 37 Z", INK, 0)
    pen.star(-12, -16, 15, WHITE, tips=4, waist=0.3)


def _clover(pen: Pen) -> None:
    pen.rope("M0 0 Q0 30 12 45", c.PINE, 4, 2.6)
    for turn in range(45, 360, 90):
        leaf = pen.at(0, -3, turn=turn)
        leaf.shape("M0 0 C-42-32-12-56 0-38 C12-56 42-32 0 0", c.LEAF, 3.6)
        leaf.line("M0-10 L0-26", c.MINT, 3.6)


_ART: dict[Ingredient, Art] = {
    Ingredient.WEB: _web,
    Ingredient.FEATHER: _feather,
    Ingredient.DROPPING: _dropping,
    Ingredient.MUSHROOM: _mushroom,
    Ingredient.ORCHID: _orchid,
    Ingredient.VENOM: _venom,
    Ingredient.STONE: _stone,
    Ingredient.CLOVER: _clover,
}
