"""Hints win from anywhere, agree with the computers, and mind the sand."""

from collections import Counter
from random import Random

import pytest

from games.magic_maze import catalogue, dealing
from games.magic_maze.board import Goal
from games.magic_maze.computer import hints, legs, plans
from games.magic_maze.game import Result, begin
from games.magic_maze.generator import generate
from games.magic_maze.moves import legal_moves
from games.magic_maze.options import Difficulty, Options
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.verbs import Move
from tests.games.magic_maze.test_solver import random_games
from tests.support.magic_maze.brute_force import shortest
from tests.support.magic_maze.diagrams import MINUTE, game, presses
from tests.support.magic_maze.team import Team

ALONE = (0, 0, 0, 0)
WEB = "prince collects web"


def muddled(board, seed, seats=ALONE, **options):
    rng, options = Random(seed), Options(**{"cards": 2, **options})
    team = Team(begin(dealing.deal(board, options, seed), options), seats)
    for _ in range(rng.randrange(60)):
        step = rng.choice(list(legal_moves(board, team.game.position)))
        if not team.game.result:
            make(team, (step.pawn, step.direction), 500)
    return team


def make(team, press, pace):
    team.do(Move(press[1], press[0]), team.state.tiles[press[1]])
    team.clock += pace


def follow(team, pace=2_000):
    """How many hints it takes. None may bump, and no situation may come up a third time."""
    seen, first = Counter(), team.game.moves
    while (hint := team.hint()) and not team.game.result:
        now = team.game
        key = tuple(now.position.values()), now.done, len(now.deck), now.glass
        seen[key] += 1
        assert seen[key] < 3
        make(team, hint, pace)
        assert team.game.moves > now.moves
    assert team.game.result is Result.WON
    return team.game.moves - first


@pytest.mark.parametrize("key", catalogue.KEYS)
def test_hints_alone_win_from_any_position(key):
    for seed, seats in enumerate([ALONE, ALONE, (0, 0, 1, 1), (0, 1, 2, 3)]):
        follow(muddled(catalogue.board(key), seed, seats))


@pytest.mark.parametrize("rules", RuleSet)
def test_hints_alone_win_on_generated_boards(rules):
    follow(muddled(generate(rules, Difficulty.HARD, 1), 1))


def test_hints_alone_win_where_no_shortest_way_can_be_afforded(monkeypatch):
    monkeypatch.setattr(legs, "EXACT", 2)
    for seed in range(8):
        follow(muddled(catalogue.board("BC"[seed % 2]), seed))


def test_even_then_each_hint_brings_the_mission_nearer(monkeypatch):
    monkeypatch.setattr(legs, "EXACT", 2)
    # In these deals a fresh search, one move on, comes up with a longer way.
    for seed in 6, 14, 17:
        options = Options(cards=2)
        team, before = (
            Team(begin(dealing.deal(catalogue.board("B"), options, seed), options), ALONE),
            None,
        )
        while found := plans.plan(team.state, (), team.clock):
            assert not before or team.game.news or len(found.course.leg) < before
            before = len(found.course.leg)
            make(team, team.hint(), 0)


def test_hints_do_a_lone_mission_in_the_fewest_moves_and_give_up_on_none_that_can_be_done():
    lone = [start for start in random_games(400) if len(start.deck[0]) - len(start.done) == 1]
    assert len(lone) > 200
    for start in lone:
        team, fewest = Team(start, ALONE), shortest(start)
        assert (team.hint() and follow(team)) == fewest, start


def test_a_way_with_jumps_counts_as_the_shorter_way_that_it_is():
    team = Team(game("w . . . P G . G . w", WEB, rules="C"), ALONE)
    assert follow(team) == 3


def test_what_a_computer_presses_is_what_a_hint_would_have_shown():
    agreed = 0
    for seed in range(4):
        team = muddled(catalogue.board("C"), seed, (0, 0, 1, 1))
        while hint := team.hint():
            if team.state.tiles[hint[1]] == 0:
                make(team, hint, 0)
                continue
            team.clock += 3_000
            assert team.watch(0.8) == [hint]
            agreed += 1
    assert agreed > 50


def test_a_hint_keeps_to_the_mission_that_the_players_are_on():
    start = game("P w # K . . . f", f"{WEB}, knight collects feather", rules="C")
    assert [Team(start, ALONE).hint()] == presses("prince E")
    assert [Team(start, ALONE).press("knight E").hint()] == presses("knight E")


def test_hints_flip_the_glass_in_time_for_slow_players():
    for seed in range(3):
        team = muddled(catalogue.board("D"), seed, cards=4, never_run_out=True)
        follow(team, pace=3_000)
        assert team.game.glass.flips


def test_a_hint_goes_round_the_token_until_the_sand_is_low():
    start = game("P 1 w / . . . / 2 # #", WEB, *["prince collects feather"] * 3, rules="D")
    assert [Team(start, ALONE).hint()] == presses("prince S")
    assert [Team(start, ALONE, at=4 * MINUTE).hint()] == presses("prince E")


def test_a_hint_that_can_only_be_an_early_flip_says_how_long_to_wait():
    team = Team(game("2 . . P . 1 3", rules="D", goal=Goal(flips=2)), ALONE).press("prince E")
    assert [team.hint()] == presses("prince E")
    wait = hints.wait_before(team.state, team.clock)
    assert wait > 15_000
    assert hints.wait_before(team.state, team.clock + wait) == 0
