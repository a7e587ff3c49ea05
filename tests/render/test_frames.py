"""What holds for every frame: its size, its bytes, and that any legal scene can be drawn."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import cycle
from random import Random

import pytest

from games.grid import Cell, Direction
from games.magic_maze import catalogue
from games.magic_maze.board import MARKS, Goal, Portal
from games.magic_maze.game import Result
from games.magic_maze.missions import FOUND_ON_BOARD, Mission
from games.magic_maze.moves import legal_moves
from games.magic_maze.pieces import HEROES, Ingredient, Pawn
from games.magic_maze.scene import Progress, Sand, Scene, preview
from render.magic_maze import layout, legend
from render.magic_maze.frame import draw
from tests.support.looking import SCENE, board, opened

SIZE = (600, 730)


def busiest(board):
    """As much as can be on show at once, and more than most boards allow."""
    position = dict(board.starts)
    free = [cell for cell in board.cells() if board.is_space(cell)]
    free = [cell for cell in free if cell not in position.values()]
    position = dict(zip(board.pawns, free, strict=False)) | position
    missions = map(Mission, HEROES, FOUND_ON_BOARD)
    return Scene(
        board,
        tuple(position.items()),
        tuple((mission, Progress.OPEN) for mission in missions),
        cards_left=12,
        cauldron=tuple(Ingredient) * 6,
        sand=Sand(10, 600, 590, Cell(0, 0), warning=10, advances_left=3),
        last=next(legal_moves(board, position), None),
        may_talk=False,
        pointed_pawn=next(iter(position), None),
        pointed_direction=Direction.EAST,
        hint=next(((pawn, Direction.NORTH) for pawn in reversed(position)), None),
    )


def states(board):
    busy = busiest(board)
    ended = [replace(busy, result=result, stars=2) for result in Result]
    return [preview(board), busy, replace(busy, paused=True), *ended]


@pytest.mark.parametrize("key", catalogue.KEYS)
def test_every_state_of_a_built_in_board_has_one_size_and_fits_60_kb(key):
    for scene in states(catalogue.board(key)):
        data = draw(scene)
        assert (opened(data).format, opened(data).size) == ("PNG", SIZE)
        assert len(data) <= 60_000


def jumble():
    rng = Random(1)
    rows = "\n".join("".join(rng.choices(sorted(MARKS), k=13)) for _ in range(13))
    pairs = tuple(
        (Portal(Cell(x, 0), Direction.NORTH), Portal(Cell(12, x), Direction.EAST))
        for x in range(13)
    )
    return board(rows, portals=pairs)


ODD_BOARDS = {
    "one space": board("."),
    "one tree": board("#"),
    "one bridge": board("="),
    "a row": board(".w.=.-.gg1m~o"),
    "a column": board("\n".join(".w.=.|.uu1m~o")),
    "many flips": board("1234", goal=Goal(flips=20)),
    "13 by 13": jumble(),
}


@pytest.mark.parametrize("odd", ODD_BOARDS.values(), ids=ODD_BOARDS)
def test_odd_boards_are_drawn_whole_and_below_the_header(odd):
    for scene in states(odd):
        assert opened(draw(scene)).size == SIZE
    grid = layout.grid(odd)
    right, bottom = grid.corner(Cell(odd.width, odd.height))
    assert 0 < grid.left < right < SIZE[0]
    assert layout.HEADER < grid.top < bottom < SIZE[1]


def test_a_picture_too_busy_for_quick_encoding_is_squeezed_into_60_kb():
    data = draw(busiest(ODD_BOARDS["13 by 13"]))
    quick = BytesIO()
    opened(data).save(quick, "PNG", compress_level=2)
    assert len(data) <= 60_000 < len(quick.getvalue())


def test_small_maps_have_bigger_cells():
    small, full = (layout.grid(catalogue.board(key)).cell for key in ("tutorial-1", "D"))
    assert small > 1.25 * full


def test_a_frame_leaves_no_trace_on_the_next():
    before = draw(SCENE)
    for scene in states(SCENE.board):
        draw(scene)
    assert draw(SCENE) == before


def test_threads_drawing_new_art_give_the_same_bytes_as_one():
    # No other test has cells of this size, so the threads race to fill the caches.
    fresh = board("\n".join(["w.g=d-u.m.#"] * 2))
    cells = cycle(fresh.cells("wm."))
    scenes = [Scene(fresh, ((pawn, next(cells)),)) for pawn in Pawn] * 2
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, scenes)) == [draw(scene) for scene in scenes]


def test_the_legend_has_four_rows_with_room_for_every_pawn():
    width, height = opened(legend.draw()).size
    assert width / (height / 4) == 1 + len(Pawn)
