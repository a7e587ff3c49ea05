"""What each difficulty asks for. A recipe only makes its band likely; the band is enforced."""

from dataclasses import dataclass

from games.magic_maze.options import Difficulty
from games.magic_maze.rule_sets import RuleSet


@dataclass(frozen=True)
class Recipe:
    """Each tuple is drawn from at random."""

    sizes: tuple[tuple[int, int], ...]
    bridges: tuple[int, ...]
    loops: tuple[int, ...]
    nooks: tuple[int, ...]
    """Dead ends, each of which gets an ingredient."""
    ingredients: tuple[int, ...]
    crossroads: int
    """A creature takes one of this many of the busiest crossroads."""
    passages: tuple[int, ...] = (1, 2)
    """Shortcuts, and pairs of portals."""


_EASY = Recipe(((7, 7), (7, 8)), (2,), (4, 5), (1, 2), (7, 8), 6)
_MEDIUM = Recipe(((8, 8), (8, 9), (7, 9)), (2, 3), (4, 5, 6), (2, 3), (6, 7), 3)
_HARD = Recipe(((9, 9), (8, 9)), (2,), (4, 5), (3, 4), (5,), 2)
RECIPES = {
    (rules, difficulty): recipe
    for rules in RuleSet
    for difficulty, recipe in zip(Difficulty, (_EASY, _MEDIUM, _HARD), strict=True)
}
