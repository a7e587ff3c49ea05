"""Generated boards, judged by their marks and by games that the generator never saw."""

import os
import subprocess
import sys
from dataclasses import astuple, replace
from functools import cache
from itertools import pairwise, product
from random import Random
from statistics import mean

import pytest

from games.grid import Cell, Direction
from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import INGREDIENTS, TIME_SPACES, check, home
from games.magic_maze.board.board_file import parse
from games.magic_maze.board.board_writing import write
from games.magic_maze.board.vetting import vet
from games.magic_maze.game import Result, begin
from games.magic_maze.generator import BANDS, generate, measure
from games.magic_maze.generator.drafting import drafts
from games.magic_maze.generator.measuring import ABILITIES
from games.magic_maze.generator.plot import ROW, Plot
from games.magic_maze.generator.recipes import RECIPES
from games.magic_maze.generator.survey import Trips, pointless
from games.magic_maze.moves import Way
from games.magic_maze.options import Difficulty, Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.solver import routes
from tests.support import ROOT
from tests.support.magic_maze import diagrams
from tests.support.magic_maze.diagrams import replay

every_kind = pytest.mark.parametrize(("rules", "difficulty"), list(product(RuleSet, Difficulty)))
every_rule_set = pytest.mark.parametrize("rules", RuleSet)


@cache
def made(rules, difficulty):
    return [generate(rules, difficulty, seed) for seed in range(3)]


@cache
def drafted(rules, difficulty):
    """Those boards, and more of the cheap drafts that every board is chosen from."""
    more = drafts("Draft", rules, RECIPES[rules, difficulty], Random(0))
    return made(rules, difficulty) + [next(more) for _ in range(8)]


@cache
def played(rules, difficulty):
    """Fresh deals, each with the solver's moves."""
    games = [
        begin(dealing.deal(board, Options(), seed), Options())
        for board in made(rules, difficulty)
        for seed in (11, 12)
    ]
    return [(game, solver.solve(game).moves) for game in games]


def neighbours(board, cell):
    return [beside for beside in map(cell.step, Direction) if board.is_space(beside)]


def spread(board, start, closed=()):
    far, queue = {start: 0}, [start]
    for cell in queue:
        for beside in neighbours(board, cell):
            if beside not in far and beside not in closed:
                far[beside] = far[cell] + 1
                queue.append(beside)
    return far


def trips(board, closed=()):
    walks = [spread(board, start, closed) for start in board.cells("".join(INGREDIENTS))]
    return sum(
        min(far.get(end, 99) for end in board.cells(mark)) for far in walks for mark in INGREDIENTS
    )


def plot(text):
    rows = [row.split() for row in text.split("/")]
    marks = {y * ROW + x: mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    return Plot(len(rows[0]), len(rows), marks)


@every_kind
def test_it_is_a_valid_file_that_can_be_dealt(rules, difficulty):
    for board, cards in zip(made(rules, difficulty), (1, 5, 10), strict=True):
        assert (board.rules, parse(write(board)), check.faults(board)) == (rules, board, [])
        assert len(dealing.deal(board, Options(cards=cards), 0).deck) == cards
    assert vet(write(board)) == board


@every_kind
def test_fresh_deals_are_won_with_all_four_directions(rules, difficulty):
    for game, moves in played(rules, difficulty):
        assert replay(game, moves).result is Result.WON
        assert {direction for _, direction in moves} == set(Direction)


@every_kind
def test_it_lies_in_its_band(rules, difficulty):
    band = BANDS[rules, difficulty]
    for found in map(measure, made(rules, difficulty)):
        for figure in "moves", "shifts", "abilities":
            least, most = getattr(band, figure)
            assert least <= getattr(found, figure) <= most
        if rules.abilities and difficulty is Difficulty.HARD:
            assert {stride.way for stride in found.strides} >= set(ABILITIES)


@every_rule_set
def test_fresh_deals_get_longer_from_easy_to_hard(rules):
    lengths = [mean(len(moves) for _, moves in played(rules, level)) for level in Difficulty]
    assert lengths == sorted(lengths)
    assert 1.3 * lengths[0] < lengths[2]
    for lower, upper in pairwise(BANDS[rules, level] for level in Difficulty):
        assert lower.moves[1] < upper.moves[0]
        for low, high in zip(
            lower.shifts + lower.abilities, upper.shifts + upper.abilities, strict=True
        ):
            assert low < high or high == 0


def test_a_draft_outside_the_band_is_passed_over(monkeypatch):
    kind = RuleSet.A, Difficulty.MEDIUM
    assert measure(generate(*kind, 0)).moves < 62
    monkeypatch.setitem(BANDS, kind, replace(BANDS[kind], moves=(62, 65)))
    assert measure(generate(*kind, 0)).moves >= 62


@every_kind
def test_k17_k18_k19_k20_it_has_its_full_cast(rules, difficulty):
    for board in drafted(rules, difficulty):
        assert tuple(dict(board.starts)) == (rules.creatures or rules.heroes)
        assert all(any(board.cells(mark)) for mark in INGREDIENTS)
        assert bool(board.portals) == any(board.cells("-|")) == rules.abilities
        assert any(board.cells(TIME_SPACES)) == rules.sandglass
        assert parse(write(board)) == board


@pytest.mark.parametrize("difficulty", Difficulty)
def test_k21_time_spaces_lie_at_dead_ends_clockwise_from_the_bottom_right(difficulty):
    for board in drafted(RuleSet.D, difficulty):
        east, south = board.width - 1, board.height - 1
        cells = [next(board.cells(mark)) for mark in TIME_SPACES]
        assert cells == [(east, south), (0, south), (0, 0), (east, 0)]
        for cell in cells:
            assert sorted(board.mark(cell.step(way)) for way in Direction) == list("###.")
            assert cell not in [end.cell for pair in board.portals for end in pair]


@every_kind
def test_it_has_loops_and_bridges_and_no_plaza_or_empty_dead_end(rules, difficulty):
    for board in drafted(rules, difficulty):
        spaces = routes.spaces(board)
        squares = [
            {board.mark(Cell(x + dx, y + dy)) for dx in (0, 1) for dy in (0, 1)}
            for x, y in spaces
            if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= set(spaces)
        ]
        assert squares == ([{"u"}] if Pawn.UNICORN2 in rules.creatures else [])
        links = sum(len(neighbours(board, cell)) for cell in spaces) // 2
        assert links - len(spaces) + 1 - len(squares) >= 3
        assert len(spread(board, spaces[0])) == len(spaces)
        assert len(list(board.cells("="))) in (2, 3)
        for cell in spaces:
            assert len(neighbours(board, cell)) > 1 or board.mark(cell) in "wfbmo1234"
        assert max(x for x, _ in spaces) - min(x for x, _ in spaces) == board.width - 1 < 9
        assert max(y for _, y in spaces) - min(y for _, y in spaces) == board.height - 1 < 9


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("rules", list(RuleSet)[1:])
def test_each_creature_is_in_the_way_and_has_a_small_zone_to_step_aside_in(rules, difficulty):
    for board in drafted(rules, difficulty):
        for creature, start in board.starts:
            abroad = {cell for cell in board.cells() if board.mark(cell) != home(creature)}
            zone = spread(board, start, abroad)
            assert creature is Pawn.MINOTAUR or 3 <= len(zone) <= 5
            assert trips(board, [cell for _, cell in board.starts if cell in zone]) > trips(board)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("rules", [RuleSet.C, RuleSet.D])
def test_each_ability_shortens_its_heros_ways(rules, difficulty):
    def ways(board, hero):
        kinds = [[(routes.number(board, cell),) for cell in board.cells(m)] for m in INGREDIENTS]
        tables = [routes.distances(board, (hero,), frozenset(kind)) for kind in kinds]
        return sum(far[start] for far in tables for kind in kinds for start in kind)

    for board in drafted(rules, difficulty):
        for hero in Pawn.PRINCESS, Pawn.WIZARD, Pawn.KNIGHT:
            assert ways(board, hero) <= 0.95 * trips(board)
    for board in made(rules, difficulty):
        assert Way.JUMP in {stride.way for stride in measure(board).strides}


def test_boards_differ_in_size_and_river():
    boards = [board for kind in product(RuleSet, Difficulty) for board in drafted(*kind)]
    rivers = {(min(river), max(river)) for river in (list(b.cells("~=")) for b in boards)}
    assert len({board.rows for board in boards}) == len(boards)
    assert len({(board.width, board.height) for board in boards}) >= 8
    assert len({first.x for first, last in rivers if first.x == last.x}) >= 4
    assert len({first.y for first, last in rivers if first.y == last.y}) >= 4


def test_any_whole_number_is_a_seed():
    seeds = [0, 1, -1, 2**64, -(10**5000)]
    boards = [generate(RuleSet.A, Difficulty.EASY, seed) for seed in seeds]
    assert len({board.rows for board in boards}) == len(seeds)
    assert [parse(write(board)) for board in boards] == boards


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_board_in_any_process(hash_seed):
    script = (
        "from games.magic_maze.generator import generate, Difficulty, RuleSet\n"
        "from games.magic_maze.board.board_writing import write\n"
        "for rules in RuleSet: print(write(generate(rules, Difficulty.MEDIUM, 2)), end='')"
    )
    env = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert printed == "".join(write(made(rules, Difficulty.MEDIUM)[2]) for rules in RuleSet)


def test_a_loop_that_nobody_would_take_is_pointless_until_a_creature_bars_the_lane():
    lanes = plot("w . . . f / # . # . # / # . . . #")
    assert len(pointless(lanes)) == 5
    lanes.starts[Pawn.DRAGON] = 2
    assert pointless(lanes) == []


def test_trips_tell_what_a_creature_costs_and_a_passage_saves():
    ring = Trips(plot("w . f / b # . / m o ."))
    assert ring.average == 44 / 20
    assert (ring.detour([1]), ring.detour([2 * ROW + 2])) == (100 * 12 // 44, 100 * 4 // 44)
    assert ring.saving(2, 2 * ROW) == 100 * 10 // 44


def test_the_measure_counts_the_solvers_moves():
    plain, crowded = measure(catalogue.board("A")), measure(catalogue.board("D"))
    assert (plain.shifts, plain.abilities) == (0, 0)
    assert 0 < min(crowded.shifts, crowded.abilities) < plain.moves < crowded.moves
    assert measure(catalogue.board("D"), limit=10) is None
    assert measure(diagrams.board("w f b m # o / . . . . # # / . . . . # #")) is None


def test_the_documented_bands_are_the_enforced_ones():
    page = (ROOT / "docs/boards.md").read_text(encoding="utf-8")
    for (rules, difficulty), band in BANDS.items():
        spans = [f"{least:g} to {most:g}" if most else "none" for least, most in astuple(band)]
        assert f"| {rules} | {difficulty} | {' | '.join(spans)} |" in page
