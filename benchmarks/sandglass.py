"""Whether the sandglass matters in the learning path's last three challenges.

A modelled table makes the hint's move at a steady pace, and flips when the hint says so.
"""

from statistics import median

from games.magic_maze import catalogue, dealing, hints, path
from games.magic_maze.game import Game, Result
from games.magic_maze.options import Options
from games.magic_maze.rules import MagicMaze, State
from games.magic_maze.verbs import Begin, Move
from games.table.actions import Action, Actor
from games.table.apply import apply
from games.table.seating import open_table

_DEALS = 12
_PACES = (1_600, 2_000, 3_000)
"""Milliseconds a move. The first is 2 s a press with slides, which save a press in five."""


def play(options: Options, seed: int, pace: int) -> Game:
    rules, player, now = MagicMaze(), Actor(1), 0
    table = open_table(rules, State(options), player, language="en", at=0, luck=seed)
    deal = dealing.deal(catalogue.board(options.board), options, seed)
    table = apply(rules, table, Action(Begin(options, deal), 0, player)).table
    while (game := table.game.game) and not game.result:
        move = hints.next_move(table.game, now)
        assert move, "the hints found no way on"
        now += max(pace, hints.wait_before(table.game, now))
        table = apply(rules, table, Action(Move(move[1], move[0]), now, player)).table
    assert game
    return game


async def measure() -> dict[str, float]:
    results: dict[str, float] = {}
    for number in (5, 6, 7):
        options = path.suggestion({f"challenge-{number - 1}"})
        glass = options.minutes * 60_000
        for pace in _PACES:
            games = [play(options, seed, pace) for seed in range(_DEALS)]
            won = [game for game in games if game.result is Result.WON]
            key = f"challenge_{number}_at_{pace}ms"
            results[f"{key}_wins"] = len(won)
            results[f"{key}_wins_on_one_glass"] = sum(g.time(0) < glass for g in won)
            results[f"{key}_median_s"] = median(game.time(0) for game in games) / 1000
    return results
