"""K38-K41: when players may talk and gesture."""

import pytest

from games.magic_maze.game import run
from games.magic_maze.options import Options, Talk
from games.magic_maze.verbs import CallFoul, Stare
from tests.support.magic_maze.diagrams import MINUTE, SECOND, deal, game, play
from tests.support.magic_maze.sitting import ANA, BEN, Sitting

GLADE = """
    . P w f
    # 1 # o
"""
DECK = ["prince collects web, prince collects feather", "prince collects orchid"]
windowed = pytest.mark.parametrize("talk", [Talk.SILENCE, Talk.NO_COMMUNICATION])


def start(talk):
    return game(GLADE, *DECK, rules="D", options=Options(talk=talk))


def hushed(talk):
    return play(start(talk), "prince WE", at=10 * SECOND)


@windowed
def test_k38_k39_a_window_opens_at_the_start_and_the_next_successful_move_closes_it(talk):
    assert run(start(talk), MINUTE).may_talk
    assert play(start(talk), "prince N", at=MINUTE).may_talk
    assert not play(start(talk), "prince W", at=MINUTE).may_talk


@windowed
def test_k38_k39_a_new_card_a_flip_and_a_penalty_open_a_window_but_a_mission_does_not(talk):
    assert not play(hushed(talk), "prince E", at=MINUTE).may_talk
    assert play(hushed(talk), "prince EE", at=MINUTE).may_talk
    assert play(hushed(talk), "prince S", at=MINUTE).may_talk
    assert run(hushed(talk), 5 * MINUTE).may_talk


@windowed
def test_k38_k39_moves_in_a_windows_first_three_seconds_count_but_leave_it_open(talk):
    opened = play(hushed(talk), "prince EE", at=MINUTE)
    early = play(opened, "prince W", at=MINUTE + 3 * SECOND - 1)
    assert (early.moves, early.may_talk) == (opened.moves + 1, True)
    assert not play(early, "prince W", at=MINUTE + 3 * SECOND).may_talk


def test_k38_the_sand_runs_during_a_window():
    assert run(start(Talk.SILENCE), MINUTE).glass.left(MINUTE) == 4 * MINUTE


def test_k38_gestures_stay_allowed():
    assert hushed(Talk.SILENCE).may_gesture


def test_k39_gestures_only_in_a_window():
    assert start(Talk.NO_COMMUNICATION).may_gesture
    assert not hushed(Talk.NO_COMMUNICATION).may_gesture


def test_k40_no_talk_and_no_gestures_with_no_windows():
    first = start(Talk.NO_PLANNING)
    flipped, carded = (play(first, f"prince {way}", at=MINUTE) for way in ("S", "EE"))
    for state in first, flipped, carded, run(first, 5 * MINUTE):
        assert (state.may_talk, state.may_gesture) == (False, False)


@pytest.mark.parametrize("talk", [Talk.SILENCE, Talk.NO_COMMUNICATION, Talk.NO_PLANNING])
def test_k39_k40_k41_staring_and_calling_a_foul_are_always_left(talk):
    sitting = Sitting(2, deal(GLADE, *DECK), talk=talk)
    sitting.press("prince W", at=MINUTE)
    assert sitting.do(ANA, Stare(seat=1), MINUTE) is None
    assert sitting.do(BEN, CallFoul(), MINUTE) is None
