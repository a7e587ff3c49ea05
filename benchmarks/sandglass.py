"""Whether the sandglass matters in the learning path's last three challenges.

A modelled table makes the hint's move at a steady pace, and flips when the hint says so.
"""

from statistics import median

from games.magic_maze import path
from games.magic_maze.game import Result
from tests.support.magic_maze.paced_team import play

_DEALS = 12
_PACES = (1_600, 2_000, 3_000)
"""Milliseconds a move. The first is 2 s a press with slides, which save a press in five."""


async def measure() -> dict[str, float]:
    results: dict[str, float] = {}
    for number in (5, 6, 7):
        options = path.at_step(f"challenge-{number}")
        glass = options.minutes * 60_000
        for pace in _PACES:
            games = [play(options, seed, pace) for seed in range(_DEALS)]
            won = [game for game in games if game.result is Result.WON]
            key = f"challenge_{number}_at_{pace}ms"
            results[f"{key}_wins"] = len(won)
            results[f"{key}_wins_on_one_glass"] = sum(g.time(0) < glass for g in won)
            results[f"{key}_median_s"] = median(game.time(0) for game in games) / 1000
    return results
