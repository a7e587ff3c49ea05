"""A member's own board file: a board that can be dealt, or the reasons why not, and quickly."""

from random import Random

from games.magic_maze import dealing
from games.magic_maze.board import Board, check
from games.magic_maze.board.board_file import parse
from games.magic_maze.board.board_text import BoardError
from games.magic_maze.board.faults import Fault, Say
from games.magic_maze.options import CARDS, Options
from games.magic_maze.solver import Verdict
from games.magic_maze.solver.search import Budget

POSITIONS = 40_000
"""For the check and the trial deals together."""
SHUFFLES = 8
WINS = 3
"""So many of the shuffles must be won. The dealer tries 200, so it will not then run out."""


def vet(data: str) -> Board | tuple[Fault, ...]:
    try:
        board = parse(data)
    except BoardError as error:
        return (error.fault,)
    budget = Budget(POSITIONS)
    return tuple(check.faults(board, budget) or _undealt(board, budget)) or board


def _undealt(board: Board, budget: Budget) -> list[Fault]:
    """The check is content with one good placing in 50, which the dealer could well miss."""
    if board.goal:
        return []
    options, rng, wins = Options(cards=max(CARDS)), Random(0), 0
    for _ in range(SHUFFLES):
        limit = min(budget.left, dealing.POSITIONS_EACH)
        verdict, spent = dealing.judge(dealing.shuffle(board, options, rng), options, limit)
        budget.left -= spent
        wins += verdict is Verdict.WON
        if wins == WINS:
            return []
        if budget.left <= 0:
            return [Fault("map", Say.GAVE_UP())]
    return [Fault("map", Say.RARELY_DEALT())]
