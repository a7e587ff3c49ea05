"""Remembered searches for the planner, those of one decision paid for from one allowance.

A search is charged what it took when it was first run, so no answer depends on what is remembered.
"""

from dataclasses import dataclass
from functools import lru_cache

from games.grid import Cell
from games.magic_maze.board import Board, Position
from games.magic_maze.pieces import Pawn
from games.magic_maze.solver.routes import Errand
from games.magic_maze.solver.search import Bar, Budget, OutOfPositions, Press, search
from games.magic_maze.solver.shortest import shortest

Leg = tuple[Press, ...]
"""The presses that run an errand."""

ALLOWANCE = 20_000
"""Positions for a decision to begin with. Once they are spent, no further search starts."""
RESERVE = 5_000
EXACT = 1_500
"""Enough for a shortest way about 98 times in 100 on the built-in boards."""
ROUGH = 5_000
LAST_RESORT = 40_000


@dataclass
class Scout:
    board: Board
    left: int = ALLOWANCE

    def top_up(self) -> None:
        """Make sure that the next stage of a decision can search too, however hard the last was."""
        self.left = max(self.left, RESERVE)

    def leg(
        self,
        position: Position,
        errand: Errand,
        avoid: Cell | None,
        bars: tuple[Bar, ...] = (),
        rough: int = ROUGH,
    ) -> Leg | None:
        """A shortest way or, where that takes too long to find, a short one."""
        if self.left <= 0:
            return None
        found, settled = self._ask(position, errand, avoid, bars, EXACT, 999)
        return found if settled else self._ask(position, errand, avoid, bars, rough, None)[0]

    def fits(
        self,
        position: Position,
        errand: Errand,
        avoid: Cell | None,
        bars: tuple[Bar, ...],
        within: int,
    ) -> bool:
        """Whether the errand is known to take no more than so many presses."""
        if self.left <= 0:
            return False
        return self._ask(position, errand, avoid, bars, EXACT // 2, within)[0] is not None

    def _ask(
        self,
        position: Position,
        errand: Errand,
        avoid: Cell | None,
        bars: tuple[Bar, ...],
        limit: int,
        within: int | None,
    ) -> tuple[Leg | None, bool]:
        layout = tuple(position.items())
        found, spent = remembered(self.board, layout, errand, avoid, bars, limit, within)
        self.left -= spent
        return found, found is not None or spent < limit


@lru_cache(maxsize=8192)
def remembered(
    board: Board,
    layout: tuple[tuple[Pawn, Cell], ...],
    errand: Errand,
    avoid: Cell | None,
    bars: tuple[Bar, ...],
    limit: int,
    within: int | None,
) -> tuple[Leg | None, int]:
    """Exact if `within` is given. Also the positions that it took."""
    budget = Budget(limit)
    try:
        if within is None:
            found = search(board, dict(layout), errand, budget, avoid, bars)
        else:
            found = shortest(board, dict(layout), errand, budget, avoid, bars, within)
    except OutOfPositions:
        found = None
    return None if found is None else tuple(found), limit - budget.left
