"""K11-K15: missions, cards and the win."""

import pytest

from games.grid import Cell
from games.magic_maze.game import Result
from games.magic_maze.missions import Mission
from games.magic_maze.options import Options, Talk
from games.magic_maze.pieces import Pawn
from tests.support.magic_maze.diagrams import MINUTE, card, game, play


@pytest.mark.parametrize(
    ("mark", "name"),
    [("w", "web"), ("f", "feather"), ("b", "dropping"), ("m", "mushroom"), ("o", "orchid")],
)
def test_k11_the_named_hero_collects_on_any_space_showing_it(mark, name):
    start = game(f"{mark} P . {mark}", f"prince collects {name}")
    assert play(start, "prince W").cauldron == (name,)
    assert play(start, "prince E").cauldron == ()
    assert play(start, "prince EE").cauldron == (name,)


def test_k11_another_hero_or_another_ingredient_will_not_do():
    assert not play(game("f P # S w", "prince collects web"), "prince W, princess E").result


@pytest.mark.parametrize("diagram", ["P . W", "P / . / W"])
def test_k12_heroes_meet_side_by_side(diagram):
    start = game(diagram, "prince meets wizard")
    assert not start.result
    assert play(start, "prince ES").result is Result.WON
    assert play(start, "wizard WN").result is Result.WON


@pytest.mark.parametrize("diagram", ["P . / . W", "P ~ W", "P G W", "P K W", "P - W"])
def test_k12_not_diagonally_across_something_or_with_someone_else(diagram):
    assert not game(diagram, "prince meets wizard", rules="C").result


@pytest.mark.parametrize(
    ("one", "other", "found"),
    [
        ("prince", "wizard", "venom"),
        ("wizard", "knight", "venom"),
        ("princess", "knight", "stone"),
        ("prince", "knight", "stone"),
        ("prince", "princess", "clover"),
        ("princess", "wizard", "clover"),
    ],
)
def test_k12_what_each_pair_finds(one, other, found):
    assert Mission.parse(f"{one} meets {other}").ingredient == found
    assert Mission.parse(f"{other} meets {one}").ingredient == found


@pytest.mark.parametrize(("rules", "done"), [("A", ()), ("B", ()), ("C", (1,)), ("D", (1,))])
def test_k13_order_is_fixed_under_a_and_b_and_free_under_c_and_d(rules, done):
    start = game("w P f", "prince collects web, prince collects feather", rules=rules)
    assert play(start, "prince EW").done == done


def test_k13_only_the_top_card_counts():
    start = game("w P f", "prince collects web", "prince collects feather", rules="C")
    assert play(start, "prince EWW").deck == (card("prince collects feather"),)


def test_k14_what_is_satisfied_at_the_deal_is_done():
    start = game("P S w", "prince meets princess, princess collects web")
    assert start.done == (0,)


def test_k14_one_move_can_finish_further_missions_and_cards():
    start = game(
        "P w S # f",
        "prince collects web, knight collects feather",
        "prince meets princess",
        "knight collects feather, princess collects web",
        knight="e1",
    )
    after = play(start, "prince E")
    assert after.cauldron == ("web", "feather", "clover")
    assert (len(after.deck), after.done) == (1, (0,))


def test_k14_a_mission_stays_done_when_the_heroes_move_away():
    start = game("w P . S f", "prince meets princess, prince collects web, princess collects web")
    assert play(start, "prince EWWE").done == (0, 1)


def test_k14_the_win_comes_before_the_flip_and_the_talk_window():
    options = Options(talk=Talk.SILENCE)
    start = game("P 1 S", "prince meets princess", rules="D", options=options)
    after = play(start, "prince E", at=MINUTE)
    assert (after.result, after.glass.token, after.may_talk) == (Result.WON, 0, False)


def test_k14_a_move_can_finish_a_card_and_flip():
    start = game("P 1 S w", "prince meets princess", "princess collects web", rules="D")
    after = play(start, "prince E", at=MINUTE)
    assert (after.cauldron, after.glass.token) == (("clover",), 1)


def test_k15_a_finished_card_fills_the_cauldron_and_goes_back_to_the_box():
    first, second = "prince collects web, prince collects feather", "prince collects orchid"
    half = play(game("P w f o", first, second, box=["knight collects web"]), "prince E")
    assert half.cauldron == ()
    whole = play(half, "prince E")
    assert whole.cauldron == ("web", "feather")
    assert (whole.deck, whole.done, whole.result) == ((card(second),), (), None)
    assert whole.box == (card("knight collects web"), card(first))


def test_k15_the_last_card_wins():
    after = play(game("P w f", "prince collects web", "prince collects feather"), "prince EE")
    assert (after.result, after.deck) == (Result.WON, ())
    assert after.position == {Pawn.PRINCE: Cell.parse("c1")}
