"""K21-K25 and K43-K45: the sand, the token and the clock."""

import pytest

from games.magic_maze.game import Result, run
from games.magic_maze.options import Flip, Options
from games.magic_maze.scene import scene
from games.table.actions import Pause, Resume, Timeout
from games.table.refusals import Refusal
from games.table.state import Ending
from tests.support.magic_maze.diagrams import MINUTE, SECOND, card, deal, game, play
from tests.support.magic_maze.sitting import ANA, Sitting

CLOCKS = """
    # 3 # . w
    2 P 4 S f
    # 1 # # o
"""
TOP = "princess collects web, princess collects orchid"
BOX = ["prince collects web", "prince collects feather"]
GLASS = 5 * MINUTE


def timed(*deck, box=BOX, **options):
    return game(CLOCKS, *(deck or [TOP]), box=box, rules="D", options=Options(**options))


def table(players=1, **options):
    return Sitting(players, deal(CLOCKS, TOP, box=BOX, rules="D"), **options)


def test_k21_five_minutes_run_from_the_first_card():
    assert timed().glass.left(0) == GLASS
    assert timed().glass.left(MINUTE) == 4 * MINUTE


def test_k21_the_token_starts_on_the_first_space_and_goes_round():
    state, seen = timed(glass=Flip.REFILL), []
    for visit in ["SN", "WE", "NS", "EW", "SN"]:
        seen.append(str(scene(state, 0).sand.token))
        state = play(state, f"prince {visit}")
    assert seen == ["b3", "a2", "b1", "c2", "b3"]


def test_k22_only_the_space_with_the_token_flips():
    assert play(timed(), "prince WENSEW", at=MINUTE).glass == timed().glass
    flipped = play(timed(), "prince S", at=MINUTE).glass
    assert (flipped.left(MINUTE), flipped.token_mark) == (MINUTE, "2")


def test_k22_a_creature_does_not_flip():
    # No zone is a time space, so the nearest a creature comes is to be stopped by one.
    start = game("G 1 P", TOP.replace("princess", "prince"), rules="D")
    assert play(start, "griffin1 E", at=MINUTE).glass == start.glass


def test_k22_a_hero_can_land_on_the_token_by_an_ability():
    start = game("P G 1", "prince collects web", rules="D")
    assert play(start, "prince E", at=MINUTE).glass.token_mark == "2"


def test_k22_a_token_that_arrives_under_a_hero_waits_for_a_hero_to_move_onto_it():
    start = game("P 1 # 2 . .", "prince collects web", rules="D", princess="d1")
    arrived = play(start, "prince EW, princess W", at=MINUTE)
    assert arrived.glass.token_mark == "2"
    assert play(arrived, "princess E", at=MINUTE).glass.token_mark == "2"
    assert play(arrived, "princess EW", at=MINUTE).glass.token_mark == "3"


def test_k23_the_flip_is_physical():
    once = play(timed(), "prince S", at=MINUTE)
    assert once.glass.left(MINUTE) == MINUTE
    twice = play(once, "prince NW", at=90 * SECOND)
    assert twice.glass.left(90 * SECOND) == 4 * MINUTE + 30 * SECOND


def test_k23_the_table_shows_both_figures():
    sand = scene(timed(), MINUTE).sand
    assert (sand.left, sand.after_flip) == (240, 60)


def test_k23_refill_restores_the_full_time_and_minutes_sets_the_length():
    assert play(timed(glass=Flip.REFILL), "prince S", at=MINUTE).glass.left(MINUTE) == GLASS
    assert play(timed(minutes=8), "prince S", at=6 * MINUTE).glass.left(6 * MINUTE) == 6 * MINUTE


@pytest.mark.parametrize("minutes", [0, 11])
def test_k23_a_glass_holds_1_to_10_minutes(minutes):
    with pytest.raises(ValueError, match="1 to 10"):
        Options(minutes=minutes)


def test_k24_running_out_covers_the_top_card_and_refills_the_glass():
    half = play(timed(), "princess NEW")
    assert run(half, GLASS - 1).done == (0,)
    late = run(half, GLASS)
    assert late.deck == (card(BOX[0]), card(TOP))
    assert (late.done, late.box, late.result) == ((), (card(BOX[1]),), None)
    assert (late.glass.token_mark, late.glass.left(GLASS)) == ("2", GLASS)


def test_k24_the_covered_card_is_done_again_in_full():
    late = run(play(timed(box=["princess collects feather"]), "princess NEW"), GLASS)
    uncovered = play(late, "princess SES", at=GLASS)
    assert (uncovered.deck, uncovered.done) == ((card(TOP),), (1,))
    assert play(uncovered, "princess NN", at=GLASS).result is Result.WON


def test_k24_finished_cards_stay_in_the_cauldron_and_come_last_out_of_the_box():
    first = "princess collects feather"
    late = run(play(timed(first, TOP), "princess EW"), 3 * GLASS)
    assert late.cauldron == ("feather",)
    assert late.deck == (card(first), card(BOX[1]), card(BOX[0]), card(TOP))


def test_k24_an_empty_box_adds_no_card_but_the_rest_applies():
    late = run(play(timed(box=[]), "princess NEW"), GLASS)
    assert (late.deck, late.done, late.glass.token_mark) == ((card(TOP),), (), "2")


def test_k14_k24_a_penalty_card_is_checked_at_once_and_passes_no_tiles():
    sitting = Sitting(
        4, deal(CLOCKS, TOP, box=["princess collects feather"], rules="D"), pass_tiles=True
    )
    tiles = sitting.tiles
    sitting.press("princess E")
    sitting.do(None, Timeout(), sitting.deadline)
    assert (sitting.game.cauldron, sitting.tiles) == (("feather",), tiles)


def test_k25_presses_apply_in_order_of_arrival_and_time_never_goes_back():
    sitting = table()
    sitting.press("princess N", at=2 * MINUTE)
    assert sitting.press("prince S", at=MINUTE) is None
    assert sitting.sand(2 * MINUTE) == 2 * MINUTE


def test_k25_a_press_timed_just_before_empty_counts_and_flips_at_that_time():
    sitting = table()
    sitting.press("prince S", at=GLASS - 1)
    assert (len(sitting.game.deck), sitting.sand(GLASS - 1)) == (1, GLASS - 1)


def test_k25_the_bot_waits_two_seconds_which_adds_no_sand():
    sitting = table()
    assert sitting.deadline == GLASS + 2 * SECOND
    sitting.do(None, Timeout(), sitting.deadline)
    assert (len(sitting.game.deck), sitting.sand(GLASS + 2 * SECOND)) == (2, GLASS - 2 * SECOND)


@pytest.mark.parametrize("late", [0, SECOND])
def test_k25_a_later_press_first_triggers_the_run_out(late):
    sitting = table()
    sitting.press("prince S", at=GLASS + late)
    assert (len(sitting.game.deck), sitting.where("prince")) == (2, "b3")
    assert (sitting.game.glass.token_mark, sitting.sand(GLASS + late)) == ("2", GLASS - late)


def test_k25_a_run_out_is_never_undone():
    sitting = table()
    sitting.do(None, Timeout(), sitting.deadline)
    sitting.press("prince S", at=GLASS - SECOND)
    assert (len(sitting.game.deck), sitting.game.glass.flips) == (2, 0)


@pytest.mark.parametrize("by", [ANA, None], ids=["pause", "downtime"])
def test_k25_a_pause_stops_the_sand_and_takes_no_moves(by):
    sitting = table()
    sitting.do(by, Pause(), MINUTE)
    assert sitting.press("prince N", at=20 * MINUTE) is Refusal.PAUSED
    sitting.do(ANA, Resume(), 25 * MINUTE)
    assert (sitting.where("prince"), len(sitting.game.deck)) == ("b2", 1)
    assert sitting.sand(26 * MINUTE) == 3 * MINUTE
    assert sitting.deadline == 29 * MINUTE + 2 * SECOND


def test_k43_an_empty_glass_loses_in_place_of_the_penalty():
    sitting = table(never_run_out=True)
    assert sitting.press("prince N", at=GLASS - 1) is None
    assert sitting.press("prince S", at=GLASS) is Refusal.OVER
    assert (sitting.game.result, len(sitting.game.deck)) == (Result.LOST, 1)
    assert sitting.table.ending is Ending.FINISHED


def test_k44_three_advances_by_flip_or_penalty_and_the_fourth_loses():
    flipped = play(timed(glasses=4), "prince SN", at=MINUTE)
    last = 2 * MINUTE + 2 * GLASS
    assert run(flipped, last - 1).glass.token_mark == "4"
    assert run(flipped, last - 1).result is None
    assert run(flipped, last).result is Result.LOST


def test_k44_the_token_on_the_fourth_space_does_nothing():
    last = run(timed(glasses=4), 3 * GLASS)
    touched = play(last, "prince E", at=4 * GLASS - SECOND)
    assert (touched.glass, touched.result) == (last.glass, None)
    assert run(touched, 4 * GLASS).result is Result.LOST


@pytest.mark.parametrize(("glasses", "space", "most"), [(3, "2", 15), (2, "3", 10), (1, "4", 5)])
def test_k45_the_token_starts_further_on(glasses, space, most):
    start = timed(glasses=glasses)
    assert start.glass.token_mark == space
    assert run(start, most * MINUTE - 1).result is None
    assert run(start, most * MINUTE).result is Result.LOST
