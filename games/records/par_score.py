"""How close a member has lately come to par. It is what ranks games whose deals are unlike."""

BEST = 1000
_WEIGHT = 5
"""Each game takes the score a fifth of the way to its own."""


def of_game(moves: int | None, par: int) -> int:
    """`moves` is None for a game that was lost or given up."""
    return 0 if moves is None else BEST * par // max(moves, par, 1)


def after(score: int, game: int) -> int:
    return score + round((game - score) / _WEIGHT)
