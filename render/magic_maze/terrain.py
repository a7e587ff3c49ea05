"""The art of single cells. Each fills 100 units; water and shortcuts are drawn running north."""

from collections.abc import Collection

from games.grid import Direction
from games.magic_maze.board import ZONES
from render import glyphs
from render.magic_maze import colours as c
from render.pen import INK, WHITE, Pen
from render.symbols import facing

TREES = 7
"""How many kinds of tree there are."""
_SLAB = (90, 90)


def tree(pen: Pen, kind: int) -> None:
    pen.oval(0, 40, 30, 7, c.DEEP_LEAF, 0)
    pen.box(0, 29, (14, 26), 3, c.DARK_BROWN)
    if kind in (0, 1, 5):
        pen = pen.at(0, 7, 0.82) if kind == 1 else pen
        pen.shape(
            "M0-46 L22-18 L13-18 L33 6 L21 6 L42 29 Q0 37-42 29 L-21 6 L-33 6 L-13-18 L-22-18 Z",
            c.PINE,
            3.4,
            c.DEEP_FOREST,
        )
        pen.shape("M0-40 L-15-21 L-2-23 Z M-9-15 L-25 3 L-4 0 Z M-17 9 L-33 27 L-8 25 Z", c.LEAF, 0)
        if kind == 1:
            _daisy(pen.at(-42, -26))
        return
    pen.shape(
        "M0 25 C-14 34-34 28-33 14 C-52 6-44-20-28-19 C-30-42-6-50 4-38 C20-48 36-32 31-18"
        " C48-14 50 10 33 14 C32 30 12 33 0 25",
        c.LEAF if kind in (2, 6) else c.PINE,
        3.4,
        c.DEEP_FOREST,
    )
    if kind in (2, 6):
        pen.line("M-19-20 Q-16-33-5-30 M-33 0 Q-33-8-26-9", c.LIME, 5)
        pen.line("M4 8 Q13 15 21 6", c.PINE, 5)
        if kind == 6:
            _daisy(pen.at(32, 37, 0.8))
        return
    pen.shape("M-22-14 C-28-38-6-42 2-31 C18-42 30-28 22-15 Q12-4 2-12 Q-12-2-22-14", c.LEAF, 0)
    if kind == 3:
        for x, y in ((-22, 6), (4, 12), (26, -1)):
            pen.dot(x, y, 4.6, c.CORAL)


def _daisy(pen: Pen) -> None:
    for turn in range(0, 360, 72):
        pen.at(turn=turn).dot(0, -5.5, 4, c.MINT)
    pen.dot(0, 0, 3.4, c.GOLD)


def far_tree(pen: Pen) -> None:
    """Beyond the board's edge, where trees must not draw the eye."""
    pen.shape(
        "M0-42 L20-14 L11-14 L32 26 L5 26 L5 38 L-5 38 L-5 26 L-32 26 L-11-14 L-20-14",
        c.DEEP_LEAF,
        0,
    )


def soil(pen: Pen, joined: Collection[Direction]) -> None:
    """The bed of a space, square on the sides where the path goes on."""
    pen.box(0, 0, (102, 102), 18, c.SOIL)
    for direction in joined:
        facing(pen, direction).box(0, -30, (102, 44), 0, c.SOIL)


def path(pen: Pen) -> None:
    pen.box(0, 0, _SLAB, 14, c.PATH)


def pebbles(pen: Pen) -> None:
    pen.oval(-22, 24, 7, 4.4, c.PEBBLE, 0)
    pen.oval(-9, 30, 4, 3, c.PEBBLE, 0)
    pen.oval(24, -24, 5.5, 3.6, c.PEBBLE, 0)


def zone(pen: Pen, mark: str) -> None:
    if mark == ZONES["griffin"]:
        pen.box(0, 0, _SLAB, 14, c.YELLOW)
        for x, y in ((-19, -17), (19, 19)):
            pen.at(x, y).line("M0 17 L0-17 M-14-10 L0 6 L14-10", c.ORANGE, 6.5)
    elif mark == ZONES["dragon"]:
        pen.box(0, 0, _SLAB, 14, c.SALMON)
        for x, y in ((-20, -30), (20, -30), (0, -6), (-20, 18), (20, 18)):
            pen.at(x, y).line("M-15 0 C-13 19 13 19 15 0", c.RED, 5.5)
    else:
        pen.box(0, 0, _SLAB, 14, c.LILAC)
        for x, y, radius in ((-17, -16, 22), (20, 20, 19)):
            pen.star(x, y, radius, c.VIOLET)
        for x, y in ((24, -23), (-23, 25)):
            pen.star(x, y, 11, WHITE, tips=4, waist=0.4)


def time_space(pen: Pen, number: str) -> None:
    pen.dot(0, 0, 39, c.NAVY)
    pen.dot(0, 0, 33, WHITE)
    for turn in range(0, 360, 90):
        pen.at(turn=turn).line("M0-33 L0-28", c.NAVY, 5)
    glyphs.write(pen, number, 42, c.NAVY)


def river(pen: Pen) -> None:
    pen.box(0, 0, (102, 102), 0, c.FOAM)
    pen.box(0, 0, (90, 102), 0, c.WATER)


def waves(pen: Pen) -> None:
    for x, y in ((-10, -24), (10, 24)):
        pen.at(x, y).line("M-22 0 Q-11 10 0-2 Q11 10 22 0", c.FOAM, 5)


def bridge(pen: Pen, joined: Collection[Direction]) -> None:
    """It has a rail on each side where no space adjoins."""
    pen.box(0, 0, (102, 80), 0, c.PLANK)
    for x in (-50, -30, -10, 10, 30, 50):
        pen.at(x).line("M0-38 L0 38", c.BROWN, 3)
    for side, direction in ((pen, Direction.NORTH), (pen.at(turn=180), Direction.SOUTH)):
        if direction in joined:
            side.box(0, -45, (90, 12), 0, c.PLANK)
            continue
        side.rope("M-44-37 Q0-46 44-37", c.BROWN, 7, 2.6)
        for x in (-41, 41):
            side.dot(x, -38, 7, c.WOOD, 2.8)


def shortcut(pen: Pen) -> None:
    """Narrow and cobbled, so that nobody takes it for a space."""
    for side in pen.sides():
        for bush in (side.at(34, -26), side.at(34, 24)):
            bush.dot(0, 0, 15, c.PINE)
            bush.dot(1, -3, 8, c.LEAF)
    pen.box(0, 0, (50, 102), 0, INK)
    pen.box(0, 0, (44, 102), 0, c.SLATE)
    for y, split in ((-37.5, -5), (-12.5, 5), (12.5, -5), (37.5, 5)):
        pen.box((split - 22) / 2, y, (18 + split, 20), 5, c.STEEL)
        pen.box((split + 22) / 2, y, (18 - split, 20), 5, c.SILVER if split < 0 else c.STEEL)
