"""K26-K37: each tutorial has the pawns and goal it should, and cannot be won without its rule."""

from itertools import combinations

import pytest

from games.grid import Direction
from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import check
from games.magic_maze.game import Result, begin, run
from games.magic_maze.moves import Way
from games.magic_maze.options import Options, Talk
from games.table.actions import Timeout
from games.table.refusals import Refusal
from tests.support.magic_maze.brute_force import shortest
from tests.support.magic_maze.diagrams import MINUTE, SECOND, play, replay
from tests.support.magic_maze.sitting import Sitting

every_tutorial = pytest.mark.parametrize("number", range(1, 12))


def dealt(number):
    return dealing.deal(catalogue.board(f"tutorial-{number}"), Options(), seed=number)


def start(number, **options):
    return begin(dealt(number), Options(**options))


def tutorial(number, rules, pawns, goal):
    game = start(number)
    assert game.board.rules == rules
    assert [pawn.kind for pawn in game.position] == pawns.split()
    assert ", ".join(map(str, game.board.goal.missions)) == goal
    assert shortest(game)
    return game


def routes(board, trail):
    """Every way to the orchid that visits no space twice."""
    if board.mark(trail[-1]) == "o":
        return [trail]
    ahead = (c for c in map(trail[-1].step, Direction) if board.is_space(c) and c not in trail)
    return [route for cell in ahead for route in routes(board, [*trail, cell])]


def test_k26_the_prince_walks_a_few_steps_to_a_mushroom():
    assert 4 <= shortest(tutorial(1, "A", "prince", "prince collects mushroom")) <= 6


def test_k27_two_routes_share_only_their_ends():
    game = tutorial(2, "A", "princess", "princess collects orchid")
    one, other = routes(game.board, [game.position["princess"]])
    assert set(one) & set(other) == {one[0], one[-1]}


def test_k28_a_hero_must_step_aside_and_either_mission_may_come_first():
    game = tutorial(3, "A", "prince princess", "prince collects web, princess collects feather")
    assert game.open_missions == (0, 1)
    (web,), (feather,) = game.board.cells("w"), game.board.cells("f")
    lane = {web, feather} | {cell for cell in game.board.cells(".") if cell.y == 2}
    assert len(list(game.board.cells(".wf"))) == len(lane) + 1
    assert shortest(game, lambda stride: stride.end in lane) is None


def test_k29_the_griffin_must_be_moved():
    game = tutorial(4, "B", "princess griffin", "princess collects dropping")
    assert shortest(game, lambda stride: stride.pawn.is_hero) is None


def test_k30_prince_and_wizard_meet_for_venom():
    game = tutorial(5, "B", "prince wizard", "prince meets wizard")
    assert replay(game, solver.solve(game).moves).cauldron == ("venom",)


@pytest.mark.parametrize("frozen", ["dragon", "unicorn"])
def test_k31_both_creatures_must_be_moved_before_the_meeting(frozen):
    game = tutorial(6, "B", "princess knight dragon unicorn", "princess meets knight")
    assert shortest(game, lambda stride: stride.pawn.kind != frozen) is None


def test_k32_the_prince_must_jump():
    game = tutorial(7, "C", "prince griffin", "prince collects orchid")
    assert shortest(game, lambda stride: stride.way is not Way.JUMP) is None


def test_k33_the_knight_must_take_a_shortcut():
    game = tutorial(8, "C", "knight dragon", "knight collects web")
    assert shortest(game, lambda stride: stride.way is not Way.SHORTCUT) is None


def test_k34_the_wizard_must_take_a_portal():
    game = tutorial(9, "C", "wizard unicorn", "wizard collects feather")
    assert shortest(game, lambda stride: stride.way is not Way.PORTAL) is None


def test_k35_the_princess_must_swim_past_the_only_bridge():
    game = tutorial(10, "C", "princess minotaur", "princess collects dropping")
    assert list(game.board.cells("=")) == [game.position["minotaur"]]
    assert shortest(game, lambda stride: stride.way is not Way.SWIM) is None


def test_k36_three_flips_bring_the_token_to_the_fourth_space_and_win():
    game = start(11)
    assert (
        " ".join(pawn.kind for pawn in game.position) == "princess griffin dragon unicorn unicorn"
    )
    won = replay(game, solver.solve(game).moves)
    assert (won.result, won.glass.flips, won.glass.token_mark) == (Result.WON, 3, "4")


@pytest.mark.parametrize("pace", [1, SECOND, 10 * SECOND])
def test_k36_any_steady_pace_wins_since_the_leg_after_the_first_flip_is_short(pace):
    game = start(11)
    moves = solver.solve(game).moves
    flips = [replay(game, moves[:count], pace).glass.flips for count in range(len(moves) + 1)]
    assert flips.count(0) >= 4 * flips.count(1)
    assert replay(game, moves, pace).result is Result.WON


def test_k21_in_tutorial_11_the_sand_starts_on_the_first_move():
    waiting = play(start(11), "princess S", at=10 * MINUTE)
    assert (waiting.moves, waiting.glass.left(20 * MINUTE)) == (0, 5 * MINUTE)
    assert play(waiting, "princess N", at=20 * MINUTE).glass.left(21 * MINUTE) == 4 * MINUTE


def test_k36_running_out_starts_the_tutorial_over():
    game = start(11)
    flipped = replay(game, solver.solve(game).moves[:-1])
    again = run(flipped, 10 * MINUTE)
    assert (again.position, again.glass, again.result) == (game.position, game.glass, None)


def test_k36_a_press_meant_for_the_lost_attempt_does_not_start_the_next():
    sitting = Sitting(1, dealt(11))
    sitting.press("princess N")
    sitting.do(None, Timeout(), sitting.deadline)
    assert sitting.press("princess N", at=5 * MINUTE + SECOND) is Refusal.STALE
    assert sitting.press("princess N", at=6 * MINUTE) is None


def test_k37_the_learning_path():
    path = " ".join(key.removeprefix("tutorial-") for key in catalogue.KEYS)
    assert path == "1 2 3 A 4 5 6 B 7 8 9 10 C 11 D"


@every_tutorial
def test_challenges_do_not_apply(number):
    hard = start(number, talk=Talk.NO_PLANNING, pass_tiles=True, never_run_out=True, glasses=1)
    assert hard == start(number)


@every_tutorial
def test_the_solver_wins_it_on_a_small_map_that_passes_the_check(number):
    game = start(number)
    assert replay(game, solver.solve(game).moves).result is Result.WON
    assert max(game.board.width, game.board.height) <= 7
    assert check.faults(game.board) == []


@pytest.mark.parametrize("number", [1, 2, 3, 4, 6, 7, 8, 9, 10, 11])
def test_it_cannot_be_won_without_each_of_the_four_tiles(number):
    # Tutorial 5 is left out: one hero may walk the whole way, and then needs only three.
    game = start(number)
    for tiles in combinations(Direction, 3):
        assert shortest(game, lambda stride, tiles=tiles: stride.direction in tiles) is None
