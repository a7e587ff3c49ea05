"""All that never changes during a game, drawn once for each board."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PIL import Image

from games.grid import Cell, Direction
from games.magic_maze.board import (
    BRIDGE,
    FOREST,
    INGREDIENTS,
    PATH,
    RIVER,
    SHORTCUT_EAST_WEST,
    TIME_SPACES,
    ZONES,
    Board,
    Portal,
)
from render import glyphs
from render.magic_maze import colours as c
from render.magic_maze import ingredients, layout, portals, terrain
from render.magic_maze.layout import HEADER, HEIGHT, WIDTH, Grid
from render.pen import INK, Pen, paint

_SMALL_BOARD = 49
"""In cells."""


@lru_cache(maxsize=32)
def backdrop(board: Board) -> Image.Image:
    """A palette image that is shared: copy it before drawing."""
    grid = layout.grid(board)
    image = Image.new("RGB", (WIDTH, HEIGHT), c.DEEP_FOREST)
    _surroundings(image, board, grid)
    paint_board(image, board, grid)
    _coordinates(image, board, grid)
    image.paste(c.NAVY, (0, 0, WIDTH, HEADER))
    image.paste(INK, (0, HEADER - 3, WIDTH, HEADER))
    return c.PALETTE.convert(image)


def paint_board(image: Image.Image, board: Board, grid: Grid) -> None:
    image.paste(c.GRASS, (grid.left, grid.top, *grid.corner(Cell(board.width, board.height))))
    for cell in board.cells():
        _cell(image, board, grid, cell)
    for number, pair in enumerate(board.portals):
        for portal in pair:
            _portal(image, board, grid, portal, number)


def _surroundings(image: Image.Image, board: Board, grid: Grid) -> None:
    """Dim trees all round the board, and the river flowing in and out."""
    size = grid.cell
    columns = range(-(grid.left // size) - 1, (WIDTH - grid.left) // size + 1)
    rows = range(-((grid.top - HEADER) // size) - 1, (HEIGHT - grid.top) // size + 1)
    across = _flows_across(board)
    for cell in (Cell(x, y) for y in rows for x in columns):
        nearest = Cell(min(max(cell.x, 0), board.width - 1), min(max(cell.y, 0), board.height - 1))
        if cell == nearest:
            continue
        in_line = cell.y == nearest.y if across else cell.x == nearest.x
        if in_line and board.mark(nearest) in (RIVER, BRIDGE):
            _put(image, grid.centre(cell), size, water, across)
        elif _mostly_in_view(grid, cell):
            _put(image, grid.centre(cell), size, terrain.far_tree)


def _mostly_in_view(grid: Grid, cell: Cell) -> bool:
    x, y = grid.centre(cell)
    return min(x, WIDTH - x, y - HEADER, HEIGHT - y) > grid.cell / 4


def _cell(image: Image.Image, board: Board, grid: Grid, cell: Cell) -> None:
    def put(art: Callable[..., None], *details: Hashable, scale: float = 1) -> None:
        _put(image, grid.centre(cell), 2 * round(grid.cell * scale / 2), art, *details)

    mark = board.mark(cell)
    joined = tuple(way for way in Direction if board.is_space(cell.step(way)))
    if mark == FOREST:
        put(terrain.tree, _tree(board, cell))
    elif mark in (RIVER, BRIDGE):
        across = _flows_across(board)
        put(water, across)
        if mark == BRIDGE:
            put(_bridge, across, joined)
    elif not board.is_space(cell):
        put(_shortcut, mark == SHORTCUT_EAST_WEST)
    else:
        put(terrain.soil, joined)
        if mark in ZONES.values():
            put(terrain.zone, mark)
            return
        put(terrain.path)
        if mark in INGREDIENTS:
            put(ingredients.ingredient, INGREDIENTS[mark], scale=0.82)
        elif mark in TIME_SPACES:
            put(terrain.time_space, mark)
        elif (cell.x * 3 + cell.y * cell.y) % 5 == 0:
            put(terrain.pebbles)


def _tree(board: Board, cell: Cell) -> int:
    """Repeats within a row compress to nothing, so a large board has one kind of tree a row."""
    if board.width * board.height > _SMALL_BOARD:
        return cell.y * 2 % terrain.TREES
    return (cell.x * 2 + cell.y * 3 + cell.x * cell.y // 2) % terrain.TREES


def _portal(image: Image.Image, board: Board, grid: Grid, portal: Portal, pair: int) -> None:
    if board.mark(portal.cell) in (PATH, BRIDGE, *ZONES.values()):
        _put(image, grid.centre(portal.cell), grid.cell, portals.doorstep, pair, portal.outward)
    dx, dy = portal.outward.offset
    at = grid.centre(portal.cell, 0.67 * dx, 0.67 * dy)
    _put(image, at, round(min(grid.cell * 0.66, 72)), portals.gate, pair, spill=1.2)


def _coordinates(image: Image.Image, board: Board, grid: Grid) -> None:
    """North and west of the board, or on the far side where a gate is in the way."""
    gates = {portal for pair in board.portals for portal in pair}
    beside = 0.5 + 12 / grid.cell
    labels = [
        (chr(ord("a") + x), Cell(x, 0), Cell(x, board.height - 1), Direction.NORTH)
        for x in range(board.width)
    ] + [
        (str(y + 1), Cell(0, y), Cell(board.width - 1, y), Direction.WEST)
        for y in range(board.height)
    ]
    for text, near, far, side in labels:
        for cell, outward in ((near, side), (far, side.opposite)):
            if Portal(cell, outward) not in gates:
                dx, dy = outward.offset
                _put(image, grid.centre(cell, beside * dx, beside * dy), 32, _label, text)
                break


def _flows_across(board: Board) -> bool:
    """Whether the river runs east-west."""
    wet = list(board.cells(RIVER + BRIDGE))
    if len(wet) == 1:
        banks = (wet[0].step(way) for way in (Direction.NORTH, Direction.SOUTH))
        return all(map(board.is_space, banks))
    return len({cell.y for cell in wet}) == 1


def water(pen: Pen, across: bool) -> None:
    terrain.river(pen.at(turn=90 * across))
    terrain.waves(pen)


def _bridge(pen: Pen, across: bool, joined: tuple[Direction, ...]) -> None:
    if across:
        turned = {Direction.EAST: Direction.NORTH, Direction.WEST: Direction.SOUTH}
        joined = tuple(turned[way] for way in joined if way in turned)
    terrain.bridge(pen.at(turn=90 * across), joined)


def _shortcut(pen: Pen, across: bool) -> None:
    terrain.shortcut(pen.at(turn=90 * across))


def _label(pen: Pen, text: str) -> None:
    pen.dot(0, 0, 36, c.DEEP_FOREST)
    glyphs.write(pen, text, 46 if text.isdigit() else 54, c.MINT)


def _put(
    image: Image.Image,
    at: tuple[float, float],
    size: int,
    art: Callable[..., None],
    *details: Hashable,
    spill: float = 1,
) -> None:
    tile = _tile(art, size, round(size * spill), details)
    image.paste(tile, (round(at[0]) - tile.width // 2, round(at[1]) - tile.height // 2), tile)


_SMOOTH = {ingredients.ingredient, terrain.time_space, portals.gate, portals.doorstep, _label}


@lru_cache(maxsize=256)
def _tile(
    art: Callable[..., None], size: int, side: int, details: tuple[Hashable, ...]
) -> Image.Image:
    return paint(lambda pen: art(pen, *details), (side, side), size / 100, smooth=art in _SMOOTH)
