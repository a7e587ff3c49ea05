"""The fewest presses for one errand, by the cast and ghosts of `search`.

Here ghosts cost nothing, so the way among them is no longer than the real one, and a way that
passes through none is a shortest. That is what lets a planner start afresh after every move and
still arrive: each press of a shortest way leaves one fewer to go.
"""

from functools import partial
from heapq import heappop, heappush

from games.grid import Cell
from games.magic_maze.board import Board, Position
from games.magic_maze.solver.routes import Errand, Spots, guide
from games.magic_maze.solver.search import Bar, Budget, Link, Press, Stage, estimate, recast, trace

_MOVE = 64
"""A ghost adds one to this, so of two equally short ways the clearer wins."""


def shortest(
    board: Board,
    position: Position,
    errand: Errand,
    budget: Budget,
    avoid: Cell | None = None,
    bars: tuple[Bar, ...] = (),
    within: int = 999,
) -> list[Press] | None:
    """None if there is no way in `within` presses. Raises OutOfPositions."""
    if estimate(board, position, errand) is None:
        return None
    far, ceiling = guide(board, errand, at_least=True), (within + 1) * _MOVE
    find = partial(_a_star, far=far, leads=len(errand.heroes), budget=budget, ceiling=ceiling)
    return recast(board, position, errand.heroes, avoid, bars, find)


def _a_star(
    stage: Stage, far: dict[Spots, int], leads: int, budget: Budget, ceiling: int
) -> list[Link] | None:
    costs = {stage.start: 0}
    links: dict[Spots, Link] = {}
    queue = [(0, far[stage.start[:leads]], 0, stage.start)]
    while queue:
        _, left, cost, here = heappop(queue)
        if cost > costs[here]:
            continue
        if left == 0:
            return trace(links, here)
        budget.spend()
        for after, _, press, ghost in stage.moves(here):
            price = cost + _MOVE + (ghost is not None)
            if price < costs.get(after, ceiling):
                left = far[after[:leads]]
                if (rank := price + left * _MOVE) < ceiling:
                    costs[after], links[after] = price, (here, press, ghost)
                    heappush(queue, (rank, left, price, after))
    return None
