"""A board as tables for the search, with cells as numbers. Every entry comes from `moves`."""

from collections import deque
from dataclasses import dataclass
from functools import lru_cache

from games.grid import Cell, Direction
from games.magic_maze.board import SPACES, Board, Position, home
from games.magic_maze.missions import Mission
from games.magic_maze.moves import jump, route
from games.magic_maze.pieces import Pawn

Spots = tuple[int, ...]
"""Where some pawns stand, in an order that the holder knows."""
Steps = dict[int, list[tuple[Direction, int, int | None]]]


@dataclass(frozen=True)
class Errand:
    """Get these heroes onto any one of these tuples of spaces."""

    heroes: tuple[Pawn, ...]
    ends: frozenset[Spots]


def number(board: Board, cell: Cell) -> int:
    return cell.y * board.width + cell.x


def spaces(board: Board) -> list[Cell]:
    return list(board.cells("".join(SPACES)))


def visit(board: Board, hero: Pawn, cells: list[Cell]) -> Errand:
    return Errand((hero,), frozenset((number(board, cell),) for cell in cells))


def token_errands(board: Board, position: Position, token: Cell | None) -> list[Errand]:
    """Any one of these brings a flip nearer."""
    heroes = [pawn for pawn in position if pawn.is_hero]
    if sitter := next((hero for hero in heroes if position[hero] == token), None):
        # The token arrived under this hero, who has to step off before anyone can step on (K22).
        return [visit(board, sitter, [cell for cell in spaces(board) if cell != token])]
    return [visit(board, hero, [token]) for hero in heroes] if token else []


@lru_cache(maxsize=256)
def errand_for(board: Board, mission: Mission) -> Errand:
    if not mission.partner:
        ends = [cell for cell in spaces(board) if board.satisfies(mission, {mission.hero: cell})]
        return visit(board, mission.hero, ends)
    pairs = frozenset(
        (number(board, cell), number(board, beside))
        for cell in spaces(board)
        for beside in map(cell.step, Direction)
        if board.is_space(beside)
    )
    return Errand(tuple(sorted(mission.heroes)), pairs)


@lru_cache(maxsize=256)
def steps(board: Board, pawn: Pawn) -> Steps:
    """From each space: a press, where it leads, and where it leads if a creature is there."""
    table: Steps = {}
    for cell in spaces(board):
        presses = table[number(board, cell)] = []
        for direction in Direction:
            if found := route(board, pawn, cell, direction):
                over = jump(board, pawn, cell, direction)
                landing = number(board, over[0]) if over else None
                presses.append((direction, number(board, found[0]), landing))
    return table


@lru_cache(maxsize=256)
def distances(board: Board, pawns: tuple[Pawn, ...], ends: frozenset[Spots]) -> dict[Spots, int]:
    """How many moves from an end these pawns are, alone on the board. What is missing has no way.

    Moves can be undone, so spreading out from the ends gives the distance to them. A jump
    passes only over a space that could be walked on, so it opens no way that is not here.
    """
    return _spread(board, pawns, ends, jumps=False)


@lru_cache(maxsize=64)
def _least(board: Board, pawns: tuple[Pawn, ...], ends: frozenset[Spots]) -> dict[Spots, int]:
    return _spread(board, pawns, ends, jumps=True)


@lru_cache(maxsize=1024)
def distances_to(board: Board, pawn: Pawn, spot: int, jumps: bool = False) -> dict[Spots, int]:
    """The same for one pawn and one space. These are many and small, so they are kept apart."""
    return _spread(board, (pawn,), frozenset({(spot,)}), jumps)


def guide(board: Board, errand: Errand, at_least: bool = False) -> dict[Spots, int]:
    """About how far the errand is. Looking up spaces that have no way raises KeyError.

    With `at_least` it is never too much: the prince finds a creature wherever one could stand.
    """
    jumps = at_least and board.rules.abilities and Pawn.PRINCE in errand.heroes
    if len(errand.ends) != 1:
        return (_least if jumps else distances)(board, errand.heroes, errand.ends)
    pairs = zip(errand.heroes, *errand.ends, strict=True)
    return _Apart([distances_to(board, hero, spot, jumps) for hero, spot in pairs])


class _Apart(dict[Spots, int]):
    """Heroes who each have one space to go to need no table of all their places together."""

    def __init__(self, tables: list[dict[Spots, int]]) -> None:
        self._tables = tables

    def __missing__(self, spots: Spots) -> int:
        self[spots] = sum(table[spot,] for table, spot in zip(self._tables, spots, strict=True))
        return self[spots]


def _spread(
    board: Board, pawns: tuple[Pawn, ...], ends: frozenset[Spots], jumps: bool
) -> dict[Spots, int]:
    homes = "".join(home(pawn) for pawn in board.pawns if jumps and not pawn.is_hero)
    hurdles = {number(board, cell) for cell in board.cells(homes)}
    tables = [
        {
            spot: [ahead for _, ahead, _ in ways]
            + [end for _, ahead, end in ways if end is not None and ahead in hurdles]
            for spot, ways in steps(board, pawn).items()
        }
        for pawn in pawns
    ]
    far = dict.fromkeys(ends, 0)
    queue = deque(ends)
    while queue:
        spots = queue.popleft()
        further = far[spots] + 1
        for index, table in enumerate(tables):
            head, tail = spots[:index], spots[index + 1 :]
            for end in table[spots[index]]:
                after = head + (end,) + tail  # noqa: RUF005 (unpacking is twice as slow)
                if after not in far and end not in spots:
                    far[after] = further
                    queue.append(after)
    return far
