"""The pure tournament: brackets of every size, and the length of the evening."""

from dataclasses import replace
from random import Random

import pytest

from bot.store.tournaments import decode, encode
from bot.words import LANGUAGES, words_in
from games.maze_racers.rules import MazeRacers
from games.table import actions as table_actions
from games.table import apply as table_rules
from games.table.actions import Action, Actor
from games.table.refusals import Refusal as TableRefusal
from games.table.refusals import Refused
from games.tournament import actions, bracket, tables
from games.tournament.apply import IDLE, apply, deadline
from games.tournament.settings import CALL_GAP, Seeding, Settings, longest, longest_match
from games.tournament.state import Entrant, Phase, Tournament, Verdict

RULES = MazeRacers()
HOUR = 3_600_000


def drawn(players, luck=0, ratings=None, **settings):
    entrants = tuple(Entrant(n, f"P{n}") for n in range(1, players + 1))
    state = Tournament(Settings(**settings), 1, entrants=entrants)
    return apply(state, actions.Draw(ratings or {}, luck), 1)


def called(state, bout, at=1, sides=(0, 1)):
    state = apply(state, actions.Called(bout.number, bout.attempt, 1000 + at + bout.number), at)
    for side in sides:
        state = apply(state, actions.Arrive(bout.number, state.players(bout)[side].id), at)
    return state


def check(state):
    for earlier, later in zip(state.rounds, state.rounds[1:], strict=False):
        assert [seed for bout in later for seed in bout.seeds] == [b.through for b in earlier]
    waiting = [seed for bout in state.bouts if not bout.verdict for seed in bout.seeds if seed]
    assert len(waiting) == len(set(waiting))
    assert len({each.id for each in state.entrants}) == len(state.entrants)
    assert state.ended != any(bout.open for bout in state.bouts)


def mischief(state, random, at):
    bout = random.choice([each for each in state.bouts if each.open])
    roll, winner = random.random(), random.randrange(2)
    if roll < 0.12:
        anyone = random.choice([each for each in state.bouts if all(each.seeds)])
        seed = next(s for s in random.sample(anyone.seeds, 2) if s != anyone.through)
        after = apply(state, actions.Overrule(anyone.number, seed), at)
        assert after.bout(anyone.number).through == seed
        assert anyone.table_id not in after.rated
        for old, new in zip(state.bouts, after.bouts, strict=True):
            if old.seeds != new.seeds:
                assert (new.table_id, new.wins) == (None, (0, 0))
                assert new.verdict in (None, Verdict.BYE)
            elif old is not anyone:
                assert new == old
        return after
    if roll < 0.2:
        return apply(state, actions.Substitute(bout.seeds[winner], Entrant(at, "Sub")), at)
    if roll < 0.25:
        after = apply(state, actions.Lost(bout.number, bout.attempt), at)
        with pytest.raises(Refused):
            apply(after, actions.Finished(bout.number, bout.attempt, (2, 0), Verdict.PLAYED, 0), at)
        return after
    if roll < 0.45:
        sides = random.choice([(0,), (1,), (0,), (1,), ()])
        state = called(state, bout, at, sides)
        after = apply(state, actions.Timeout(), deadline(state))
        assert after.bout(bout.number).winner == next(iter(sides), None)
        return after
    result = actions.Finished(bout.number, bout.attempt, (1, 1), Verdict.PLAYED, winner)
    return apply(called(state, bout, at), result, at)


@pytest.mark.parametrize("players", range(2, 65))
def test_every_bracket_finishes_under_forfeits_rulings_and_substitutions(players):
    random, state = Random(players), drawn(players, luck=players)
    byes = [bout.through for bout in state.rounds[0] if bout.verdict is Verdict.BYE]
    assert sorted(byes) == list(range(1, 2 * len(state.rounds[0]) - players + 1))
    assert sorted(b.number for b in state.bouts if not b.verdict) == list(range(1, players))

    for _ in range(10 * players):
        state = mischief(state, random, state.now + 1000)
        check(state)
        if state.ended:
            break

    assert state.phase is Phase.OVER
    first, *others = bracket.podium(state)
    beaten = [s for bout in state.bouts for s in bout.seeds if s and s != bout.through]
    assert sorted([*first, *beaten]) == list(range(1, players + 1))
    assert {seed for place in others for seed in place} <= set(beaten)
    assert decode(encode(state), Tournament) == state


def test_the_best_seeds_meet_last():
    state = drawn(16, ratings={n: 2000 - n for n in range(1, 17)})
    assert [each.id for each in state.entrants] == list(range(1, 17))
    while not state.ended:
        bout = next(each for each in state.bouts if each.open)
        assert sum(bout.seeds) == (16 >> bout.round) + 1
        state = apply(state, actions.Overrule(bout.number, min(bout.seeds)), 1)

    assert bracket.podium(state) == ((1,), (2,), (3, 4))


def test_a_random_draw_ignores_ratings():
    draws = (drawn(4, luck, {1: 3000}, seeding=Seeding.RANDOM) for luck in range(30))

    assert {state.entrants[0].id for state in draws} == {1, 2, 3, 4}


def test_a_forgotten_tournament_is_cancelled():
    state = apply(drawn(2), actions.Pause(True), 5)

    assert apply(state, actions.Timeout(), IDLE) is state
    assert apply(state, actions.Timeout(), deadline(state)).phase is Phase.CANCELLED


def left_alone(state, bout, at):
    """Nobody presses and no maze is ever shown, so every limit is reached in every round."""
    table = tables.table_for(state, bout, 1, at, luck=at)
    while due := table_rules.deadline(RULES, table):
        table = table_rules.apply(RULES, table, Action(table_actions.Timeout(), due)).table
    return table


@pytest.mark.parametrize("chosen", [{}, {"size": 10, "wins": 3, "build": 120, "race": 90}])
def test_the_longest_match_is_as_long_as_estimated(chosen):
    state = drawn(2, **chosen)
    table = left_alone(state, state.bouts[0], 1)

    assert table.now - 1 == longest_match(state.settings)
    assert tables.outcome(state.bouts[0], table).verdict is Verdict.LEVEL


def test_the_slowest_evening_of_sixteen_ends_within_its_estimate_and_the_hour():
    state, ended = drawn(16), {}
    free_at = 0
    while not state.ended:
        bout = next(each for each in state.bouts if each.open)
        free_at = max([free_at + CALL_GAP, *(ended.get(seed, 0) for seed in bout.seeds)])
        table = left_alone(state, bout, free_at + state.settings.wait * 1000)
        state = apply(called(state, bout), tables.outcome(bout, table), 1)
        ended |= dict.fromkeys(bout.seeds, table.now)

    assert 0.95 * HOUR < max(ended.values()) <= longest(Settings(), 16) <= HOUR


def test_a_level_match_goes_to_the_higher_seed_on_either_side():
    state = drawn(4)
    for seed in (4, 2):
        state = apply(state, actions.Overrule(state.next_bout(seed).number, seed), 1)

    assert tables.outcome(state.bouts[-1], left_alone(state, state.bouts[-1], 1)).winner == 1


def test_a_match_that_nobody_touches_for_half_an_hour_is_a_double_no_show():
    state = drawn(2, build=600, race=300)
    result = tables.outcome(state.bouts[0], left_alone(state, state.bouts[0], 1))

    assert (result.verdict, result.winner) == (Verdict.NO_SHOW, None)


@pytest.mark.parametrize(
    "verb",
    [
        *(table_actions.Pause(), table_actions.Resume(), table_actions.Stop()),
        *(table_actions.Remove(2), table_actions.Join(extra=True), table_actions.AddComputer()),
    ],
)
def test_not_even_a_moderator_who_plays_can_change_the_table(verb):
    state = drawn(2)
    table = tables.table_for(state, state.bouts[0], 1, 1, 0)
    outcome = table_rules.apply(RULES, table, Action(verb, 2, Actor(1, moderator=True)))

    assert (outcome.table, outcome.refusal) == (table, TableRefusal.EVENT)


def test_settings_that_are_not_on_offer_are_refused():
    with pytest.raises(Refused, match="not-offered"):
        apply(Tournament(Settings(), 1), actions.Configure(replace(Settings(), build=5)), 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_has_its_words(language):
    keys = [f"refusal-{code}" for code in actions.Refusal]
    keys += [f"tournament-verdict-{each}" for each in Verdict if each is not Verdict.PLAYED]

    assert all(map(words_in(language), keys))
