"""Where a press takes a pawn (K3-K10). Every move here is undone by another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from games.grid import Cell, Direction
from games.magic_maze.board import (
    BRIDGE,
    RIVER,
    SHORTCUT_EAST_WEST,
    SHORTCUT_NORTH_SOUTH,
    Board,
    Portal,
    Position,
    home,
)
from games.magic_maze.pieces import Pawn


class Way(StrEnum):
    WALK = "walk"
    WADE = "wade"
    """The minotaur, from bridge to bridge."""
    JUMP = "jump"
    SHORTCUT = "shortcut"
    PORTAL = "portal"
    SWIM = "swim"
    BUMP = "bump"
    """A blocked press: the pawn stays where it is."""


@dataclass(frozen=True)
class Stride:
    pawn: Pawn
    direction: Direction
    start: Cell
    end: Cell
    way: Way


def stride(board: Board, position: Position, pawn: Pawn, direction: Direction) -> Stride:
    """What a press does: a move, or a bump."""
    start = position[pawn]
    occupants = {cell: other for other, cell in position.items()}
    found = route(board, pawn, start, direction)
    if found and (blocker := occupants.get(found[0])) and not blocker.is_hero:
        found = jump(board, pawn, start, direction)
    if found is None or found[0] in occupants:
        return Stride(pawn, direction, start, start, Way.BUMP)
    return Stride(pawn, direction, start, *found)


def walk(board: Board, position: Position, leg: Iterable[tuple[Pawn, Direction]]) -> list[Stride]:
    """What these presses do, one after another."""
    strides, now = [], dict(position)
    for pawn, direction in leg:
        strides.append(stride(board, now, pawn, direction))
        now[pawn] = strides[-1].end
    return strides


def legal_moves(board: Board, position: Position) -> Iterator[Stride]:
    for pawn in position:
        for direction in Direction:
            if (found := stride(board, position, pawn, direction)).way is not Way.BUMP:
                yield found


def route(board: Board, pawn: Pawn, start: Cell, direction: Direction) -> tuple[Cell, Way] | None:
    """Where the pawn would arrive with no other pawn on the board."""
    ahead = start.step(direction)
    if pawn is Pawn.MINOTAUR:
        end = _past(board, ahead, direction, RIVER)
        return (end, Way.WADE) if board.mark(end) == BRIDGE else None
    if not pawn.is_hero:
        return (ahead, Way.WALK) if board.mark(ahead) == home(pawn) else None
    if board.is_space(ahead):
        return ahead, Way.WALK
    return _ability(board, pawn, start, direction) if board.rules.abilities else None


def jump(board: Board, pawn: Pawn, start: Cell, direction: Direction) -> tuple[Cell, Way] | None:
    """Where the pawn would land with a creature right in front of it (K7)."""
    end = start.step(direction).step(direction)
    if pawn is Pawn.PRINCE and board.rules.abilities and board.is_space(end):
        return end, Way.JUMP
    return None


def _ability(
    board: Board, pawn: Pawn, start: Cell, direction: Direction
) -> tuple[Cell, Way] | None:
    ahead = start.step(direction)
    if pawn is Pawn.KNIGHT:
        along = SHORTCUT_EAST_WEST if direction.offset[0] else SHORTCUT_NORTH_SOUTH
        end = _past(board, ahead, direction, along)
        if board.is_space(end):
            return end, Way.SHORTCUT
    elif pawn is Pawn.WIZARD:
        if other := board.linked(Portal(start, direction)):
            return other.cell, Way.PORTAL
    elif pawn is Pawn.PRINCESS and board.mark(ahead) == RIVER:
        # The river is one straight line, so bank to bank is always across it.
        end = ahead.step(direction)
        if board.is_space(end) and BRIDGE not in (board.mark(start), board.mark(end)):
            return end, Way.SWIM
    return None


def _past(board: Board, cell: Cell, direction: Direction, mark: str) -> Cell:
    while board.mark(cell) == mark:
        cell = cell.step(direction)
    return cell
