"""The daily puzzle. Its board and deal follow from the day alone, so are the same everywhere."""

from functools import lru_cache

from games.magic_maze import dealing
from games.magic_maze.game import Deal
from games.magic_maze.generator import generate
from games.magic_maze.options import DAILY, Controls, Difficulty, Options
from games.magic_maze.rule_sets import RuleSet

DAY = 24 * 60 * 60_000
_CARDS = 2
_THURSDAY = 3
_WEEK = (*[Difficulty.EASY] * 2, *[Difficulty.MEDIUM] * 3, *[Difficulty.HARD] * 2)
"""From Monday."""


def day_of(stamp: int) -> int:
    return stamp // DAY


def options_for(day: int, controls: Controls = Controls.BUTTONS) -> Options:
    difficulty = _WEEK[(day + _THURSDAY) % len(_WEEK)]
    return Options(DAILY, controls, _CARDS, difficulty=difficulty, day=day)


@lru_cache(maxsize=2)
def puzzle(day: int) -> Deal:
    options = options_for(day)
    return dealing.deal_with_par(generate(RuleSet.C, options.difficulty, day), options, day)
