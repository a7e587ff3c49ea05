"""Wins a game from any state, or proves that nobody can. It takes no account of the sand.

Every move can be undone, so no move changes what can still be reached: missions can be solved one
after another, and one that is impossible now always was. Each gets a short solution, though the
whole is not always the shortest.
"""

from dataclasses import dataclass
from enum import StrEnum

from games.grid import Cell, Direction
from games.magic_maze.board import Board, Position
from games.magic_maze.computer import timing
from games.magic_maze.game import Game, Result, move
from games.magic_maze.missions import Mission
from games.magic_maze.pieces import Pawn
from games.magic_maze.solver.routes import Errand, errand_for, token_errands, visit
from games.magic_maze.solver.search import Budget, OutOfPositions, Press, estimate, search

LIMIT = 200_000
"""Positions. A deal of a built-in board needs a few thousand at most, as a rule."""


class Verdict(StrEnum):
    WON = "won"
    IMPOSSIBLE = "impossible"
    GAVE_UP = "gave up"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[tuple[Pawn, Direction], ...] = ()
    """Empty unless won."""
    positions: int = 0
    """How much of the limit was used."""


def solve(game: Game, limit: int = LIMIT) -> Solution:
    budget = Budget(limit)
    moves: list[Press] = []
    try:
        while not game.result and (presses := _next_leg(game, budget)):
            before = _progress(game)
            for press in presses:
                game = move(game, *press, clock=0)
                moves.append(press)
                # Something else may get done on the way, and then the best next step changes.
                if _progress(game) != before:
                    break
    except OutOfPositions:
        return Solution(Verdict.GAVE_UP, positions=limit)
    if game.result is Result.WON:
        return Solution(Verdict.WON, tuple(moves), limit - budget.left)
    return Solution(Verdict.IMPOSSIBLE, positions=limit - budget.left)


def attempt(board: Board, position: Position, mission: Mission, limit: int = LIMIT) -> Solution:
    """One mission on its own, whatever the cards say."""
    return _run(board, position, errand_for(board, mission), limit)


def reach(board: Board, position: Position, hero: Pawn, cell: Cell, limit: int = LIMIT) -> Solution:
    return _run(board, position, visit(board, hero, [cell]), limit)


def _run(board: Board, position: Position, errand: Errand, limit: int) -> Solution:
    budget = Budget(limit)
    try:
        presses = search(board, position, errand, budget)
    except OutOfPositions:
        return Solution(Verdict.GAVE_UP, positions=limit)
    verdict = Verdict.IMPOSSIBLE if presses is None else Verdict.WON
    return Solution(verdict, tuple(presses or ()), limit - budget.left)


def _progress(game: Game) -> tuple[int, int, int]:
    flips = game.glass.flips if game.glass and not game.deck else 0
    return len(game.deck), len(game.done), flips


def _next_leg(game: Game, budget: Budget) -> list[Press] | None:
    board, position, token = game.board, game.position, timing.token(game)
    if not game.deck:
        return _flip(board, position, token, budget) if token else None
    errands = [errand_for(board, game.deck[0][index]) for index in game.open_missions]
    nearest = min(errands, key=lambda errand: estimate(board, position, errand) or 0)
    if token:
        # A flip at the wrong moment leaves next to no sand, so the token is a last resort.
        share = Budget(budget.left // 2)
        budget.left -= share.left
        try:
            presses = search(board, position, nearest, share, avoid=token)
        except OutOfPositions:
            presses = None
        budget.left += share.left
        if presses:
            return presses
    return search(board, position, nearest, budget)


def _flip(board: Board, position: Position, token: Cell, budget: Budget) -> list[Press] | None:
    errands = token_errands(board, position, token)
    errands.sort(key=lambda errand: estimate(board, position, errand) or 0)
    return next(filter(None, (search(board, position, e, budget) for e in errands)), None)
