"""The moves for one errand, found without ever searching the positions of all ten pawns.

Only a *cast* of pawns moves, at first just the errand's heroes. The others are ghosts: at a small
cost, a pawn may walk through one, and the prince may jump over any space that one could reach.
Every real solution is also a solution among ghosts, so finding none is a proof. A solution that
leans on no ghost is real. Otherwise the first ghost it leans on joins the cast, and the search
starts again.
"""

from dataclasses import dataclass
from heapq import heappop, heappush

from games.magic_maze.board import Board, Cell, Position
from games.magic_maze.pieces import Direction, Pawn
from games.magic_maze.routes import Errand, Spots, distances, number, steps

Press = tuple[Pawn, Direction]
_Link = tuple[Spots, Press, Pawn | None]
"""The position before, the press, and the ghost that it leans on."""

_GHOST_COST = 1
"""The least that it takes to get a pawn out of the way."""


class OutOfPositions(Exception):
    pass


@dataclass
class Budget:
    """How many more positions may be looked at. Unlike seconds, it is the same on any machine."""

    left: int

    def spend(self) -> None:
        if self.left <= 0:
            raise OutOfPositions
        self.left -= 1


def estimate(board: Board, position: Position, errand: Errand) -> int | None:
    """The errand's length with no other pawn about, or None if even then there is no way."""
    spots = tuple(number(board, position[hero]) for hero in errand.heroes)
    return distances(board, errand.heroes, errand.ends).get(spots)


def search(
    board: Board, position: Position, errand: Errand, budget: Budget, avoid: Cell | None = None
) -> list[Press] | None:
    """The presses that run the errand with no hero moving onto `avoid`, or None if none do."""
    if estimate(board, position, errand) is None:
        return None
    spots = {pawn: number(board, cell) for pawn, cell in position.items()}
    barred = number(board, avoid) if avoid else None
    cast = errand.heroes
    while (links := _among_ghosts(board, spots, cast, errand, budget, barred)) is not None:
        ghost = next((ghost for _, _, ghost in links if ghost), None)
        if ghost is None:
            return [press for _, press, _ in links]
        cast = (*cast, ghost)
    return None


def _among_ghosts(
    board: Board,
    spots: dict[Pawn, int],
    cast: tuple[Pawn, ...],
    errand: Errand,
    budget: Budget,
    barred: int | None,
) -> list[_Link] | None:
    """A* over the positions of the cast, whose first members are the errand's heroes."""
    far, leads = distances(board, errand.heroes, errand.ends), len(errand.heroes)
    ghosts = {spot: pawn for pawn, spot in spots.items() if pawn not in cast}
    hurdles = _hurdles(board, ghosts) if Pawn.PRINCE in cast else {}
    movers = [(i, pawn, steps(board, pawn), pawn.is_hero) for i, pawn in enumerate(cast)]
    start = tuple(spots[pawn] for pawn in cast)
    costs = {start: 0}
    links: dict[Spots, _Link] = {}
    # Among equals, the nearest to the end comes first.
    queue = [(0, far[start[:leads]], 0, 0, start)]

    def offer(end: int, extra: int, ghost: Pawn | None) -> None:
        if end in here or (is_hero and end == barred):
            return
        price = cost + 1 + extra
        if end in ghosts:
            price, ghost = price + _GHOST_COST, ghost or ghosts[end]
        after = (*here[:index], end, *here[index + 1 :])
        if after not in costs or price < costs[after]:
            costs[after], links[after] = price, (here, (pawn, direction), ghost)
            left = far[after[:leads]]
            heappush(queue, (price + left, left, len(links), price, after))

    while queue:
        _, left, _, cost, here = heappop(queue)
        if cost > costs[here]:
            continue
        if left == 0:
            return _trace(links, here)
        budget.spend()
        for index, pawn, table, is_hero in movers:  # noqa: B007
            for direction, ahead, landing in table[here[index]]:  # noqa: B007
                offer(ahead, 0, None)
                if landing is None:
                    continue
                if ahead in here:
                    if not cast[here.index(ahead)].is_hero:
                        offer(landing, 0, None)
                elif ahead in hurdles:
                    offer(landing, *hurdles[ahead])
    return None


def _hurdles(board: Board, ghosts: dict[int, Pawn]) -> dict[int, tuple[int, Pawn | None]]:
    """The spaces where a ghost could be jumped: the moves to bring one there, and which, if any."""
    hurdles: dict[int, tuple[int, Pawn | None]] = {}
    for spot, ghost in ghosts.items():
        if not ghost.is_hero:
            for (there,), moves in distances(board, (ghost,), frozenset({(spot,)})).items():
                if there not in hurdles or moves < hurdles[there][0]:
                    hurdles[there] = moves, ghost if moves else None
    return hurdles


def _trace(links: dict[Spots, _Link], end: Spots) -> list[_Link]:
    path = []
    while end in links:
        path.append(links[end])
        end = links[end][0]
    return path[::-1]
