"""What lies under the pieces. `px` is the pixels to a cell."""

from io import BytesIO

from PIL import Image

from games.magic_maze.board import Board
from games.magic_maze.journey import Journey
from games.magic_maze.pieces import Ingredient
from games.magic_maze.scene import Prize
from render.magic_maze import colours, finale
from render.magic_maze import journey as path_map
from render.magic_maze.backdrop import paint_board
from render.magic_maze.layout import Grid as ForestGrid
from render.maze_racers.backdrop import Body, empty_tray
from render.maze_racers.layout import Box, Grid
from render.pen import Art, paint

RIM = 0.28
"""Of a tray, in cells."""
_TRAY_CELL = 50
_MOST_PIXELS = 1_400


def margin(board: Board) -> float:
    """Round the forest, in cells. Portals stand outside it."""
    return 0.5 if board.portals else 0.125


def forest(board: Board, px: int) -> bytes:
    px = min(px, _MOST_PIXELS // max(board.width, board.height) // 8 * 8)
    edge = round(px * margin(board))
    size = board.width * px + 2 * edge, board.height * px + 2 * edge
    image = Image.new("RGB", size, colours.DEEP_FOREST)
    paint_board(image, board, ForestGrid(edge, edge, px))
    return _small(colours.PALETTE.convert(image))


def journey(so_far: Journey, px: int) -> bytes:
    size = path_map.UNITS, path_map.UNITS
    return picture(lambda pen: path_map.art(pen, so_far), size, min(px, 192) / 100)


def ending(prize: Prize | None, gathered: tuple[Ingredient, ...], px: int) -> bytes:
    """With no prize, the game is lost."""
    scale = 1 if px < 96 else 1.4
    if prize is None:
        return picture(finale.loss, finale.LOSS_SIZE, scale)
    return picture(lambda pen: finale.win(pen, prize, gathered), finale.WIN_SIZE, scale)


def tray(width: int, height: int, builder: int, covered: bool, night: bool, px: int) -> bytes:
    floor, rim = Box(0, 0, width * _TRAY_CELL, height * _TRAY_CELL), round(RIM * _TRAY_CELL)
    body = Body(Grid(floor, _TRAY_CELL, rim, labelled=False), builder, covered)
    size = floor.width + 2 * rim, floor.height + 2 * rim
    scale = min(px / _TRAY_CELL, _MOST_PIXELS / max(size))
    return picture(lambda pen: empty_tray(pen, body, night), size, scale)


def picture(art: Art, units: tuple[int, int], scale: float) -> bytes:
    size = round(units[0] * scale), round(units[1] * scale)
    return _small(paint(art, size, scale).quantize(128, Image.Quantize.FASTOCTREE))


def _small(image: Image.Image) -> bytes:
    """A phone fetches each picture once, so bytes count for more than the time to encode them."""
    out = BytesIO()
    image.save(out, "PNG", optimize=True)
    return out.getvalue()
