"""The map of the learning path. A cell is 100 units."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from games.grid import Cell
from games.magic_maze import path
from games.magic_maze.journey import KING, PLACES, SIDE, START, Journey
from render import glyphs, png, symbols
from render.magic_maze import colours as c
from render.magic_maze import king, terrain
from render.pen import INK, WHITE, Pen, paint

MARGIN = 0.2
"""In cells."""
UNITS = round(100 * (SIDE + 2 * MARGIN))
_PIXELS = 620
_CONFETTI = (c.GOLD, c.PINK, c.SKY, c.LIME, WHITE)


@lru_cache(maxsize=16)
def draw(journey: Journey) -> bytes:
    image = paint(lambda pen: art(pen, journey), (_PIXELS, _PIXELS), _PIXELS / UNITS)
    return png.encode(c.PALETTE.convert(image))


def art(pen: Pen, journey: Journey) -> None:
    pen.box(0, 0, (UNITS + 2, UNITS + 2), 0, c.GRASS)
    _trees(pen)
    stops = list(PLACES)
    pen.rope(_way(stops), c.SOIL, 22, 2.4)
    pen.line(_way(stops[: stops.index(journey.here) + 1]), c.YELLOW, 12)
    for step in path.STEPS:
        _step(_at(pen, step), step, journey.stars(step), here=step == journey.here)
    _pond(_at(pen, START))
    _throne(_at(pen, KING), cured=journey.complete)
    _beyond(_at(pen, path.BEYOND), reached=journey.complete)
    if journey.complete:
        _confetti(pen)
    else:
        king.frog(_at(pen, journey.here).at(-30, -30, 0.52), king.Mood.HOPEFUL)


def _middle(cell: Cell) -> tuple[int, int]:
    return 100 * cell.x - 50 * (SIDE - 1), 100 * cell.y - 50 * (SIDE - 1) - 6


def _at(pen: Pen, stop: str) -> Pen:
    return pen.at(*_middle(PLACES[stop]))


def _way(stops: list[str]) -> str:
    points = [_middle(PLACES[stop]) for stop in stops]
    parts = ["M{} {}".format(*points[0])]
    for (x, y), (to_x, to_y) in pairwise(points):
        out = x + (68 if x > 0 else -68)
        parts.append(f"L{to_x} {y}" if y == to_y else f"C{out} {y} {out} {to_y} {x} {to_y}")
    return " ".join(parts)


def _trees(pen: Pen) -> None:
    for row in range(SIDE + 1):
        for column in range(SIDE - 1):
            kind = (3 * row + 2 * column) % terrain.TREES
            terrain.tree(pen.at(100 * column - 150, 100 * row - 254, 0.46), kind)


def _step(pen: Pen, step: str, stars: int | None, *, here: bool) -> None:
    kind, _, number = step.partition("-")
    lit = here or stars is not None
    if here:
        pen.dot(0, 0, 44, WHITE, 3)
    if kind == "challenge":
        pen.star(0, 0, 38, c.PURPLE if lit else c.SLATE, 3.4, tips=10, waist=0.82)
        glyphs.write(pen, number, 32, WHITE)
    elif number:
        pen.dot(0, 0, 29, c.CREAM if lit else c.STEEL, 3.4)
        glyphs.write(pen, number, 27, INK)
    else:
        pen.box(0, 0, (68, 64), 14, c.ORANGE if lit else c.SLATE, 3.4)
        glyphs.write(pen, step, 38, WHITE)
    if stars:
        for place in range(3):
            colour = c.GOLD if place < stars else c.DEEP_FOREST
            pen.star(24 * (place - 1), 38 if place == 1 else 33, 14, colour, 2.6)
    elif stars is not None:
        symbols.tick(pen.at(0, 34, 0.28))


def _pond(pen: Pen) -> None:
    pen.oval(0, 2, 40, 30, c.WATER)
    pen.oval(-8, 4, 18, 11, c.LEAF, 2.4)
    pen.star(-6, -1, 10, c.ROSE, 2, tips=6, waist=0.6)


def _throne(pen: Pen, *, cured: bool) -> None:
    pen.dot(0, 0, 46 if cured else 38, c.GOLD if cured else c.SLATE, 3.4)
    if cured:
        king.king(pen.at(0, 0, 0.9))
    else:
        pen.shape("M-22 16 L-26-14 L-11 0 L0-20 L11 0 L26-14 L22 16 Z", c.GOLD)


def _beyond(pen: Pen, *, reached: bool) -> None:
    pen.dot(0, 0, 38, c.TEAL if reached else c.SLATE, 3.4)
    pen.line("M0 0 C34-40 34 40 0 0 C-34-40-34 40 0 0", WHITE, 7)


def _confetti(pen: Pen) -> None:
    rng, reach = Random(0), UNITS / 2
    for number in range(70):
        scrap = pen.at(rng.uniform(-reach, reach), 100 * (number % SIDE) - 256, turn=number * 47)
        scrap.box(0, rng.uniform(-8, 8), (11, 6), 1, _CONFETTI[number // SIDE % len(_CONFETTI)])
