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
    trip: tuple[float, float]
    """The least and the most for the average trip, which foretells the moves."""
    winding: int = 0
    """How much beauty the terrain gives up to be one step longer."""
    hindrance: int = 0
    """By what percentage a creature should lengthen the trips."""
    passages: tuple[int, ...] = (1, 2)
    """The most shortcuts, and pairs of portals."""


_SMALL = ((7, 7), (7, 8))
_SMALLISH = ((7, 8), (8, 8), (7, 9))
_MIDDLING = ((8, 8), (7, 9), (8, 9))
_LARGE = ((8, 9), (9, 9), (9, 9))
_EASY, _MEDIUM, _HARD = Difficulty
_A, _B, _C, _D = RuleSet

RECIPES = {
    (_A, _EASY): Recipe(_SMALL, (2,), (3, 4), (1, 2), (7, 8), (4.4, 5.9)),
    (_A, _MEDIUM): Recipe(_MIDDLING, (2, 3), (4, 5), (2, 3), (6, 7), (6.5, 8.2)),
    (_A, _HARD): Recipe(_LARGE, (2, 2, 3), (3, 4), (3, 4), (5, 6), (9.2, 13), 1),
    (_B, _EASY): Recipe(_SMALLISH, (2, 3), (4, 5), (1, 2), (8, 9, 9), (4, 5.3), 0, 10),
    (_B, _MEDIUM): Recipe(_MIDDLING, (2, 3), (4, 5), (2, 3), (6, 7), (6.8, 7.8), 0, 20),
    (_B, _HARD): Recipe(_LARGE, (2, 2, 3), (4, 5), (2, 3), (5,), (9.5, 12), 1, 20),
    (_C, _EASY): Recipe(_SMALLISH, (2, 3), (4, 5), (1, 2), (8, 9, 9), (4, 5.6), 0, 10, (1,)),
    (_C, _MEDIUM): Recipe(_MIDDLING, (2, 2, 3), (3, 4), (2, 3), (6, 7), (7.2, 8.3), 0, 24),
    (_C, _HARD): Recipe(_LARGE, (2,), (3, 4), (3, 4), (5,), (10.6, 14), 3, 32, (2,)),
    (_D, _EASY): Recipe(_MIDDLING, (2, 2, 3), (5, 6), (1, 2), (9,), (4, 5.3), 0, 10, (1,)),
    (_D, _MEDIUM): Recipe(_LARGE, (2, 2, 3), (4, 5), (2, 3), (6, 7), (7.1, 8), 0, 24),
    (_D, _HARD): Recipe(((9, 9),), (2,), (3, 4), (2, 3), (5,), (10.6, 14), 3, 28, (2,)),
}
