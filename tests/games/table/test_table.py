"""The table's own rules: seats, the host, the lock, pauses and idle limits."""

import pytest

from games.magic_maze.game import Result
from games.magic_maze.options import Options
from games.magic_maze.rules import MazeRefusal, State
from games.magic_maze.verbs import Begin, Configure, Pour
from games.table.actions import (
    BringBack,
    Join,
    Leave,
    Lock,
    Pause,
    PutAway,
    Remove,
    Resume,
    Stop,
    Timeout,
    Translate,
)
from games.table.refusals import Refusal
from games.table.seating import open_table
from games.table.state import Ending
from tests.support.magic_maze.diagrams import MINUTE, deal
from tests.support.magic_maze.sitting import (
    ANA,
    BEN,
    CAL,
    DEE,
    EPOCH,
    MODERATOR,
    OUTSIDER,
    RULES,
    Sitting,
)

DEAL = deal("P . w", "prince collects web")
WEEK = 7 * 24 * 60 * MINUTE


def test_four_seats_fill_in_order_and_a_freed_one_is_taken_again():
    sitting = Sitting(4)
    assert sitting.do(OUTSIDER, Join()) is Refusal.FULL
    sitting.do(BEN, Leave())
    assert sitting.names == "A-CD"
    sitting.do(OUTSIDER, Join())
    assert sitting.table.seats_of(OUTSIDER.id) == (1,)


def test_joining_twice_or_leaving_unseated_is_refused():
    assert Sitting(2).do(BEN, Join()) is Refusal.ALREADY_SEATED
    assert Sitting(2).do(CAL, Leave()) is Refusal.NOT_SEATED


def test_seats_go_back_one_at_a_time_in_the_lobby_and_all_at_once_in_a_game():
    sitting = Sitting(2)
    sitting.do(BEN, Join(extra=True))
    sitting.do(BEN, Join(extra=True))
    sitting.do(BEN, Leave())
    assert sitting.names == "ABB-"
    sitting.do(ANA, Begin(sitting.options, DEAL))
    sitting.do(BEN, Leave())
    assert sitting.names == "A---"


def test_the_game_goes_on_with_the_tiles_dealt_again_when_players_come_and_go():
    sitting = Sitting(4, DEAL)
    sitting.press("prince E")
    sitting.do(CAL, Leave())
    assert set(sitting.tiles.values()) == {0, 1, 3}
    sitting.do(CAL, Join())
    assert set(sitting.tiles.values()) == {0, 1, 2, 3}
    sitting.press("prince E")
    assert sitting.game.result is Result.WON


def test_the_hosts_role_passes_on_and_an_empty_table_ends():
    sitting = Sitting(2)
    sitting.do(ANA, Leave())
    assert sitting.table.host == BEN.id
    sitting.do(ANA, Join())
    assert sitting.do(ANA, Stop()) is Refusal.HOST_ONLY
    sitting.do(ANA, Leave())
    sitting.do(BEN, Leave())
    assert sitting.table.ending is Ending.EMPTY


def test_company_carries_over_and_the_host_passes_to_someone_who_is_there():
    old = Sitting(4, DEAL)
    old.do(ANA, Remove(DEE.id))
    old.press("prince EE")
    sitting = Sitting()
    sitting.table = open_table(
        RULES, State(Options()), ANA, language="en", at=EPOCH, luck=0, after=old.table
    )
    assert (sitting.names, sitting.do(DEE, Join())) == ("ABC-", Refusal.BARRED)
    assert sitting.do(CAL, Join()) is None
    sitting.do(ANA, Leave())
    assert sitting.table.host == CAL.id


@pytest.mark.parametrize(
    "verb",
    [
        Configure(Options(cards=5)),
        Begin(Options(), DEAL),
        Translate("fr"),
        Lock(True),
        Remove(CAL.id),
        Stop(),
    ],
    ids=lambda verb: type(verb).__name__,
)
def test_only_the_host_or_a_moderator_directs(verb):
    for by in BEN, OUTSIDER:
        sitting = Sitting(3)
        before = sitting.table
        assert (sitting.do(by, verb), sitting.table) == (Refusal.HOST_ONLY, before)
    for by in ANA, MODERATOR:
        sitting = Sitting(3)
        assert sitting.do(by, verb) is None
        assert sitting.table != before


def test_each_phase_refuses_the_others_verbs():
    assert Sitting().do(ANA, Pause()) is Refusal.NOT_STARTED
    assert Sitting().press("prince E") is Refusal.NOT_STARTED
    assert Sitting(1, DEAL).do(ANA, Begin(Options(), DEAL)) is Refusal.STARTED
    won = Sitting(1, DEAL)
    won.press("prince EE")
    won.do(ANA, Pour())
    assert (won.press("prince W"), won.do(BEN, Join())) == (Refusal.OVER, Refusal.OVER)
    assert won.deadline is None


def test_a_deal_made_for_other_options_does_not_start():
    sitting = Sitting(cards=5)
    assert sitting.do(ANA, Begin(Options(), DEAL)) is MazeRefusal.OPTIONS_CHANGED
    assert sitting.table.in_lobby


def test_locked_seats_keep_newcomers_out_until_unlocked():
    sitting = Sitting(2)
    sitting.do(ANA, Lock(True))
    assert sitting.do(CAL, Join()) is Refusal.LOCKED
    sitting.do(ANA, Lock(False))
    assert sitting.do(CAL, Join()) is None


def test_a_removed_player_loses_every_seat_for_good():
    sitting = Sitting(2)
    sitting.do(BEN, Join(extra=True))
    sitting.do(ANA, Remove(BEN.id))
    assert sitting.names == "A---"
    assert sitting.do(BEN, Join()) is sitting.do(BEN, Join(extra=True)) is Refusal.BARRED
    assert sitting.do(ANA, Remove(CAL.id)) is Refusal.NO_SUCH_PLAYER


def test_a_moderator_can_remove_the_host():
    sitting = Sitting(2, DEAL)
    sitting.do(MODERATOR, Remove(ANA.id))
    assert (sitting.names, sitting.table.host) == ("-B--", BEN.id)


@pytest.mark.parametrize("by", [BEN, MODERATOR])
def test_only_players_and_moderators_pause_and_resume(by):
    sitting = Sitting(2, DEAL)
    assert sitting.do(OUTSIDER, Pause()) is Refusal.PLAYERS_ONLY
    assert sitting.do(by, Resume()) is Refusal.NOT_PAUSED
    assert sitting.do(by, Pause()) is None
    assert sitting.do(by, Pause()) is Refusal.ALREADY_PAUSED
    assert sitting.do(OUTSIDER, Resume()) is Refusal.PLAYERS_ONLY
    assert sitting.do(by, Resume()) is None
    assert sitting.table.running


@pytest.mark.parametrize(
    ("dealt", "verb", "limit"),
    [(None, Join(), 5 * MINUTE), (DEAL, Join(), 30 * MINUTE)],
    ids=["lobby", "game"],
)
def test_an_idle_table_ends_counting_from_the_last_action(dealt, verb, limit):
    sitting = Sitting(1, dealt)
    sitting.do(MODERATOR, verb, MINUTE)
    assert sitting.deadline == MINUTE + limit
    sitting.do(None, Timeout(), sitting.deadline - 1)
    assert sitting.table.ending is None
    sitting.do(None, Timeout(), sitting.deadline)
    assert sitting.table.ending is Ending.IDLE


def test_neither_refused_presses_nor_penalties_keep_a_table_alive():
    sitting = Sitting(1, deal("P . w", "prince collects web", rules="D"))
    sitting.do(OUTSIDER, Pause(), 29 * MINUTE)
    assert sitting.press("prince E", at=30 * MINUTE) is Refusal.OVER
    assert sitting.table.ending is Ending.IDLE


def test_a_paused_game_is_put_away_and_only_its_players_bring_it_back():
    sitting = Sitting(2, DEAL)
    sitting.do(ANA, Pause(), MINUTE)
    assert sitting.do(OUTSIDER, PutAway(), 6 * MINUTE - 1) is Refusal.PAUSED_JUST_NOW
    assert sitting.deadline == 31 * MINUTE
    sitting.do(None, Timeout(), sitting.deadline)
    assert (sitting.table.put_away, sitting.deadline) == (True, None)

    for stranger in (OUTSIDER, MODERATOR):
        assert sitting.do(stranger, Stop(), WEEK) is Refusal.HOST_ONLY
        assert sitting.do(stranger, BringBack(), WEEK) is Refusal.NOT_SEATED
    assert sitting.do(BEN, Stop(), WEEK) is Refusal.HOST_ONLY
    assert sitting.do(BEN, Resume(), WEEK) is Refusal.PUT_AWAY
    assert sitting.do(BEN, BringBack(), WEEK) is None
    assert (sitting.table.paused, sitting.table.host) == (True, BEN.id)
