"""The guide's cover: the characters of both games. It is RGB, since their palettes differ."""

from games.grid import Direction
from games.magic_maze.pieces import HEROES
from render import png
from render.magic_maze import colours as forest
from render.magic_maze import king, pawns
from render.maze_racers import colours as trays
from render.maze_racers import marble, signs
from render.pen import Pen, paint

_SIZE = (600, 200)


def draw() -> bytes:
    return png.encode(paint(_art, _SIZE).convert("RGB").quantize())


def _art(pen: Pen) -> None:
    pen.box(0, 0, _SIZE, 0, forest.GRASS)
    pen.shape("M44-101 L301-101 L301 101 L4 101 Z", trays.TWILIGHT, 0)
    pen.line("M44-101 L4 101", forest.CREAM, 6)
    king.frog(pen.at(-140, 2, 1.3), king.Mood.HOPEFUL)
    places = ((-254, -46), (-254, 46), (-26, -46), (-38, 46))
    for hero, (x, y) in zip(HEROES, places, strict=True):
        pawns.piece(pen.at(x, y, 0.74), hero)
    signs.flag(pen.at(248, -48, 0.7, turn=10))
    marble.marble(pen.at(104, -28, 0.95), 0, marble.Mood.KEEN, Direction.EAST)
    marble.marble(pen.at(196, 38, 0.95), 1, marble.Mood.JOYFUL)
