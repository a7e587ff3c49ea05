"""What an ended table amounts to, told from its log as the recorder reads it."""

from dataclasses import replace
from itertools import product

import pytest

from games.magic_maze import catalogue, daily, dealing, rules, solver, tiles, verbs
from games.magic_maze.game import begin
from games.magic_maze.options import Controls, Difficulty, Flip, Options, Talk
from games.maze_racers import rules as racers
from games.maze_racers import text
from games.maze_racers.options import Handicap
from games.maze_racers.refusals import RacersRefusal
from games.records import kinds, results
from games.records.kinds import MazeKind, RaceKind
from games.records.marks import Mark, magic_maze_marks
from games.table import actions
from games.table.actions import Join, Leave, Pause, Remove, Resume, Stop
from games.table.refusals import Refusal
from games.table.seating import open_table
from games.table.state import MINUTE
from tests.support.logged import Game, Match
from tests.support.magic_maze.sitting import ANA, BEN, CAL, DEE, EPOCH, MODERATOR, OUTSIDER
from tests.support.maze_racers import sitting as racing
from tests.support.maze_racers.sitting import BACK, HOOK, OUT, SECOND


def test_a_win_is_shared_by_all_with_its_time_and_moves():
    game = Game(2)

    result = game.win()

    assert [(s.member.name, s.won, s.tenths) for s in result.shares] == [
        ("A", True, 123),
        ("B", True, 123),
    ]
    assert (result.moves, game.marks) == (game.game.moves, {"A": (), "B": ()})


def test_a_loss_has_no_time_and_a_stopped_tutorial_no_result():
    lost, stopped = Game(board="D", never_run_out=True), Game()

    lost.do(None, actions.Timeout(), 6 * MINUTE)
    stopped.do(ANA, Stop())

    assert [(share.won, share.tenths) for share in lost.outcome.shares] == [(False, None)]
    assert stopped.outcome is None


def test_a_game_is_ranked_among_the_accounts_that_moved_in_it():
    deserted, shared = Game(3), Game()
    for player in (BEN, CAL):
        deserted.do(player, Leave())
    for _ in range(3):
        shared.do(ANA, Join(extra=True))

    for game in (deserted, shared):
        assert [(s.member.name, s.kind.people, s.marks) for s in game.win().shares] == [
            ("A", 1, ())
        ]


def test_a_latecomer_is_never_ranked_and_unranks_the_others_only_by_moving():
    watched, helped = Game(board="A").play(-1), Game(board="A").play(5)
    for game in (watched, helped):
        game.do(BEN, Join(), luck=1)
    last = solver.solve(watched.game).moves[0][1]
    state = replace(watched.table.game, tiles=tiles.give(watched.tiles, (0, 1), last, 0))
    watched.table = replace(watched.table, game=state)
    watched.win(), helped.win()

    assert watched.marks == {"A": (), "B": (Mark.NO_MOVE,)}
    assert helped.marks == {"A": (Mark.COMPANY,), "B": (Mark.COMPANY,)}


def test_a_teammate_who_is_removed_before_the_last_move_shares_the_win():
    game = Game(2, board="A").play(-1)

    game.do(ANA, Remove(BEN.id))
    game.win()

    assert game.fates == {"A": "won", "B": "won"}


@pytest.mark.parametrize(
    "first", [verbs.Hint(*solver.solve(Game(board="A").game).moves[0]), Pause()]
)
@pytest.mark.parametrize(("by", "verb"), [(ANA, Stop()), (ANA, Leave()), (None, actions.Lapse())])
def test_giving_up_a_full_game_is_a_ranked_loss_whatever_came_first(first, by, verb):
    game = Game(board="A")
    game.do(ANA, first)

    game.do(by, verb, 0 if by else 31 * MINUTE)

    assert (game.fates, game.marks) == ({"A": "forfeit"}, {"A": ()})


def test_a_stop_costs_nothing_to_those_who_had_not_moved_or_if_a_moderator_makes_it():
    unplayed, called_off = Game(2, board="A"), Game(2, board="A").play(9)

    unplayed.do(ANA, Stop()), called_off.do(MODERATOR, Stop())

    assert (unplayed.fates, called_off.fates) == ({"A": "forfeit"}, {})


def test_a_removed_player_takes_no_loss_and_nor_do_those_whom_the_bot_paused():
    removed, interrupted = Game(2, board="A").play(-1), Game(board="A").play(3)

    removed.do(ANA, Remove(BEN.id)), removed.do(ANA, Stop())
    interrupted.do(None, Pause())
    assert interrupted.do(None, actions.Lapse(), 31 * MINUTE) is None

    assert (removed.fates, interrupted.fates) == ({"A": "forfeit"}, {})


def test_letting_the_sand_run_out_on_a_deal_is_a_ranked_loss_for_its_host():
    game = Game(2, board="D", never_run_out=True)

    game.do(None, actions.Timeout(), 6 * MINUTE)

    assert game.marks == {"A": (), "B": (Mark.NO_MOVE,)}


def test_a_moderator_who_has_played_and_left_cannot_call_the_match_off():
    match = Match(4).round_to(BEN).must(ANA, Leave())

    for verb in (Stop(), Remove(CAL.id)):
        assert match.refusal(replace(ANA, moderator=True), verb) is Refusal.HOST_ONLY


def test_a_daily_that_ends_after_its_solutions_are_out_is_unranked():
    day = daily.day_of(EPOCH)
    last = daily.closes_at(day) - EPOCH - rules.POUR_WITHIN - 1

    for at, marks in ((last, ()), (last + 1, (Mark.LATE,))):
        game = Game(board="A", day=day)
        game.do(None, actions.Excuse(EPOCH), at)
        assert game.win(at).shares[0].marks == marks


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

    assert game.win().shares[0].marks == magic_maze_marks(game.table) == marks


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


def test_a_sides_best_time_may_come_from_an_earlier_round(monkeypatch):
    monkeypatch.setattr(results, "is_worth_timing", lambda _: True)

    match = Match().round_to(ANA, 4).round_to(BEN, 7).round_to(ANA, 9)

    assert [(s.won, s.tenths, s.marks) for s in match.outcome.shares] == [
        (True, 40, ()),
        (False, 70, ()),
    ]


def test_only_a_long_way_with_forks_sets_a_time():
    forked = text.read("""
        +-+-+-+-+-+-+
        |S    |     |
        + + +-+ + + +
        | |     |   |
        + +-+ +-+ +-+
        |   |       |
        +-+ +-+ +-+ +
        |     |   | |
        + +-+ +-+ +-+
        |   |   |   |
        + + +-+-+ + +
        | |     | |F|
        +-+-+-+-+-+-+
    """).maze
    beside = replace(forked, finishes=frozenset({forked.start._replace(x=1)}))

    assert [results.is_worth_timing(maze) for maze in (forked, beside, HOOK)] == [
        True,
        False,
        False,
    ]
    assert {share.tenths for share in Match().round_to(ANA).round_to(ANA).outcome.shares} == {None}


def test_whoever_leaves_takes_the_loss_even_if_their_teammate_wins():
    duel, teams = Match().must(BEN, Leave()), Match(4).must(CAL, Leave())
    teams.round_to(ANA).round_to(ANA)

    assert duel.fates == {"A": "won", "B": "forfeit"}
    assert teams.fates == {"A": "won", "B": "lost", "C": "forfeit", "D": "lost"}


def test_a_match_is_rated_once_both_sides_have_played_and_the_first_mazes_are_built():
    unbuilt = Match().build().walk(ANA, "e").walk(BEN, "e")
    one_sided = Match().race().steer(ANA, "E")
    raced = Match().race().steer(ANA, "E").steer(BEN, "E")

    marks = [match.must(BEN, Leave()).marks["A"] for match in (unbuilt, one_sided, raced)]

    assert marks == [(Mark.UNCONTESTED,), (Mark.UNCONTESTED,), ()]


def test_a_leaver_s_loss_is_kept_unrated_when_the_match_is_called_off():
    match = Match(4).round_to(ANA).must(DEE, Leave()).must(MODERATOR, Stop())

    assert (match.fates, match.marks) == ({"D": "forfeit"}, {"D": (Mark.UNCONTESTED,)})


def test_leaving_the_lobby_costs_nothing():
    match = Match(3, begin=False).must(CAL, Leave()).must(ANA, racers.Begin())
    match.stop_rolling()

    assert match.round_to(BEN).round_to(BEN).fates == {"A": "lost", "B": "won"}


@pytest.mark.parametrize("leader", [ANA, BEN])
@pytest.mark.parametrize(
    "verbs", [[Stop()], [Remove(BEN.id)], [Pause(), Stop()], [Pause(), Leave()]]
)
def test_a_racer_who_ends_a_match_takes_a_rated_loss(leader, verbs):
    match = Match().round_to(leader).must(ANA, *verbs)

    assert (match.fates, match.marks) == ({"A": "forfeit", "B": "won"}, {"A": (), "B": ()})
    assert match.seen().champion == 1


@pytest.mark.parametrize("by", [MODERATOR, None])
@pytest.mark.parametrize("verb", [Stop(), Remove(ANA.id), Remove(BEN.id)])
def test_anybody_else_who_ends_a_match_calls_it_off(by, verb):
    match = Match().round_to(BEN).must(by, verb)

    assert (match.table.ending, match.outcome, match.seen().champion) == ("stopped", None, None)


def test_an_abandoned_match_goes_to_the_side_that_leads():
    def lapsed(match):
        return match.must(ANA, Pause()).wait(31 * MINUTE).must(None, actions.Lapse()).fates

    assert lapsed(Match().round_to(BEN)) == {"A": "forfeit", "B": "won"}
    assert lapsed(Match().round_to(BEN).round_to(ANA)) == {}


def test_a_removed_teammate_shares_the_side_s_result():
    match = Match(4).round_to(ANA).must(ANA, Remove(CAL.id)).round_to(ANA)

    assert match.fates == {"A": "won", "B": "lost", "C": "won", "D": "lost"}


def test_a_pause_or_a_paste_unranks_only_a_win():
    def paused(by):
        return Match().round_to(ANA).must(by, Pause(), Resume()).wait(3 * SECOND).round_to(ANA)

    def pasted(**maze):
        return Match().round_to(ANA).race(**maze).must(BEN, Leave())

    assert [paused(by).marks["B"] for by in (ANA, BEN, MODERATOR)] == [(Mark.PAUSE,), (), ()]
    assert [pasted(**{who: HOOK}).marks["B"] for who in ("anas", "bens")] == [(Mark.PASTED,), ()]


def test_nobody_can_be_worn_down_with_pauses():
    people, practice = Match(), Match(1, computers=1)
    for match in (people, practice):
        match.must(ANA, *[Pause(), Resume()] * racers.PAUSES)

    assert people.refusal(ANA, Pause()) is RacersRefusal.NO_PAUSES_LEFT
    assert people.do(BEN, Pause()) is practice.do(ANA, Pause()) is None


def test_a_paste_and_a_pause_are_found_in_a_log_from_before_tables_noted_them():
    match = Match(begin=False)
    match.table, match.entries = replace(match.table, movers=None), ()

    match.must(ANA, racers.Begin()).race(bens=HOOK).must(BEN, Pause(), Leave())

    assert match.marks["A"] == (Mark.PASTED, Mark.PAUSE)


def test_a_refused_pause_marks_nothing_although_it_is_logged():
    match = Match(begin=False)
    match.table, match.entries = replace(match.table, movers=None), ()
    match.must(ANA, racers.Begin()).agree()
    match.now += 4 * SECOND
    assert match.do(OUTSIDER, Pause())
    assert '"verb":"Pause"' in match.entries[-1]

    assert match.must(BEN, Leave()).marks["A"] == ()


def test_a_rematch_waits_for_everyone_and_hands_an_absent_player_nothing():
    match = Match().round_to(ANA).round_to(ANA)
    state = racers.State(match.options, match.match.teams)
    lobby = open_table(
        racing.RULES, state, ANA, language="en", at=match.now, luck=0, after=match.table
    )

    match.table = lobby
    assert match.refusal(ANA, racers.Begin()) is Refusal.WAITING
    assert match.must(ANA, Leave()).table.ending == "empty"
    match.table = lobby
    assert match.must(ANA, Remove(BEN.id)).must(BEN, Join()).do(ANA, racers.Begin()) is None


@pytest.mark.parametrize(
    "handicap", [Handicap(walls=50), Handicap(head_start=3), Handicap(safety_net=True)]
)
def test_any_handicap_marks_a_match(handicap):
    match = Match(handicaps=(Handicap(), handicap)).must(BEN, Leave())

    assert match.marks["A"] == (Mark.HANDICAP,)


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
    assert played.marks["A"] == (Mark.BY_TURNS,)
    assert left.outcome is None
