"""The big marble on a tray that has nothing else to show."""

from collections.abc import Callable

from PIL import Image

from games.maze_racers.scene import Banner, Panel, Tray
from render import symbols
from render.maze_racers import colours as c
from render.maze_racers import marble, signs
from render.maze_racers.layout import Grid
from render.maze_racers.sprites import sprite
from render.pen import INK, WHITE, Pen


def draw(frame: Image.Image, panel: Panel, tray: Tray, grid: Grid, banner: Banner | None) -> None:
    bare = not (tray.walls or tray.quadrants or tray.hands) and tray.start is None
    if tray.ball is not None or not (tray.covered or bare):
        return
    art: Callable[[Pen, int], None] = marble.racer
    if banner is Banner.PAUSED:
        art = marble.sleeper
    elif banner is not Banner.COUNT and panel.ready:
        art = _ready
    elif banner is not Banner.COUNT and panel.walls:
        art = _building
    room = min(grid.floor.size)
    size, drop = room * 70 // 100, 0
    if banner in (Banner.COUNT, Banner.PAUSED):
        size, drop = room * 54 // 100, room // 6
    medal = sprite(_medallion, size, art, panel.side, on=INK)
    medal.stamp(frame, grid.floor.x, grid.floor.y + drop)


def _medallion(pen: Pen, art: Callable[[Pen, int], None], side: int) -> None:
    pen.dot(0, 0, 55, WHITE, 1.6)
    pen.dot(0, 0, 51, c.LIVERIES[side].shine)
    art(pen.at(scale=0.8), side)


def _building(pen: Pen, side: int) -> None:
    marble.builder(pen.at(-10, -6, 0.8, turn=-8), side)
    signs.pile(pen.at(26, 28, 0.46), side)


def _ready(pen: Pen, side: int) -> None:
    marble.marble(pen.at(-12, -10, 0.74, turn=-8), side, marble.Mood.JOYFUL)
    symbols.tick(pen.at(22, 22, 0.6))
