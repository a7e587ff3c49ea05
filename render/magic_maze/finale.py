"""The big pictures laid over the forest when a game ends. Units are pixels."""

import math

from games.magic_maze.pieces import Ingredient
from games.magic_maze.scene import Prize
from render.magic_maze import cauldron, ingredients, king, sandglass
from render.magic_maze import colours as c
from render.magic_maze.king import Mood
from render.magic_maze.layout import HEADER, HEIGHT, WIDTH
from render.pen import INK, WHITE, Colour, Pen

WIN_SIZE = (WIDTH, HEIGHT - HEADER)
LOSS_SIZE = (460, 340)
RATING_SIZE = (416, 150)
RATING_CENTRE = (WIDTH // 2, HEIGHT - 98)
_CONFETTI = (c.PINK, c.YELLOW, c.SKY, c.LIME, WHITE, c.ORANGE)
_RAYS = 16
_SKIES = {
    Prize.INGREDIENTS: (c.PINE, c.LEAF),
    Prize.CAULDRON: (c.PURPLE, c.VIOLET),
    Prize.POTION: (c.PURPLE, c.VIOLET),
    Prize.KING: (c.BLUE, c.WATER),
}


def win(pen: Pen, prize: Prize, gathered: tuple[Ingredient, ...]) -> None:
    ground, light = _SKIES[prize]
    pen.box(0, 0, WIN_SIZE, 0, ground)
    for ray in range(_RAYS):
        pen.at(turn=360 * (ray + 0.5) / _RAYS).shape("M0 0 L-44-440 L44-440 Z", light, 0)
    if prize is Prize.KING:
        _king(pen.at(scale=0.9))
    elif prize is Prize.POTION:
        _potion(pen)
    elif prize is Prize.CAULDRON:
        _brewing(pen, gathered)
    else:
        _found(pen, gathered)


def _found(pen: Pen, gathered: tuple[Ingredient, ...]) -> None:
    """A goal of flips gathers nothing, and shows its sandglass."""
    medal, shown = pen.at(0, -62), gathered[:4]
    medal.star(0, 0, 214, c.GOLD, 6, tips=_RAYS, waist=0.86)
    medal.dot(0, 0, 164, c.CREAM, 5)
    if not shown:
        sandglass.sandglass(medal.at(scale=2.4), 1)
    for index, each in enumerate(shown):
        scale = 2.8 / len(shown) ** 0.9
        across = (index - (len(shown) - 1) / 2) * 100 * scale
        ingredients.ingredient(medal.at(across, 0, scale), each)


def _brewing(pen: Pen, gathered: tuple[Ingredient, ...]) -> None:
    for index, each in enumerate(gathered):
        along = index - (len(gathered) - 1) / 2
        bubble = pen.at(132 * along, -222 + 22 * along**2)
        bubble.dot(0, 0, 58, c.CREAM, 5)
        ingredients.ingredient(bubble.at(scale=0.9, turn=10 * along), each)
    _pot(pen.at(0, -4, 2.5), cauldron.LEVELS // 2)


def _potion(pen: Pen) -> None:
    for x, y, radius in ((-150, -150, 26), (-84, -196, 18), (-60, -136, 13), (-170, -226, 12)):
        pen.dot(x, y, radius, c.LIME, 4)
    _pot(pen.at(-108, 50, 3.1), cauldron.LEVELS)
    pen.oval(168, 188, 112, 20, c.WATER, 4)
    king.frog(pen.at(168, 96, 2.1), Mood.HOPEFUL)


def _pot(pen: Pen, level: int) -> None:
    cauldron.froth(pen)
    cauldron.cauldron(pen, level)


def _king(pen: Pen) -> None:
    pen.star(0, 0, 268, c.GOLD, 6, tips=_RAYS, waist=0.86)
    for ray in range(_RAYS):
        pen.at(turn=360 * ray / _RAYS).shape("M0 0 L-22-236 L0-260 L22-236 Z", c.YELLOW, 0)
    king.king(pen.at(0, -4, 3.5))
    pen.shape(
        "M-150 160 L-214 166 L-192 192 L-208 222 L-140 212 Z"
        " M150 160 L214 166 L192 192 L208 222 L140 212 Z",
        c.WINE,
        5,
    )
    pen.shape("M-160 146 Q0 178 160 146 L160 202 Q0 234-160 202 Z", c.RED, 5)
    for x, y in ((-112, 183), (-56, 189), (0, 191), (56, 189), (112, 183)):
        pen.star(x, y, 20, c.YELLOW)
    for piece in range(22):
        turn = math.tau * (piece + 0.5) / 22
        reach = 296 + 34 * (piece % 3 + 1) * math.sin(2 * turn) ** 2
        flake = pen.at(reach * math.sin(turn), reach * math.cos(turn), turn=piece * 53)
        if piece % 2:
            flake.box(0, 0, (30, 15), 2, _CONFETTI[piece // 2 % len(_CONFETTI)], 3)
        else:
            flake.star(0, 0, 20, _CONFETTI[piece // 2 % len(_CONFETTI) - 2], 3)
    for side, colour in zip(pen.sides(), (c.PINK, c.LIME), strict=True):
        _balloon(side.at(262, -240, turn=14), colour)


def rating(pen: Pen, stars: int) -> None:
    """Three sockets on a plaque. It hides the ribbon's own stars, which could be miscounted."""
    pen.box(0, 0, (RATING_SIZE[0] - 8, RATING_SIZE[1] - 8), 40, WHITE, 5)
    pen.box(0, 0, (RATING_SIZE[0] - 26, RATING_SIZE[1] - 26), 32, c.NAVY)
    for index in range(3):
        star = pen.at(120 * (index - 1), 5)
        if index < stars:
            star.star(0, 0, 58, c.GOLD, 5)
            star.star(0, 0, 38, c.YELLOW)
        else:
            star.star(0, 0, 52, c.STEEL)
            star.star(0, 0, 42, INK)


def loss(pen: Pen) -> None:
    pen.box(0, 0, (LOSS_SIZE[0] - 8, LOSS_SIZE[1] - 8), 44, c.SILVER, 6)
    pen.box(0, 0, (LOSS_SIZE[0] - 32, LOSS_SIZE[1] - 32), 33, c.SLATE)
    for x, y in ((-186, -96), (-150, -132), (-190, -30), (40, -124), (196, -126), (58, -56)):
        pen.at(x, y).line("M4-10 L-4 10", c.FOAM, 5)
    pen.oval(-66, 124, 134, 20, c.WATER, 0)
    king.frog(pen.at(-66, 6, 2.5), Mood.SAD)
    sandglass.sandglass(pen.at(136, 26, 1.9), 0)


def _balloon(pen: Pen, colour: Colour) -> None:
    pen.line("M0 52 Q-12 74 0 92 Q10 108 0 124", WHITE, 3)
    pen.shape("M0 46 L8 58 L-8 58 Z", colour, 3)
    pen.oval(0, 0, 40, 48, colour, 4)
    pen.line("M-24-8 Q-22-26-10-32", WHITE, 6)
