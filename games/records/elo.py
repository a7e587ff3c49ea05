"""Elo ratings. A team plays at the mean of its members' ratings."""

from collections.abc import Sequence
from statistics import fmean

START = 1000
K = 32


def points(own: Sequence[int], rivals: Sequence[int], *, won: bool) -> int:
    """What a result adds to a rating. The winner gains what the loser gives, and at least 1."""
    winners, losers = (own, rivals) if won else (rivals, own)
    surprise = 1 / (1 + 10 ** ((fmean(winners) - fmean(losers)) / 400))
    stake = max(1, round(K * surprise))
    return stake if won else -stake
