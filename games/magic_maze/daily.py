"""The daily puzzle. Its options follow from the day, and its board and deal from a secret seed."""

from dataclasses import replace
from functools import lru_cache

from games.magic_maze import dealing
from games.magic_maze.game import Deal
from games.magic_maze.generator import generate
from games.magic_maze.options import DAILY, Controls, Difficulty, Options
from games.magic_maze.rule_sets import RuleSet

DAY = 24 * 60 * 60_000
_OVERTIME = 60 * 60_000
_CARDS = 2
_THURSDAY = 3
_WEEK = (*[Difficulty.EASY] * 2, *[Difficulty.MEDIUM] * 3, *[Difficulty.HARD] * 2)
"""From Monday."""


def day_of(stamp: int) -> int:
    return stamp // DAY


def closes_at(day: int) -> int:
    """A try that ends later is unranked, and from then on anyone may watch a solution."""
    return (day + 1) * DAY + _OVERTIME


def options_for(day: int, controls: Controls = Controls.BUTTONS) -> Options:
    difficulty = _WEEK[(day + _THURSDAY) % len(_WEEK)]
    return Options(DAILY, controls, _CARDS, difficulty=difficulty, day=day)


@lru_cache(maxsize=2)
def puzzle(day: int, seed: int) -> Deal:
    options = options_for(day)
    # A generated board is named for its seed, which would give the cards away.
    board = replace(generate(RuleSet.C, options.difficulty, seed), name=f"{RuleSet.C}-{day}")
    return dealing.deal_with_par(board, options, seed)
