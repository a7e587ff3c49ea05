"""Elo, ranks, streaks, and what a result does to the standings."""

from dataclasses import replace
from random import Random

import pytest

from games.records import elo, ledger, streaks
from games.records.kinds import DAILIES, DUELS, MAGIC_MAZE, PAR, RACERS, TEAMS, RaceKind
from games.records.marks import Mark
from games.records.results import Scoresheet, Share
from games.records.standings import SERVER, Measure, Standing, ranking
from games.table.state import Member
from tests.support.books import win


def match(winners, losers, marks=()):
    sides = (winners, losers)
    shares = tuple(
        Share(
            Member(m, ""),
            RaceKind(6, False, False, len(own), len(other)),
            not s,
            90,
            False,
            s,
            marks,
        )
        for s, (own, other) in enumerate((sides, sides[::-1]))
        for m in own
    )
    return Scoresheet(RACERS, 0, shares)


def with_marks(result, *marks):
    return replace(result, shares=tuple(replace(share, marks=marks) for share in result.shares))


def after(*results, standings=None):
    standings = dict(standings or {})
    for result in results:
        records = ledger.rated(ledger.records_of(result), standings)
        changed = ledger.enter(records, standings)
        assert changed.keys() <= ledger.keys(records)
        standings |= changed
    return standings


@pytest.mark.parametrize(
    ("winner", "loser", "stake"),
    [(1000, 1000, 16), (1200, 1000, 8), (1000, 1400, 29), (2500, 0, 1)],
)
def test_an_upset_moves_ratings_most(winner, loser, stake):
    assert elo.points([winner], [loser], won=True) == stake
    assert elo.points([loser], [winner], won=False) == -stake


def test_a_team_plays_at_its_mean_and_leaves_duel_ratings_alone():
    before = {(TEAMS, 1): Standing(rating=1400), (DUELS, 1): Standing(rating=900)}

    standings = after(match((1, 2), (3, 4)), standings=before)

    assert [standings[TEAMS, member].rating for member in (1, 2, 3, 4)] == [1408, 1008, 992, 992]
    assert standings[DUELS, 1].rating == 900


def test_duels_make_no_points_and_find_the_stronger_player():
    luck = Random(1)
    pairs = [sorted(luck.sample(range(1, 5), 2), reverse=luck.random() < 0.15) for _ in range(300)]

    standings = after(*(match((winner,), (loser,)) for winner, loser in pairs))

    ratings = [standings[DUELS, member].rating for member in range(1, 5)]
    assert sum(ratings) == 4 * elo.START
    assert ratings == sorted(ratings, reverse=True)
    assert standings[RACERS, SERVER].played == 300


@pytest.mark.parametrize("mark", sorted(set(Mark) - {Mark.VOID}))
def test_a_marked_game_is_played_and_won_and_nothing_else(mark):
    daily = with_marks(win(1, "", 50, board="daily", day=9), mark)

    standings = after(daily, match((1,), (2,), (mark,)))

    assert {kind for kind, _ in standings} == {MAGIC_MAZE, RACERS}
    assert (standings[MAGIC_MAZE, 1].wins, standings[RACERS, 1].wins) == (1, 1)


def test_the_par_score_follows_moves_against_par_and_help_can_only_lower_it():
    def game(moves, par, *marks, cards=3):
        won = replace(
            with_marks(win(1, "", 50, board="D", cards=cards), *marks), moves=moves, par=par
        )
        return won if moves else replace(won, shares=(replace(won.shares[0], won=False),))

    def score(*games):
        return after(game(41, 41), *games)[PAR, 1].rating

    assert score() == after(game(10, 10))[PAR, 1].rating == after(game(9, 10))[PAR, 1].rating == 200
    assert [score(game(moves, 20)) for moves in (20, 40, None)] == [360, 260, 160]
    assert [score(game(moves, 20, Mark.HINTS)) for moves in (20, 200)] == [200, 180]
    assert score(game(20, 20, cards=1)) == 200


def test_a_loss_ends_a_winning_streak_and_the_best_is_kept():
    outcomes = [match((1,), (2,)) if won else match((2,), (1,)) for won in (1, 1, 1, 0, 1)]

    standing = after(*outcomes)[RACERS, 1]

    assert (standing.played, standing.wins, standing.streak, standing.best_streak) == (5, 4, 1, 3)


def test_a_missed_day_ends_a_daily_streak():
    days = (1, 2, 3, 5, 6)

    standing = after(*(win(1, "", 50, board="daily", day=day) for day in days))[DAILIES, 1]

    assert (standing.streak, standing.best_streak) == (2, 3)
    assert [streaks.ending_on(days, day) for day in (3, 4, 6, 7)] == [3, 0, 2, 0]
    assert [streaks.current(days, today) for today in (6, 7, 8)] == [2, 2, 0]
    assert (streaks.longest(days), streaks.longest(())) == (3, 0)


def test_ties_share_a_rank_and_no_score_is_no_place():
    scores = [(1, 5), (2, 3), (3, None), (4, 5), (5, 0), (6, 9)]

    def places(measure):
        return [(place.rank, place.member_id) for place in ranking(scores, measure)]

    assert places(Measure.TIME) == [(1, 5), (2, 2), (3, 1), (3, 4), (5, 6)]
    assert places(Measure.WINS) == [(1, 6), (2, 1), (2, 4), (4, 2)]
