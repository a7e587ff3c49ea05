"""Parts of the games' pictures, for a page that lays them out and draws its own clocks."""

from functools import cache

from games.magic_maze import scene as forest_scene
from games.magic_maze.pieces import Ingredient, Pawn
from games.maze_racers.scene import Banner, Panel, Scene
from render import png
from render.magic_maze import frame as forest_frame
from render.magic_maze import icons, ingredients
from render.magic_maze.layout import HEADER, HEIGHT, WIDTH
from render.maze_racers import frame as tray_frame
from render.maze_racers import layout
from render.pen import paint


def forest(scene: forest_scene.Scene) -> bytes:
    """The board without the header."""
    return png.encode(forest_frame.compose(scene).crop((0, HEADER, WIDTH, HEIGHT)))


@cache
def emblem(thing: Pawn | Ingredient) -> bytes:
    if isinstance(thing, Pawn):
        return icons.icon(thing, None)
    size = icons.SIZE
    return png.encode(paint(lambda p: ingredients.ingredient(p, thing), (size, size), size / 110))


def tray(panel: Panel, banner: Banner | None) -> bytes:
    """One side's tray, cut out along its rim."""
    assert panel.tray
    scene = Scene((panel,), banner=banner)
    grid = layout.grid(scene, 0, panel.tray)
    floor, rim = grid.floor, grid.rim
    left, top = floor.left - rim, floor.top - rim
    box = left, top, left + floor.width + 2 * rim, top + floor.height + 2 * rim
    return png.encode(tray_frame.compose(scene).crop(box))
