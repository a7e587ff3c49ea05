"""Where a drag can take a pawn (K3), as tables that a page can follow without knowing the rules."""

from collections.abc import Iterator

from games.grid import Cell, Direction
from games.magic_maze.board import Board, home
from games.magic_maze.moves import Stride, jump, route
from games.magic_maze.pieces import Pawn
from games.magic_maze.scene import Scene


def strides(board: Board) -> Iterator[Stride]:
    """Every step on the empty board, and every jump that a creature in the way would allow."""
    for pawn in board.pawns:
        ground = board.cells() if pawn.is_hero else board.cells(home(pawn))
        for cell in filter(board.is_space, ground):
            for way in Direction:
                found = route(board, pawn, cell, way), jump(board, pawn, cell, way)
                yield from (Stride(pawn, way, cell, *each) for each in found if each)


def halts(scene: Scene) -> dict[Pawn, list[Cell]]:
    """For each hero, the cells on which a slide ends: a mission is done, or the glass flips."""
    board, position = scene.board, dict(scene.pawns)
    token = [scene.sand.token] if scene.sand and scene.sand.after_flip is not None else []
    found = {pawn: list(token) for pawn in position if pawn.is_hero}
    for mission in scene.wanted:
        for hero in found.keys() & mission.heroes:
            partners = [position[each] for each in mission.heroes if each is not hero]
            beside = [cell.step(way) for cell in partners for way in Direction]
            found[hero] += beside or board.sources_of(mission.ingredient)
    return found
