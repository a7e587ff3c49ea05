"""The solver's three answers, held against plain brute force."""

from collections import Counter
from random import Random

from games.magic_maze import catalogue, dealing
from games.magic_maze.board import Goal
from games.magic_maze.game import Deal, Result, begin, move, run
from games.magic_maze.missions import Mission
from games.magic_maze.moves import legal_moves
from games.magic_maze.options import Options
from games.magic_maze.solver import Verdict, solve
from tests.support.magic_maze.brute_force import shortest
from tests.support.magic_maze.diagrams import MINUTE, game, play, presses, replay
from tests.support.magic_maze.strategies import random_board


def random_games(count):
    rng = Random(1)
    while count:
        if not (board := random_board(rng, side=4, most_pawns=rng.randint(2, 4))):
            continue
        heroes = [pawn for pawn, _ in board.starts if pawn.is_hero]
        texts = [f"{hero} collects web" for hero in heroes]
        texts += [f"{one} meets {other}" for one in heroes for other in heroes if one < other]
        card = tuple(map(Mission.parse, rng.sample(texts, min(len(texts), rng.randint(1, 2)))))
        start = begin(Deal(board, dict(board.starts), (card,)), Options())
        if not start.result and any(board.cells("w")):
            count -= 1
            yield start


def test_it_agrees_with_brute_force_and_is_nearly_as_short():
    tally = Counter()
    for start in random_games(600):
        solution, best = solve(start), shortest(start)
        assert solution.verdict is (Verdict.WON if best else Verdict.IMPOSSIBLE), start
        tally[solution.verdict] += 1
        if best:
            assert replay(start, solution.moves).result is Result.WON
            tally.update(ours=len(solution.moves), best=best)
    assert min(tally[Verdict.WON], tally[Verdict.IMPOSSIBLE]) > 150
    assert tally["ours"] < 1.1 * tally["best"]


def test_it_wins_each_tutorial_in_the_fewest_moves():
    for board in filter(lambda board: board.goal, map(catalogue.board, catalogue.KEYS)):
        start = begin(dealing.deal(board, Options(), 0), Options())
        assert len(solve(start).moves) == shortest(start), board.name


def test_heroes_who_cannot_pass_are_proven_stuck():
    assert solve(game("P S . w", "prince collects web")).verdict is Verdict.IMPOSSIBLE


def test_it_parts_two_creatures_to_jump_them_one_at_a_time():
    start = game("P G G g w", "prince collects web", rules="C")
    assert replay(start, solve(start).moves).result is Result.WON


def test_it_gives_up_at_its_limit_rather_than_guess():
    for start in game("P . . . w", "prince collects web"), game("P . S . w", "prince collects web"):
        needed = solve(start).positions
        assert solve(start, limit=needed) == solve(start)
        short = solve(start, limit=needed - 1)
        assert (short.verdict, short.moves) == (Verdict.GAVE_UP, ())


def test_a_finished_game_needs_no_moves():
    won = solve(play(game("P w", "prince collects web"), "prince E"))
    assert (won.verdict, won.moves) == (Verdict.WON, ())
    timed = game("P w 1", "prince collects web", rules="D", options=Options(never_run_out=True))
    assert solve(run(timed, 5 * MINUTE)).verdict is Verdict.IMPOSSIBLE


def test_it_wins_from_the_middle_of_a_muddled_game():
    rng = Random(2)
    for key in catalogue.KEYS * 2:
        state = begin(dealing.deal(catalogue.board(key), Options(), rng.getrandbits(32)), Options())
        for _ in range(rng.randrange(150)):
            stride = rng.choice(list(legal_moves(state.board, state.position)))
            state = state if state.result else move(state, stride.pawn, stride.direction, 0)
        for press in solve(state).moves:
            state = move(state, *press, 0)
        assert state.result is Result.WON, key


def test_it_walks_round_the_token_unless_there_is_no_other_way():
    around = game("P 1 w / . . .", "prince collects web", rules="D")
    assert list(solve(around).moves) == presses("prince SEEN")
    through = game("P 1 w / . # .", "prince collects web", rules="D")
    assert list(solve(through).moves) == presses("prince EE")


def test_a_hero_under_the_token_steps_off_and_on_again():
    start = game("1 . #", rules="D", goal=Goal(flips=1), prince="a1")
    assert list(solve(start).moves) == presses("prince EW")
    stuck = game("1 # P", rules="D", goal=Goal(flips=1), knight="a1")
    assert solve(stuck).verdict is Verdict.IMPOSSIBLE


def test_any_hero_may_make_a_flip():
    blocked = game("W D 1 . . . K", rules="D", goal=Goal(flips=1))
    assert list(solve(blocked).moves) == presses("knight WWWW")
