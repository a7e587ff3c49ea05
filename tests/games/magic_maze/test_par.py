"""Par is a real win, and no longer than the plain solver's."""

import pytest

from games.magic_maze import catalogue, dealing
from games.magic_maze.game import Result, begin
from games.magic_maze.options import Options
from games.magic_maze.solver import par, solve
from tests.games.magic_maze.test_solver import random_games
from tests.support.magic_maze.brute_force import shortest
from tests.support.magic_maze.diagrams import game, replay


def dealt(key, seed=0, cards=3):
    options = Options(cards=cards)
    return begin(dealing.deal(catalogue.board(key), options, seed), options)


@pytest.mark.parametrize("key", [key for key in catalogue.KEYS if catalogue.board(key).goal])
def test_a_tutorials_par_is_the_fewest_moves_there_are(key):
    assert par.best(dealt(key)) == shortest(dealt(key))


@pytest.mark.parametrize("key", "BCD")
def test_par_wins_and_beats_the_plain_solver(key):
    saved = []
    for seed, cards in enumerate([1, 3, 3, 5]):
        start = dealt(key, seed, cards)
        moves = par.moves(start)
        assert replay(start, moves).result is Result.WON
        saved.append(len(solve(start).moves) - len(moves))
    assert min(saved) >= 0
    assert sum(saved) >= 10


def test_par_takes_the_farther_ingredient_if_it_is_on_the_way_to_the_next():
    start = game("w P . w f", "prince collects web, prince collects feather")
    assert (len(solve(start).moves), par.best(start)) == (5, 3)


def test_par_tries_missions_in_other_orders():
    card = "prince collects web, prince collects feather", "prince collects orchid"
    start = game("o w P . f", *card, rules="C")
    assert (len(solve(start).moves), par.best(start)) == (8, 6)


def test_on_small_boards_par_is_all_but_always_the_fewest_and_none_if_there_is_no_win():
    pairs = [(par.best(start), shortest(start)) for start in random_games(200)]
    assert all((ours is None) == (fewest is None) for ours, fewest in pairs)
    assert sum(ours != fewest for ours, fewest in pairs) <= 2
