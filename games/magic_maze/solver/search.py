"""The moves for one errand, found without ever searching the positions of all ten pawns.

Only a *cast* of pawns moves, at first just the errand's heroes. The others are ghosts: they stay
put, and at a small cost a pawn may walk through one. Whatever the real pawns can do the cast can do
among ghosts (a jump becomes two steps), so finding no solution there is a proof. A solution that
passes through no ghost is real. Otherwise one of those ghosts joins the cast, and the search starts
again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count

from games.grid import Cell, Direction
from games.magic_maze.board import Board, Position
from games.magic_maze.pieces import Pawn
from games.magic_maze.solver.routes import Errand, Spots, Steps, guide, number, steps
from games.magic_maze.solver.trimming import trim

Press = tuple[Pawn, Direction]
Bar = tuple[Pawn, Cell, Cell]
"""This pawn is not to move from the first space to the second."""
Link = tuple[Spots, Press, Pawn | None]
"""The position before, the press, and the ghost that it passes into."""

# These three only order the search, so they change its speed and its solutions, never a verdict.
_GHOST_COST = 3
"""About what it takes to get a pawn out of the way."""
_HASTE = 1.5
"""A move still to make weighs this much more than one made, so a good start is followed up."""
_STALE_COST = 6
"""Delays a position that only recombines earlier ones, as when bystanders shuffle about."""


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
    try:
        return guide(board, errand)[spots]
    except KeyError:
        return None


def search(
    board: Board,
    position: Position,
    errand: Errand,
    budget: Budget,
    avoid: Cell | None = None,
    bars: tuple[Bar, ...] = (),
) -> list[Press] | None:
    """The presses that run the errand with no hero moving onto `avoid`, or None if none do."""
    if estimate(board, position, errand) is None:
        return None
    find = partial(_best_first, far=guide(board, errand), leads=len(errand.heroes), budget=budget)
    presses = recast(board, position, errand.heroes, avoid, bars, find)
    return None if presses is None else trim(board, position, presses, errand.heroes)


def recast(
    board: Board,
    position: Position,
    cast: tuple[Pawn, ...],
    avoid: Cell | None,
    bars: tuple[Bar, ...],
    find: Callable[["Stage"], list[Link] | None],
) -> list[Press] | None:
    """Add ghosts to the cast until the way that is found passes through none."""
    while (links := find(Stage(board, position, cast, avoid, bars))) is not None:
        ghosts = [ghost for _, _, ghost in links if ghost]
        if not ghosts:
            return [press for _, press, _ in links]
        # Creatures first: they have few places to go, and are the likelier to bar a way for good.
        cast = (*cast, min(ghosts, key=lambda ghost: ghost.is_hero))
    return None


class Stage:
    """The moves of a cast among ghosts."""

    def __init__(
        self,
        board: Board,
        position: Position,
        cast: tuple[Pawn, ...],
        avoid: Cell | None,
        bars: tuple[Bar, ...],
    ) -> None:
        self.start = tuple(number(board, position[pawn]) for pawn in cast)
        self._cast = cast
        barred = number(board, avoid) if avoid else None
        self._movers = [
            (pawn, _steps(board, pawn, bars), barred if pawn.is_hero else None) for pawn in cast
        ]
        self._ghosts = {number(board, at): p for p, at in position.items() if p not in cast}
        self._hurdles = {spot for spot, ghost in self._ghosts.items() if not ghost.is_hero}

    def moves(self, here: Spots) -> Iterator[tuple[Spots, int, Press, Pawn | None]]:
        """Each position one press away, with the cost, the press and the ghost it passes into."""
        for index, (pawn, table, barred) in enumerate(self._movers):
            for direction, ahead, landing in table[here[index]]:
                jumps = landing is not None and self._is_hurdle(ahead, here)
                for end in (ahead, landing) if jumps else (ahead,):
                    if end is not None and end not in here and end != barred:
                        ghost = self._ghosts.get(end)
                        after = (*here[:index], end, *here[index + 1 :])
                        yield after, 1 + _GHOST_COST if ghost else 1, (pawn, direction), ghost

    def _is_hurdle(self, spot: int, here: Spots) -> bool:
        return not self._cast[here.index(spot)].is_hero if spot in here else spot in self._hurdles


def _steps(board: Board, pawn: Pawn, bars: tuple[Bar, ...]) -> Steps:
    table = steps(board, pawn)
    for barred, start, end in bars:
        if barred is pawn:
            here, there = number(board, start), number(board, end)
            table = table | {here: [step for step in table[here] if there not in step[1:]]}
    return table


def _best_first(
    stage: Stage, far: dict[Spots, int], leads: int, budget: Budget
) -> list[Link] | None:
    """Weighted A*. The first `leads` of the cast are the errand's heroes, whom `far` measures."""
    costs = {stage.start: 0}
    links: dict[Spots, Link] = {}
    closed: set[Spots] = set()
    sights: set[tuple[Spots, int, int]] = set()
    ticket = count()
    queue = [(0.0, far[stage.start[:leads]], next(ticket), False, stage.start)]
    while queue:
        rank, left, _, delayed, here = heappop(queue)
        if here in closed:
            continue
        if left == 0:
            return trace(links, here)
        known = len(sights)
        sights.update((here[:leads], index, spot) for index, spot in enumerate(here))
        if len(sights) == known and not delayed:
            heappush(queue, (rank + _STALE_COST, left, next(ticket), True, here))
            continue
        budget.spend()
        closed.add(here)
        for after, price, press, ghost in stage.moves(here):
            cost = costs[here] + price
            if after not in costs or cost < costs[after]:
                costs[after], links[after] = cost, (here, press, ghost)
                left = far[after[:leads]]
                heappush(queue, (cost + _HASTE * left, left, next(ticket), False, after))
    return None


def trace(links: dict[Spots, Link], end: Spots) -> list[Link]:
    path = []
    while end in links:
        path.append(links[end])
        end = links[end][0]
    return path[::-1]
