"""A team that never errs, and presses at a steady pace."""

from games.magic_maze import catalogue, dealing
from games.magic_maze.computer import hints
from games.magic_maze.game import Game
from games.magic_maze.options import Options
from games.magic_maze.rules import MagicMaze, State
from games.magic_maze.verbs import Begin, Move
from games.table.actions import Action, Actor
from games.table.apply import apply
from games.table.seating import open_table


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
