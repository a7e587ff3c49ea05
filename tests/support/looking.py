"""Scenes to draw, and ways to look at them."""

from io import BytesIO

from PIL import Image, ImageChops

from games.grid import Cell, Direction
from games.magic_maze.board import Board, Portal
from games.magic_maze.missions import Mission
from games.magic_maze.pieces import Ingredient, Pawn
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.scene import Progress, Sand, Scene
from render.magic_maze.frame import draw

PHONE = 300
at = Cell.parse


def board(text, rules=RuleSet.D, **fields):
    rows = tuple(row.replace(" ", "") for row in text.strip().splitlines())
    return Board("Test", rules, rows, **fields)


BOARD = board(
    """
    3 . . . ~ . . . 4
    . # g . = . d d .
    . # g . ~ . # | .
    . . . . ~ . . . .
    m . # . ~ . # . o
    . . # . ~ . - . .
    . u u . = . # . .
    . # . . ~ . . # .
    2 . w . ~ . f b 1
    """,
    portals=((Portal(at("a4"), Direction.WEST), Portal(at("i6"), Direction.EAST)),),
)
SAND = Sand(left=200, length=300, after_flip=100, token=at("i9"))
SCENE = Scene(
    BOARD,
    pawns=((Pawn.PRINCE, at("d4")), (Pawn.KNIGHT, at("h4"))),
    missions=((Mission.parse("prince collects orchid"), Progress.OPEN),),
    cards_left=2,
    cauldron=(Ingredient.WEB,),
    sand=SAND,
)


def opened(data):
    return Image.open(BytesIO(data))


def on_a_phone(scene):
    return shrunk(draw(scene))


def shrunk(data):
    """The picture at its worst: 300 px wide, in greyscale."""
    image = opened(data).convert("L")
    return image.resize((PHONE, image.height * PHONE // image.width), Image.Resampling.LANCZOS)


def difference(first, second):
    """How many pixels of two grey images are plainly not the same."""
    return sum(ImageChops.difference(first, second).histogram()[40:])
