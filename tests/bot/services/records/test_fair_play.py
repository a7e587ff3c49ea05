"""Hosts, rivals, latecomers and moderators use controls at random, and earn nothing by it."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from games.magic_maze import solver, verbs
from games.magic_maze.rules import State
from games.maze_racers import editing
from games.maze_racers import rules as racers
from games.records import ledger
from games.records.marks import magic_maze_marks, racers_marks
from games.records.recount import Recount
from games.table import actions
from games.table.actions import Actor
from games.table.refusals import Refused
from games.table.seating import open_table
from games.table.state import MINUTE
from games.tournament import actions as rulings
from games.tournament import bracket, sheet
from games.tournament.apply import apply
from games.tournament.settings import Settings
from games.tournament.state import Entrant, Tournament, Verdict
from tests.support.logged import Game, Match
from tests.support.magic_maze import sitting as maze
from tests.support.magic_maze.sitting import ANA, EPOCH, MODERATOR, OUTSIDER, PLAYERS
from tests.support.maze_racers import sitting as racing

EVERYONE = [*PLAYERS, MODERATOR, OUTSIDER, Actor(2, "B", moderator=True)]
ENDING = (actions.Stop, actions.Remove, actions.Leave)


def control(luck):
    simple = (actions.Join, actions.Leave, actions.Stop, actions.Pause, *[actions.Resume] * 4)
    others = actions.Remove(luck.choice(PLAYERS).id), actions.Lock(luck.random() < 0.3)
    return luck.choice([*(verb() for verb in simple), *others, actions.Join(extra=True)])


class Watch:
    """What each member did, as seen from outside the rules."""

    def __init__(self, sitting):
        self.sitting, self.pressed, self.moved, self.paused = sitting, {ANA.id}, set(), set()
        self.ender = None

    def do(self, by, verb, *when, is_move=lambda: False):
        seated = bool(self.sitting.table.seats_of(by.id)) and not self.sitting.table.in_lobby
        clearing = self.sitting.table.paused and not seated
        seated |= by.id in self.moved and not clearing
        if self.sitting.do(by, verb, *when) is None:
            self.pressed.add(by.id)
            self.moved |= {by.id} if is_move() else set()
            self.paused |= (
                {by.id}
                if self.sitting.table.seats_of(by.id) and isinstance(verb, actions.Pause)
                else set()
            )
            if seated and isinstance(verb, ENDING) and self.sitting.table.ending:
                self.ender = by.id


def again(sitting, rules, state, at):
    sitting.entries = ()
    sitting.table = open_table(rules, state, ANA, language="en", at=at, luck=0, after=sitting.table)


def random_match(luck):
    match = Match(luck.choice([2, 2, 3, 4]), begin=False)
    again(match, racing.RULES, match.table.game, match.now)
    watch = Watch(match)
    for _ in range(300):
        by = luck.choice(EVERYONE)
        if match.table.ending:
            break
        if luck.random() < 0.04:
            watch.do(by, control(luck))
        elif match.table.in_lobby:
            watch.do(by, luck.choice([actions.Join(), racers.Begin()]))
            if match.match:
                match.stop_rolling()
        elif match.table.paused:
            match.wait(luck.choice([3_000, 3_000, 31 * MINUTE]))
            watch.do(by, luck.choice([actions.Resume(), actions.Resume(), actions.Stop()]))
        elif match.phase == "race":
            for push in luck.choice(["E", racing.OUT + racing.BACK]):
                watch.do(by, racing.steer(push), is_move=lambda: True)
            match.wait(luck.choice([1_000, 30_000]))
        else:
            agree = racers.Accept(), racers.Propose((racing.NW, racing.SE)), racers.NextRound()
            step = editing.Step(racing.WAYS["e"])
            verb = luck.choice([*agree, racers.Ready(anyway=True), racers.Ready(anyway=True), step])
            watch.do(by, verb, is_move=lambda verb=verb, step=step: verb is step)
            match.wait(2_000)
    if not match.table.ending:
        match.wait(8 * 24 * 60 * MINUTE)
    return watch


def random_game(luck, route):
    game = Game(luck.randint(1, 3), board="A")
    begin, at, made = game.log[-1].verb, 0, 0
    again(game, maze.RULES, State(game.options), EPOCH)
    watch = Watch(game)
    watch.do(ANA, begin)
    while not game.table.ending and at < 60 * MINUTE:
        at += luck.choice([1_000] * 30 + [4 * MINUTE])
        if luck.random() < 0.1 or game.table.paused or made == len(route):
            watch.do(luck.choice(EVERYONE), luck.choice([control(luck), verbs.Pour()]), at)
        elif luck.random() < 0.01:
            watch.do(ANA, verbs.Hint(*route[made]), at)
        else:
            pawn, direction = route[made]
            holder = game.table.seats[game.tiles[direction]]
            watch.do(Actor(holder.id), verbs.Move(direction, pawn), at, is_move=lambda: True)
            made = game.game.moves
    game.do(None, actions.Timeout(), at + 8 * 24 * 60 * MINUTE)
    return watch


@pytest.fixture(scope="module")
def matches():
    return [random_match(Random(seed)) for seed in range(120)]


@pytest.fixture(scope="module")
def games():
    route = solver.solve(Game(board="A").game).moves
    return [random_game(Random(seed), route) for seed in range(120)]


def shares_of(watch):
    result = watch.sitting.outcome
    return {share.member.id: share for share in result.shares} if result else {}


def test_no_power_wins_a_match_or_spares_a_loss_and_the_message_agrees(matches):
    seen = Counter()
    for watch in matches:
        table, shares = watch.sitting.table, shares_of(watch)
        ranked = {member: share for member, share in shares.items() if not share.marks}
        assert shares.keys() <= watch.pressed
        assert ranked.keys() <= watch.moved
        assert not any(ranked[member].won for member in watch.paused & ranked.keys())
        if watch.ender:
            assert not shares[watch.ender].won
        winners = {member for member, share in shares.items() if share.won}
        if winners and watch.paused.isdisjoint(
            m for m in shares if shares[m].side == table.game.match.champion
        ):
            assert all("pause" not in share.marks for share in shares.values())
        shown = watch.sitting.seen()
        named = () if shown.champion is None else shown.teams[shown.champion]
        assert {table.seats[seat].id for seat in named} == winners & {m.id for m in table.members}
        assert not (ranked and racers_marks(table))
        seen.update(
            ranked=bool(ranked),
            ended=bool(watch.ender and ranked),
            paused=bool(ranked and watch.paused),
        )

    assert min(seen.values()) >= 3, seen


def test_no_power_wins_a_game_or_spares_a_loss_and_the_message_agrees(games):
    seen = Counter()
    for watch in games:
        table, shares = watch.sitting.table, shares_of(watch)
        ranked_wins = {member for member, share in shares.items() if share.won and not share.marks}
        assert shares.keys() <= watch.pressed
        assert ranked_wins <= watch.moved
        assert ranked_wins.isdisjoint(table.latecomers)
        assert not (ranked_wins and (watch.paused or magic_maze_marks(table)))
        if watch.ender:
            assert (shares[watch.ender].won, shares[watch.ender].marks) == (False, ())
        if table.game.game.result == "won":
            assert all(shares[member.id].won for member in table.present)
        else:
            assert not any(share.won for share in shares.values())
        seen.update(ranked=bool(ranked_wins), ended=bool(watch.ender), late=bool(table.latecomers))

    assert min(seen.values()) >= 3, seen


@pytest.mark.parametrize("seed", range(3))
def test_a_voided_game_leaves_the_standings_as_if_it_had_never_been(matches, games, seed):
    def counted(results):
        standings, stored = {}, {}
        for table_id, result in results.items():
            stored[table_id] = ledger.rated(ledger.records_of(result), standings)
            standings |= ledger.enter(stored[table_id], standings)
        return standings, stored

    luck = Random(seed)
    played = filter(None, (watch.sitting.outcome for watch in luck.sample(matches + games, 80)))
    results = dict(enumerate(played))
    before, stored = counted(results)
    voided = set()

    for _ in range(3):
        voided |= set(luck.sample(sorted(results), 3))
        recount = Recount(voided, {})
        stored = {table_id: recount.add(table_id, records) for table_id, records in stored.items()}

        standings, records = counted({n: each for n, each in results.items() if n not in voided})
        assert recount.standings == standings != before
        assert records.items() <= stored.items()


@pytest.mark.parametrize("seed", range(20))
def test_through_any_rulings_the_records_that_stand_name_the_sheet_s_winners(seed):
    luck, state, winners = Random(seed), Tournament(Settings(), 0), {}
    entries = (rulings.Enter(Entrant(n, f"P{n}")) for n in range(1, luck.randint(3, 7)))
    for action in (*entries, rulings.Draw({}, seed)):
        state = apply(state, action, 0)
    endings = 0
    for step in range(1, 300):
        bout, side = luck.choice(state.bouts), luck.randrange(2)
        which, late = (bout.number, bout.attempt), luck.random() < 0.15
        verdict = luck.choice([Verdict.PLAYED] * 4 + [Verdict.CONCEDED, Verdict.NO_SHOW])
        finished = rulings.Finished(*which, (0, 0), verdict, None if verdict == "no-show" else side)
        ruling = luck.choice(
            [rulings.Overrule(bout.number, bout.seeds[side]), rulings.Recall(bout.number)]
        )
        action = ruling if late else finished if bout.table_id else rulings.Called(*which, step)
        try:
            state = apply(state, action, step)
        except Refused:
            continue
        if action is finished:
            winners[bout.table_id] = bout.number, state.players(bout)[side].name
        if state.ended:
            endings += 1
            rows = csv.DictReader(io.StringIO(sheet.write(state).decode("utf-8-sig")))
            named = {
                (int(r["match"]), r["winner"])
                for r in rows
                if r["result"] in ("played", "conceded")
            }
            assert {winners[table] for table in set(state.counted) - set(state.struck)} == named
            assert len(bracket.podium(state)[1]) <= 1

    assert endings > 1
