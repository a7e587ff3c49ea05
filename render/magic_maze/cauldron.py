"""The cauldron, whose potion rises as the cards are done."""

import math

from games.magic_maze.scene import Scene
from render.magic_maze import colours as c
from render.pen import INK, Pen

LEVELS = 6
_PORTHOLE = 23
_USUAL_CARD = 3.5
"""A scene does not say how many missions the hidden cards hold."""


def level(scene: Scene) -> int:
    """From 0, empty, to `LEVELS`, which only a finished potion reaches."""
    held = len(scene.cauldron)
    if not held:
        return 0
    if not scene.cards_left:
        return LEVELS
    share = held / (held + _USUAL_CARD * scene.cards_left)
    return min(LEVELS - 1, max(1, round(share * LEVELS)))


def cauldron(pen: Pen, level: int) -> None:
    """Once there is some, the potion shows through a porthole in the belly."""
    for side in pen.sides():
        side.rope("M24 34 L31 46", c.SLATE, 7, 3)
        side.at(45, -6).ring(8, c.GOLD, 4)
    pen.shape("M-34-24 C-62 6-42 42 0 42 C42 42 62 6 34-24 Z", c.SLATE, 4)
    pen.line("M-33-8 Q-39 4-35 16", c.STEEL, 4)
    if level:
        porthole = pen.at(0, 8)
        porthole.dot(0, 0, _PORTHOLE + 4, c.GOLD, 3)
        porthole.dot(0, 0, _PORTHOLE, INK)
        porthole.shape(_potion(level / LEVELS), c.LIME, 0)
    else:
        pen.star(0, 8, 19, c.GOLD, 2.6)
    pen.box(0, -26, (86, 13), 6.5, c.STEEL, 4)
    pen.shape(
        "M-20 50 Q-25 42-16 36 L-10 42 Q-8 36 0 32 Q8 36 10 42 L16 36 Q25 42 20 50 Z", c.ORANGE, 2.6
    )
    pen.shape("M-7 49 Q-6 43 0 40 Q6 43 7 49", c.YELLOW, 0)


def _potion(share: float) -> str:
    spread = math.acos(1 - 2 * share)
    turns = (spread * step / 12 for step in range(-12, 13))
    reach = _PORTHOLE - 1
    return "M" + " ".join(f"{reach * math.sin(t):.1f} {reach * math.cos(t):.1f}" for t in turns)


def froth(pen: Pen) -> None:
    for x, y, radius in ((-26, -32, 11), (26, -32, 11), (-9, -35, 13), (10, -34, 12)):
        pen.dot(x, y, radius, c.LIME, 3)
