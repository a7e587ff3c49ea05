"""Endless boards. The same rules, difficulty and seed give the same board on every machine.

Drafts are made until one passes its trial by the solver. Every limit counts positions, not time.
"""

from random import Random

from games.magic_maze.board import Board, check
from games.magic_maze.generator.bands import BANDS
from games.magic_maze.generator.drafting import drafts
from games.magic_maze.generator.measuring import ABILITIES, Measure, measure
from games.magic_maze.generator.recipes import RECIPES
from games.magic_maze.moves import Way
from games.magic_maze.options import Difficulty
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.solver.search import Budget

__all__ = ["BANDS", "Measure", "generate", "measure"]

POSITIONS = 8_000
"""For the trial games, and again for the check. A board that needs more is cramped, not hard."""
RAREST_DIRECTION = 0.15
"""The least share of the moves that a direction has, so that no tile is dull to hold."""


def generate(rules: RuleSet, difficulty: Difficulty, seed: int) -> Board:
    # As text, since `Random` takes a number and its negative for the same seed.
    rng = Random(f"{rules} {difficulty} {seed:x}")
    name = f"{rules}-{abs(seed) % 10**20}"
    boards = drafts(name, rules, RECIPES[rules, difficulty], rng)
    return next(board for board in boards if _passes(board, difficulty))


def _passes(board: Board, difficulty: Difficulty) -> bool:
    found, band = measure(board, POSITIONS), BANDS[board.rules, difficulty]
    if not found or not band.holds(found) or found.rarest_direction < RAREST_DIRECTION:
        return False
    return _uses_enough(board, found, difficulty) and not check.faults(board, Budget(POSITIONS))


def _uses_enough(board: Board, found: Measure, difficulty: Difficulty) -> bool:
    """Whether the trial games use every ability, and move a creature of every zone."""
    unused = set(ABILITIES if board.rules.abilities else ()) - {s.way for s in found.strides}
    if difficulty is not Difficulty.HARD:
        # Short games may miss something by chance. Drafting has shown all but the jump to matter.
        return Way.JUMP not in unused
    moved = {Pawn.UNICORN1 if step.pawn is Pawn.UNICORN2 else step.pawn for step in found.strides}
    return not unused and moved >= set(board.rules.creatures) - {Pawn.UNICORN2, Pawn.MINOTAUR}
