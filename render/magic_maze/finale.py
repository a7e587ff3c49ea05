"""The big pictures laid over the forest when a game ends. Units are pixels."""

import math

from render.magic_maze import colours as c
from render.magic_maze import king, sandglass
from render.magic_maze.king import Mood
from render.magic_maze.layout import HEADER, HEIGHT, WIDTH
from render.pen import INK, WHITE, Colour, Pen

WIN_SIZE = (WIDTH, HEIGHT - HEADER)
LOSS_SIZE = (460, 340)
RATING_SIZE = (416, 150)
RATING_CENTRE = (WIDTH // 2, HEIGHT - 98)
_CONFETTI = (c.PINK, c.YELLOW, c.SKY, c.LIME, WHITE, c.ORANGE)
_RAYS = 16


def win(pen: Pen) -> None:
    pen.box(0, 0, WIN_SIZE, 0, c.BLUE)
    for ray in range(_RAYS):
        pen.at(turn=360 * (ray + 0.5) / _RAYS).shape("M0 0 L-44-440 L44-440 Z", c.WATER, 0)
    pen = pen.at(scale=0.9)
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
