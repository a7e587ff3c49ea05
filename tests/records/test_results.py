"""What an ended table amounts to, told from its log as the recorder reads it."""

from dataclasses import replace
from itertools import product

import pytest

from bot.store.codec import Codec
from cogs.records.reading import abridged
from games.magic_maze import catalogue, dealing, rules, solver, verbs
from games.magic_maze.game import begin
from games.magic_maze.options import Controls, Difficulty, Flip, Options, Talk
from games.maze_racers import rules as racers
from games.maze_racers.options import Handicap
from games.records import kinds, results
from games.records.kinds import MazeKind, RaceKind
from games.records.marks import Mark, magic_maze_marks
from games.table import actions
from games.table.actions import Action, Join, Leave, Pause, Remove, Resume, Stop
from games.table.state import MINUTE
from tests.racers_rules import sitting as racing
from tests.racers_rules.sitting import BACK, HOOK, OUT, SECOND
from tests.rules import sitting as maze
from tests.rules.sitting import ANA, BEN, CAL, DEE, MODERATOR, OUTSIDER


class Logged:
    """Keeps a log as the bot does."""

    entries = ()

    def do(self, by, verb, *more, **keywords):
        before = self.table
        self.entries = self.entries or [self.codec.write_entry(None, None, before)]
        refusal = super().do(by, verb, *more, **keywords)
        if self.table is not before:
            self.entries.append(self.codec.write_entry(self.action(by, verb), before, self.table))
        return refusal

    @property
    def outcome(self):
        result = self.judge(list(self.codec.read_log(abridged(self.entries))))
        assert result == self.judge(list(self.codec.read_log(self.entries)))
        return result

    @property
    def fates(self):
        shares = self.outcome.shares if self.outcome else ()
        return {
            s.member.name: "won" if s.won else "forfeit" if s.forfeit else "lost" for s in shares
        }


class Match(Logged, racing.Instant):
    codec, judge = Codec(racers.State, racers.VERBS), staticmethod(results.of_racers)

    def action(self, by, verb):
        return Action(verb, self.now, by)

    def round_to(self, player, seconds=1):
        self.race().wait(seconds * SECOND).steer(player, OUT + BACK).wait(2 * SECOND)
        return self if self.table.ending else self.must(player, racers.NextRound())


class Game(Logged, maze.Sitting):
    codec, judge = Codec(rules.State, verbs.VERBS), staticmethod(results.of_magic_maze)

    def __init__(self, players=1, board="tutorial-1", **options):
        deal = dealing.deal(catalogue.board(board), Options(board, **options), 0)
        super().__init__(players, deal, board=board, **options)

    def action(self, by, verb):
        return self.log[-1]

    def win(self, at=12_345):
        for pawn, direction in solver.solve(self.game).moves:
            seat = self.table.seats[self.tiles[direction]]
            assert self.do(actions.Actor(seat.id), verbs.Move(direction, pawn), at) is None
        return self.outcome


def test_a_win_is_shared_by_all_with_its_time_and_moves():
    game = Game(2)

    result = game.win()

    assert [(s.member.name, s.won, s.tenths) for s in result.shares] == [
        ("A", True, 123),
        ("B", True, 123),
    ]
    assert (result.moves, result.marks) == (game.game.moves, ())


def test_a_loss_has_no_time_and_a_stopped_game_no_result():
    lost, stopped = Game(board="D", never_run_out=True), Game()

    lost.do(None, actions.Timeout(), 6 * MINUTE)
    stopped.do(ANA, Stop())

    assert [(share.won, share.tenths) for share in lost.outcome.shares] == [(False, None)]
    assert stopped.outcome is None


def test_leaving_before_the_end_makes_no_solo_record_and_a_shared_screen_is_two_people():
    left, shared = Game(3), Game()
    left.do(BEN, Leave())
    left.do(CAL, Leave())
    shared.do(ANA, Join(extra=True))

    assert [(s.member.name, s.kind.people) for s in left.win().shares] == [("A", 3)]
    assert [(s.member.name, s.kind.people) for s in shared.win().shares] == [("A", 2)]


@pytest.mark.parametrize(
    ("steps", "marks"),
    [
        ([(ANA, verbs.Hint(*solver.solve(Game().game).moves[0]))], (Mark.HINTS,)),
        ([(ANA, actions.AddComputer()), (ANA, actions.RemoveComputer())], (Mark.COMPUTER,)),
        ([(ANA, Pause()), (ANA, Resume())], (Mark.PAUSE,)),
        ([(None, Pause()), (ANA, Resume())], ()),
    ],
)
def test_help_marks_a_game_but_the_bots_own_pause_does_not(steps, marks):
    game = Game()
    for by, verb in steps:
        assert game.do(by, verb) is None

    assert game.win().marks == magic_maze_marks(game.table) == marks


def test_a_members_own_board_is_marked():
    table = Game().table

    own = replace(table, game=replace(table.game, options=Options("custom")))

    assert magic_maze_marks(own) == (Mark.OWN_BOARD,)


def kind_of(board, key=None, people=1, **options):
    deal = dealing.deal(catalogue.board(board), Options(board), 0)
    return MazeKind.of(begin(deal, Options(key or board, **options)), people)


def test_games_are_alike_unless_they_differ_in_something_that_bears_on_them():
    changes = [
        *({}, {"people": 2}, {"cards": 4}, {"minutes": 4}, {"glass": Flip.REFILL}),
        *({"talk": Talk.SILENCE}, {"pass_tiles": True}, {"never_run_out": True}, {"glasses": 2}),
        *({"key": "endless-D"}, {"key": "endless-D", "difficulty": Difficulty.HARD}),
        *({"key": "daily", "day": 0}, {"key": "daily", "day": 1}),
    ]
    unlike = [kind_of("D", **change) for change in changes]
    unlike += [RaceKind(*each) for each in product((6, 10), *[(False, True)] * 2, (1, 2), (1, 2))]

    assert len({kind.key for kind in unlike}) == len(unlike)
    assert [kinds.parse(kind.key) for kind in unlike] == unlike
    assert kind_of("A") == kind_of(
        "A", minutes=1, glasses=2, controls=Controls.REACTIONS, difficulty=Difficulty.HARD
    )
    assert kind_of("tutorial-1") == kind_of("tutorial-1", cards=9, talk=Talk.SILENCE)


def test_a_sides_best_time_may_come_from_an_earlier_round():
    match = Match().round_to(ANA, 4).round_to(BEN, 7).round_to(ANA, 9)

    assert [(s.won, s.tenths) for s in match.outcome.shares] == [(True, 40), (False, 70)]
    assert match.outcome.marks == ()


def test_whoever_leaves_takes_the_loss_even_if_their_teammate_wins():
    duel, teams = Match().must(BEN, Leave()), Match(4).must(CAL, Leave())
    teams.round_to(ANA).round_to(ANA)

    assert duel.fates == {"A": "won", "B": "forfeit"}
    assert teams.fates == {"A": "won", "B": "lost", "C": "forfeit", "D": "lost"}
    # A time run alone is no relay's.
    assert {share.tenths for share in teams.outcome.shares} == {None}


def test_a_leavers_loss_stands_when_the_match_is_never_finished():
    assert Match(4).must(DEE, Leave()).must(MODERATOR, Stop()).fates == {"D": "forfeit"}


def test_leaving_the_lobby_costs_nothing():
    match = Match(3, begin=False).must(CAL, Leave()).must(ANA, racers.Begin())
    match.stop_rolling()

    assert match.round_to(BEN).round_to(BEN).fates == {"A": "lost", "B": "won"}


def test_stopping_a_match_concedes_it_when_behind_or_level_in_a_race():
    behind, racing_level = Match().round_to(BEN), Match().race()

    for match in (behind, racing_level):
        assert match.must(ANA, Stop()).fates == {"A": "forfeit", "B": "won"}


def test_any_other_stop_leaves_no_result():
    abandoned = Match().round_to(BEN).must(None, Pause()).wait(31 * MINUTE)
    stops = [
        (Match().build(), ANA),
        (Match().round_to(ANA).race(), ANA),
        (Match().round_to(BEN), MODERATOR),
        (Match().round_to(BEN), None),
        (abandoned, ANA),
    ]

    assert [match.must(by, Stop()).outcome for match, by in stops] == [None] * len(stops)


def test_removing_the_rival_wins_nothing_that_is_ranked():
    match = Match().must(ANA, Remove(BEN.id))

    assert match.outcome.marks == (Mark.REMOVAL,)


def test_a_paste_and_a_pause_are_found_in_a_log_from_before_tables_noted_them():
    match = Match().race(anas=HOOK).must(BEN, Pause(), Leave())
    for note in ('[["took_a_break"],true]', '[["game","match","pasted"],true]'):
        match.entries = [e.replace(note, note.replace("true", "false")) for e in match.entries]
    *_, (_, last) = match.codec.read_log(match.entries)
    assert not last.took_a_break
    assert not last.game.match.pasted

    assert match.outcome.marks == (Mark.PASTED, Mark.PAUSE)


def test_a_refused_pause_marks_nothing_although_it_is_logged():
    match = Match().agree()
    match.now += 4 * SECOND
    assert match.do(OUTSIDER, Pause())
    assert '"verb":"Pause"' in match.entries[-1]

    assert match.must(BEN, Leave()).outcome.marks == ()


@pytest.mark.parametrize(
    "handicap", [Handicap(walls=50), Handicap(head_start=3), Handicap(safety_net=True)]
)
def test_any_handicap_marks_a_match(handicap):
    match = Match(handicaps=(Handicap(), handicap)).must(BEN, Leave())

    assert match.outcome.marks == (Mark.HANDICAP,)


def test_by_turns_the_one_account_has_one_unranked_win_and_can_forfeit_to_nobody():
    played, left = Match(1, by_turns=True), Match(1, by_turns=True).must(ANA, Leave())
    while not played.table.ending:
        played.must(ANA, racers.Propose((racing.NW, racing.SE)), racers.Accept())
        for _ in range(2):
            played.must(ANA, racers.TakeScreen()).wait(3 * SECOND).must(ANA, racers.Ready())
        for _ in range(2):
            played.must(ANA, racers.TakeScreen()).wait(3 * SECOND).steer(ANA, OUT)
            played.wait((2 - played.match.turn) * SECOND).steer(ANA, BACK)
        played.wait(30 * SECOND)

    assert (played.match.champion, played.fates) == (1, {"A": "won"})
    assert played.outcome.marks == (Mark.BY_TURNS,)
    assert left.outcome is None
