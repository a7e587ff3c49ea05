"""Cutting idle moves out of a solution. The search is not exact, and a hint must make sense."""

from collections.abc import Iterator

from games.grid import Direction
from games.magic_maze.board import Board, Position
from games.magic_maze.moves import Stride, stride, walk
from games.magic_maze.pieces import Pawn


def trim(
    board: Board,
    position: Position,
    presses: list[tuple[Pawn, Direction]],
    heroes: tuple[Pawn, ...],
) -> list[tuple[Pawn, Direction]]:
    """Those of the presses that it takes to bring these heroes to the same spaces."""
    strides = walk(board, position, presses)
    while shorter := next((s for s in _cuts(strides, heroes) if _works(board, position, s)), None):
        strides = shorter
    return [(step.pawn, step.direction) for step in strides]


def _cuts(strides: list[Stride], heroes: tuple[Pawn, ...]) -> Iterator[list[Stride]]:
    """The strides less one pawn's round trip, or less the last moves of a bystander."""
    for first, step in enumerate(strides):
        own = [i for i in range(first, len(strides)) if strides[i].pawn is step.pawn]
        for last in own:
            if strides[last].end == step.start or (last == own[-1] and step.pawn not in heroes):
                yield [s for i, s in enumerate(strides) if i not in own or i > last]


def _works(board: Board, position: Position, strides: list[Stride]) -> bool:
    now = dict(position)
    for step in strides:
        if stride(board, now, step.pawn, step.direction) != step:
            return False
        now[step.pawn] = step.end
    return True
