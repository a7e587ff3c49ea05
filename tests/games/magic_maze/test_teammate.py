"""How computers behave. Unless a test says otherwise, the person holds north and south."""

import pickle
from itertools import pairwise

import pytest

from games.grid import Direction
from games.magic_maze import catalogue, dealing
from games.magic_maze.board import Goal
from games.magic_maze.computer import legs, teammate
from games.magic_maze.game import Result, begin
from games.magic_maze.options import Flip, Options, Talk
from games.magic_maze.pieces import Pawn
from games.magic_maze.verbs import Hint, Point, Stare
from games.table.computer import Choice
from tests.support.magic_maze.diagrams import MINUTE, SECOND, game, presses
from tests.support.magic_maze.team import Team
from tests.support.magic_maze.teammates import play

THREE = (0, 1, 2, 3)
"""The person holds only north."""
WEB = "prince collects web"
BOTH = "prince collects web, knight collects feather"

TWO_JOBS = """
    P . # . . . . f
    . w # K # # # #
"""
RING = """
    . . . .
    . # # .
    P # # .
    w . . .
"""


def test_it_presses_its_own_direction_at_a_human_pace():
    for luck in 0, 350, 699:
        team = Team(game("P . . . . w", WEB))
        assert team.watch(20, luck) == presses("prince EEEEE")
        assert all(1_300 <= b - a <= 2_000 for a, b in pairwise(team.times))


def test_several_computers_keep_to_one_plan_and_one_pace():
    team = Team(game("w . P . . / # # . # . / # # . . w", WEB), THREE)
    assert team.watch(20) == presses("prince WW")
    team = Team(game("P . # # / # . . # / # # . w", WEB), THREE)
    assert team.watch(20) == presses("prince ESESE")
    assert all(1_300 <= b - a <= 2_000 for a, b in pairwise(team.times))


def test_it_waits_for_a_persons_press_and_then_goes_on():
    team = Team(game("P . # / # . w", WEB))
    assert team.watch(8) == presses("prince E")
    assert team.press("prince S").watch(3) == presses("prince E")


def test_of_equally_good_presses_it_takes_its_own():
    for seats, own in ((0, 0, 1, 1), "prince E"), ((1, 1, 0, 0), "prince S"):
        assert Team(game("P . / . w", WEB), seats).watch(4) == presses(own)


def test_it_leaves_a_pawn_a_moment_to_whoever_is_running_it_straight():
    team = Team(game("P . / . . / . . / . w", WEB)).press("prince S")
    assert team.watch(2.4) == []
    assert team.watch(1.5) == presses("prince E")


def test_it_takes_up_the_mission_that_the_person_begins():
    assert Team(game(TWO_JOBS, BOTH, rules="C")).watch(4) == presses("prince E")
    team = Team(game(TWO_JOBS, BOTH, rules="C")).press("knight N")
    assert team.watch(8) == presses("knight EEEE")


def test_shifting_a_creature_shows_which_mission_is_meant():
    diagram = "P . w # # g # # / # # # K . G . f"
    assert Team(game(diagram, BOTH, rules="C")).watch(4) == presses("prince E")
    team = Team(game(diagram, BOTH, rules="C")).press("griffin1 N")
    assert team.watch(8) == presses("knight EEEE")


def test_a_slip_that_is_taken_back_changes_nothing():
    diagram = "P # # K . f / . . w . # #"
    team = Team(game(diagram, BOTH, rules="C")).press("prince S, knight SN")
    assert team.watch(2) == presses("prince E")


def test_it_does_not_run_off_with_another_hero_while_the_person_thinks():
    team = Team(game("P # K . . . f / . # # # # # # / w # # # # # #", BOTH, rules="C"))
    assert team.press("prince S").watch(5.9) == []
    assert team.watch(2) == presses("knight E")


def test_it_heads_for_the_ingredient_space_that_the_person_chose():
    diagram = "# . . . w / # . # # # / w P # # #"
    assert Team(game(diagram, WEB)).watch(4) == presses("prince W")
    assert Team(game(diagram, WEB)).press("prince NN").watch(7) == presses("prince EEE")


def test_it_follows_the_long_way_round_when_the_person_waits_at_its_corner():
    team = Team(game(RING, WEB)).press("prince NN")
    assert team.watch(10) == presses("prince EEE")
    assert team.press("prince SSS").watch(8) == presses("prince WWW")


def test_it_undoes_a_move_only_once_the_person_has_stopped():
    team = Team(game(". / P / w", WEB), THREE).press("prince N")
    assert team.watch(2.9) == []
    assert team.watch(4) == presses("prince SS")


def test_it_gives_way_to_a_person_who_insists():
    team = Team(game(". . . . / P # # . / w . . .", WEB), THREE).press("prince N")
    assert team.watch(4) == presses("prince S")
    assert team.press("prince N").watch(2.5) == presses("prince E")


def test_it_moves_a_creature_that_the_person_bumps_into():
    diagram = "# # . w # / # g G # # / # # P # # / # # w # #"
    team = Team(game(diagram, WEB)).press("prince N")
    assert team.watch(4) == presses("griffin1 W")


def test_pressing_again_and_again_hurries_it_and_never_locks_it_out():
    team = Team(game("P # K . . . f / w # # # # # #", BOTH, rules="C"))
    assert team.press("prince NNNNNN").watch(0.8) == presses("knight E")


def test_where_missions_go_in_order_it_helps_bring_up_the_next_hero():
    team = Team(game("P # . . f / w # K # #", BOTH)).press("knight N")
    assert team.watch(5.5) == presses("knight E")


def test_it_offers_another_way_to_a_person_who_stops_at_a_fork():
    team = Team(game("# . # / # P . / # . . / # w .", WEB)).press("prince NS")
    assert team.watch(2.9) == []
    assert team.watch(5) == presses("prince E")


def test_it_risks_no_set_back_before_anyone_has_pressed_and_few_after():
    team = Team(game("P # K . . . . . . . / . # # # # # # # # # / w # # # # # # # # #", WEB))
    assert team.watch(120) == []
    assert team.press("prince S").watch(120) == presses("knight EEE")


def test_left_alone_it_tries_a_few_things_and_then_rests():
    for key in "A", "B", "C":
        options = Options(board=key)
        for seats in (0, 0, 1, 1), THREE:
            team = Team(begin(dealing.deal(catalogue.board(key), options, 1), options), seats)
            assert team.press("prince N").watch(600)
            assert team.watch(600) == []
            assert teammate.choose(team.state, 1, team.computers, team.clock, 0) == Choice()


def test_it_makes_a_hinted_move_of_its_own_and_waits_for_one_that_is_not():
    team = Team(game(TWO_JOBS, BOTH, rules="C")).do(Hint(Pawn.KNIGHT, Direction.NORTH))
    assert team.watch(60) == []
    team = Team(game(". P . w", WEB)).do(Hint(Pawn.PRINCE, Direction.WEST))
    assert team.watch(4) == presses("prince W")


def test_it_makes_a_move_that_is_pointed_out_and_does_not_snatch_it_back():
    team = Team(game(". P . w", WEB)).do(Point(Pawn.PRINCE, Direction.WEST))
    assert team.watch(4.5) == presses("prince W")


def test_pointing_at_a_hero_picks_that_heros_mission():
    team = Team(game("P . w # K . . . f", BOTH, rules="C")).do(Point(Pawn.KNIGHT))
    assert team.watch(3.5) == presses("knight E")


def test_pointing_at_a_pawn_that_the_plan_has_no_use_for_gets_it_moved():
    team = Team(game("P # G g / w # # #", WEB)).do(Point(Pawn.GRIFFIN1))
    assert team.watch(60) == presses("griffin1 E")


def test_it_waits_while_a_persons_move_is_pointed_out():
    team = Team(game(TWO_JOBS, BOTH, rules="C")).do(Point(Pawn.KNIGHT, Direction.NORTH))
    assert team.watch(9.9) == []
    assert team.watch(1) == presses("prince E")


def test_a_stare_means_go_on():
    quiet = Options(talk=Talk.NO_PLANNING)
    team = Team(game("P # K . . . f / w # # # # # #", BOTH, rules="C", options=quiet))
    assert team.watch(2) == []
    assert team.do(Stare(1)).watch(1) == presses("knight E")


def test_it_holds_still_in_a_talk_window_until_nobody_has_moved_for_a_while():
    team = Team(game("P . . . w", WEB, options=Options(talk=Talk.SILENCE)))
    assert team.watch(7.9) == []
    assert team.watch(3) == presses("prince EE")
    assert team.game.window == 0


def test_a_stare_ends_the_wait_in_a_talk_window_but_not_the_window():
    team = Team(game("P . . . w", WEB, options=Options(talk=Talk.SILENCE)))
    assert team.watch(4) == []
    assert team.do(Stare(1)).watch(1) == presses("prince E")
    assert team.game.window == 0


LONG_JOB = "1 . . K # P # w / 2 3 4 # # . . ."
MORE = ("knight meets prince",) * 5


def sand_game(at, diagram=LONG_JOB, deck=(WEB, *MORE), **options):
    return Team(game(diagram, *deck, rules="D", options=Options(**options)), at=at)


def test_with_sand_to_spare_it_leaves_the_token_alone():
    team = sand_game(0, "1 K # P / 2 # # w")
    team.watch(200)
    assert team.game.glass.flips == 0


def test_it_makes_for_the_token_when_the_rest_will_not_fit():
    team = sand_game(4 * MINUTE)
    assert team.watch(6) == presses("knight WWW")
    assert team.sand > 4 * MINUTE - 6 * SECOND


def test_it_sets_out_earlier_for_a_far_token_and_does_not_turn_back():
    team = sand_game(5 * MINUTE - 75 * SECOND, "1" + " ." * 21 + " P . w")
    assert team.watch(45)[:22] == presses("prince " + "W" * 22)


def test_it_finishes_rather_than_flip_when_the_rest_fits():
    team = sand_game(4 * MINUTE + 30 * SECOND, "1 K # P . . w", [WEB])
    assert team.watch(10) == presses("prince EEE")


def test_when_the_sand_looks_low_and_the_person_stops_it_tries_the_token():
    team = sand_game(4 * MINUTE, "1 . K # P / 2 # # # w", [WEB])
    assert team.watch(3) == []
    assert team.watch(6) == presses("knight WW")


def test_with_few_flips_left_it_waits_beside_the_token_for_the_last_moment():
    team = sand_game(4 * MINUTE, deck=(WEB, *MORE * 2), glasses=4)
    assert team.watch(45) == presses("knight WW")
    assert team.watch(8) == presses("knight W")
    assert team.game.glass.flips == 1


def test_while_one_hero_waits_beside_the_token_the_others_get_on():
    diagram = "1 K . # P . w / 2 # # # # # f"
    team = sand_game(4 * MINUTE, diagram, (WEB, "prince collects feather", *MORE * 2), glasses=4)
    assert team.watch(45) == presses("prince EE")
    assert team.watch(8)[0] == presses("knight W")[0]


def test_it_ignores_a_token_that_can_no_longer_advance():
    team = sand_game(4 * MINUTE, "4 K # P . . w / 1 2 # # # # #", glasses=1)
    assert team.watch(7) == presses("prince EEE")


def test_it_never_steps_on_the_token_at_a_loss_even_if_asked_or_in_the_way():
    team = sand_game(0, "P 1 w 2", [WEB]).do(Point(Pawn.PRINCE, Direction.EAST))
    assert team.watch(149) == []
    assert team.watch(5) == presses("prince EE")


def test_a_glass_that_refills_may_be_flipped_at_any_time():
    assert sand_game(0, "P 1 w 2", [WEB], glass=Flip.REFILL).watch(6) == presses("prince EE")


def test_it_helps_a_person_who_goes_for_the_token_early_enough_to_gain():
    diagram = "1 . . # P . w / # # . # # # # / 2 # K # # # #"
    team = sand_game(3 * MINUTE + 30 * SECOND, diagram, (WEB, *MORE * 2)).press("knight NN")
    assert team.watch(4) == presses("knight WW")


def test_where_flips_are_the_goal_it_waits_until_one_leaves_enough_sand():
    team = Team(game("2 . . P . 1 3", rules="D", goal=Goal(flips=2)))
    assert team.watch(25) == presses("prince E")
    assert team.watch(20) == presses("prince EWWWWW")
    assert team.game.result is Result.WON


def test_its_choice_depends_on_nothing_but_its_arguments():
    options = Options(board="D")
    state, clock = play(dealing.deal(catalogue.board("D"), options, 3), options, 3, 1).midway
    looks = [(state, 1, (1,), clock + late, 5) for late in (0, 3_000, 12_000)]
    warm = [teammate.choose(*look) for look in looks]
    assert any(choice.verb for choice in warm)
    for look, choice in zip(looks, warm, strict=True):
        legs.remembered.cache_clear()
        assert teammate.choose(*pickle.loads(pickle.dumps(look))) == choice


@pytest.mark.parametrize("key", [key for key in catalogue.KEYS if key != "D"])
def test_any_company_wins_with_partners_who_err(key):
    options = Options(board=key, cards=1)
    for seed, (computers, people) in enumerate([(1, 1), (3, 1), (2, 2), (1, 3)]):
        deal = dealing.deal(catalogue.board(key), options, seed)
        assert play(deal, options, seed, computers, people).won, (computers, people)


@pytest.mark.parametrize("computers", [1, 3])
def test_they_beat_the_glass_on_board_d_and_undo_nothing_in_haste(computers):
    options = Options(board="D", never_run_out=True)
    for seed in range(3):
        record = play(dealing.deal(catalogue.board("D"), options, seed), options, seed, computers)
        assert record.won
        assert all(after >= teammate.STOPPED for after in record.undone())
