"""K16-K20, and what makes boards A to D worth playing."""

import pickle
from collections import Counter
from dataclasses import replace
from functools import cache
from statistics import mean

import pytest

from games.grid import Cell, Direction
from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import TIME_SPACES, check
from games.magic_maze.game import Result, begin, move, run
from games.magic_maze.missions import FOUND_ON_BOARD, Mission
from games.magic_maze.moves import Way
from games.magic_maze.options import Options
from games.magic_maze.pieces import HEROES
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.solver import Verdict
from games.magic_maze.solver.routes import spaces
from tests.support.magic_maze import diagrams
from tests.support.magic_maze.diagrams import MINUTE, replay

every_board = pytest.mark.parametrize("key", "ABCD")
ABILITIES = dict(zip(HEROES, [Way.JUMP, Way.SWIM, Way.PORTAL, Way.SHORTCUT], strict=True))


@cache
def solved(key):
    """Seeded games, each with the strides that the solver makes in it."""
    games = []
    # Board A's short games seldom reach its corners.
    for seed in range(200 if key == "A" else 50):
        state = game = begin(dealing.deal(catalogue.board(key), Options(), seed), Options())
        strides = []
        for press in solver.solve(game).moves:
            state = move(state, *press, 0)
            strides.append(state.last)
        games.append((game, strides))
    return games


def share(key, wanted):
    """The share of solutions with a stride of this kind."""
    return mean(any(map(wanted, strides)) for _, strides in solved(key))


def neighbours(board, cell):
    return [beside for beside in map(cell.step, Direction) if board.is_space(beside)]


@every_board
def test_seeded_deals_are_won_without_touching_the_token(key):
    for game, strides in solved(key):
        won = replay(game, [(stride.pawn, stride.direction) for stride in strides])
        assert (won.result, won.glass) == (Result.WON, game.glass)


def test_k16_the_decks():
    small, large = catalogue.deck(RuleSet.A), catalogue.deck(RuleSet.B)
    assert large == catalogue.deck(RuleSet.C) == catalogue.deck(RuleSet.D)
    assert (len(small), len(large), len(set(map(frozenset, small + large)))) == (10, 16, 26)
    assert ({len(card) for card in small}, {len(card) for card in large}) == ({3}, {3, 4})
    assert not any(mission.partner for card in small for mission in card)
    for deck, heroes in (small, HEROES[:2]), (large, HEROES):
        assert all({hero for m in card for hero in m.heroes} == set(heroes) for card in deck)


def test_the_decks_are_balanced():
    for rules, kinds, copies in (RuleSet.A, 10, 3), (RuleSet.B, 20, 2):
        deck = catalogue.deck(rules)
        collects = Counter(m for card in deck for m in card if not m.partner)
        assert list(collects.values()) == [copies] * kinds
        assert all(len({m.ingredient for m in card}) == len(card) for card in deck)
    meetings = [m for card in catalogue.deck(RuleSet.B) for m in card if m.partner]
    assert len({frozenset(m.heroes) for m in meetings}) == 6
    assert Counter(hero for m in meetings for hero in m.heroes) == dict.fromkeys(HEROES, 8)


@every_board
def test_k16_three_random_cards_or_any_number_from_1_to_10(key):
    board = catalogue.board(key)
    assert {len(game.deck) for game, _ in solved(key)} == {3}
    assert {game.deck[0] for game, _ in solved(key)} == set(catalogue.deck(board.rules))
    for cards in 1, 10:
        deal = dealing.deal(board, Options(cards=cards), 0)
        assert len(deal.deck) == cards
        assert Counter(deal.deck + deal.box) == Counter(catalogue.deck(board.rules))


@pytest.mark.parametrize("cards", [0, 11])
def test_k16_no_other_number_of_cards(cards):
    with pytest.raises(ValueError, match="1 to 10"):
        Options(cards=cards)


@pytest.mark.parametrize(
    ("key", "creatures", "free"),
    [
        pytest.param("A", "", False, id="k17"),
        pytest.param("B", "griffin dragon unicorn", False, id="k18"),
        pytest.param("C", "griffin dragon unicorn unicorn minotaur", True, id="k19"),
        pytest.param("D", "griffin griffin dragon unicorn unicorn minotaur", True, id="k20"),
    ],
)
def test_k17_k18_k19_k20_the_set_up_of_each_full_game(key, creatures, free):
    board, games = catalogue.board(key), [game for game, _ in solved(key)]
    heroes = HEROES[:2] if key == "A" else HEROES
    assert (board.rules, board.any_order, board.rules.abilities) == (key, free, free)
    for game in games:
        assert [pawn.kind for pawn in game.position] == [*heroes, *creatures.split()]
        assert len(set(game.position.values())) == len(game.position)
        assert set(board.starts) <= set(game.position.items())
        assert (game.glass is not None) == (key == "D")
    for hero in heroes:
        places = {game.position[hero] for game in games}
        assert {board.mark(cell) for cell in places} == {"."}
        assert len(places) == 1 if key == "A" else len(places) > 20


def test_k14_a_deal_whose_first_card_is_finished_is_dealt_again():
    # Standing like this finishes the first card of the shared deck.
    board = diagrams.board(
        "f o W K . / . . . . . / w b m . .", rules="C", prince="a1", princess="b1"
    )
    first = replace(dealing.deal(board, Options(), 0), deck=catalogue.deck(RuleSet.C)[:1])
    assert begin(first, Options()).result
    for seed in range(60):
        assert not begin(dealing.deal(board, Options(cards=1), seed), Options()).cauldron


def test_k20_heroes_who_land_where_they_cannot_win_are_placed_again():
    board = diagrams.board("w f b m o # . / . . . . . # . / . . . . . # #")
    for seed in range(20):
        deal = dealing.deal(board, Options(), seed)
        assert all(cell.x < 5 for cell in deal.position.values())


def test_k20_the_check_covers_cards_that_a_penalty_may_add():
    no_orchid = "3 w f b m 4 / . . . . . . / 2 . . . . 1"
    assert dealing.deal(diagrams.board(no_orchid, rules="C"), Options(cards=1), 0)
    with pytest.raises(dealing.NoDeal, match="could be won"):
        dealing.deal(diagrams.board(no_orchid, rules="D"), Options(cards=1), 0)


def test_k20_a_deal_is_still_won_after_every_card_has_been_added():
    for game, _ in solved("D")[:3]:
        buried = run(game, 13 * 5 * MINUTE)
        assert not buried.box or buried.cauldron
        assert solver.solve(buried).verdict is Verdict.WON


def test_a_seed_gives_one_deal_and_it_crosses_processes():
    board = catalogue.board("D")
    deal = pickle.loads(pickle.dumps(dealing.deal))(board, Options(), 7)
    assert pickle.loads(pickle.dumps(deal)) == dealing.deal(board, Options(), 7)
    assert deal != dealing.deal(board, Options(), 8)


@pytest.mark.parametrize("key", ["tutorial-11", "D"])
def test_k21_time_spaces_lie_at_dead_ends_clockwise_from_the_bottom_right(key):
    board = catalogue.board(key)
    cells = [next(board.cells(mark)) for mark in TIME_SPACES]
    corners = [(cell.x > board.width // 2, cell.y > board.height // 2) for cell in cells]
    assert corners == [(True, True), (False, True), (False, False), (True, False)]
    portals = {end.cell for pair in board.portals for end in pair}
    for cell in cells:
        assert sorted(board.mark(cell.step(way)) for way in Direction) == list("###.")
        assert cell not in portals


@every_board
def test_it_fits_a_phone_and_passes_the_check(key):
    board = catalogue.board(key)
    assert (board.width, board.height, check.faults(board)) == (9, 9, [])


@every_board
def test_every_direction_has_its_share_of_the_work(key):
    counts = Counter(stride.direction for _, strides in solved(key) for stride in strides)
    for direction in Direction:
        assert counts[direction] / counts.total() > 0.2
        assert share(key, lambda stride, way=direction: stride.direction is way) == 1


@every_board
def test_it_has_loops_and_no_pointless_space(key):
    board = catalogue.board(key)
    paths = sum(len(neighbours(board, cell)) for cell in spaces(board)) // 2
    assert paths - len(spaces(board)) + 1 >= 3
    trodden = {stride.end for _, strides in solved(key) for stride in strides}
    for cell in set(spaces(board)) - trodden:
        assert any(board.mark(near) in TIME_SPACES for near in [cell, *neighbours(board, cell)])


def test_a_is_a_stroll():
    lengths = {key: mean(len(strides) for _, strides in solved(key)) for key in "ABCD"}
    assert lengths.pop("A") < 50
    assert all(70 < length < 100 for length in lengths.values())


def test_b_cannot_be_won_without_shifting_creatures():
    board = catalogue.board("B")
    rooted = {cell for _, cell in board.starts}
    rows = tuple(
        "".join("#" if Cell(x, y) in rooted else mark for x, mark in enumerate(row))
        for y, row in enumerate(board.rows)
    )
    for game, _ in solved("B"):
        heroes = {hero: game.position[hero] for hero in HEROES}
        frozen = replace(game, board=replace(board, rows=rows, starts=()), position=heroes)
        assert solver.solve(frozen).verdict is Verdict.IMPOSSIBLE


@pytest.mark.parametrize("key", "BCD")
def test_every_creature_is_moved_in_many_games(key):
    for creature, _ in catalogue.board(key).starts:
        assert share(key, lambda stride, pawn=creature: stride.pawn is pawn) > 0.25, creature


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("key", "CD")
def test_c_and_d_reward_each_ability(key, hero):
    def errands(board):
        """From every plain space to every ingredient, with the creatures at home."""
        solutions = [
            solver.attempt(board, {hero: cell, **dict(board.starts)}, Mission(hero, ingredient))
            for cell in board.cells(".")
            for ingredient in FOUND_ON_BOARD
        ]
        assert {solution.verdict for solution in solutions} == {Verdict.WON}
        return sum(len(solution.moves) for solution in solutions)

    board = catalogue.board(key)
    assert errands(replace(board, rules=RuleSet.B)) > 1.1 * errands(board)
    assert share(key, lambda stride: stride.way is ABILITIES[hero]) > 0.6


@pytest.mark.parametrize("key", "CD")
def test_the_minotaur_has_a_bridge_to_go_to(key):
    assert len(list(catalogue.board(key).cells("="))) >= 2
