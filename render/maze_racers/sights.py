"""Marks on the rim that lead the eye to one's own cursor or ball."""

from PIL import Image

from games.grid import Cell
from games.maze_racers.scene import Tool, Tray
from render import glyphs
from render.maze_racers import colours as c
from render.maze_racers.layout import Grid
from render.maze_racers.sprites import sprite
from render.pen import INK, Pen


def draw(frame: Image.Image, tray: Tray, grid: Grid) -> None:
    if not grid.labelled:
        return
    if tray.ball is not None:
        _cell(frame, tray.ball, grid)
    for hand in tray.hands:
        if hand.own and hand.tool is Tool.PEN:
            _pointers(frame, *grid.post(*hand.at), grid)
        elif hand.own:
            _cell(frame, hand.at, grid)


def _cell(frame: Image.Image, cell: Cell, grid: Grid) -> None:
    name = str(cell)
    sprite(_label, 30, name[0], on=INK).stamp(frame, *grid.column_label(cell.x))
    sprite(_label, 30, name[1:], on=INK).stamp(frame, *grid.row_label(cell.y))
    _pointers(frame, *grid.centre(cell), grid)


def _pointers(frame: Image.Image, x: float, y: float, grid: Grid) -> None:
    floor, out = grid.floor, grid.rim / 2 + 2
    sprite(_pointer, 26, 0, on=INK).stamp(frame, x, floor.top + floor.height + out)
    sprite(_pointer, 26, -90, on=INK).stamp(frame, floor.left + floor.width + out, y)


def _pointer(pen: Pen, turn: int) -> None:
    pen.at(turn=turn).shape("M0-38 L46 32 L-46 32 Z", c.YELLOW, 10)


def _label(pen: Pen, text: str) -> None:
    pen.dot(0, 0, 50, c.YELLOW, 7)
    glyphs.write(pen, text, 64 if len(text) == 1 else 52, INK)
