"""Things that differ look different, even 300 px wide and in greyscale."""

from dataclasses import replace
from itertools import combinations

import pytest

from games.grid import Cell, Direction
from games.magic_maze.board import MARKS, Goal, Portal
from games.magic_maze.game import Result
from games.magic_maze.missions import Mission
from games.magic_maze.moves import Stride, Way
from games.magic_maze.pieces import HEROES, Ingredient, Pawn
from games.magic_maze.scene import Progress, Scene
from render.magic_maze import layout
from tests.support.looking import BOARD, PHONE, SAND, SCENE, at, difference, on_a_phone

# A cell of a full board is about 800 pixels on a phone.
PLAINLY = 200
VISIBLY = 25
SCALE = PHONE / layout.WIDTH


def assert_all_differ(scenes, pixels, look=on_a_phone):
    seen = {name: look(scene) for name, scene in scenes.items()}
    alike = {
        (first, second): count
        for first, second in combinations(seen, 2)
        if (count := difference(seen[first], seen[second])) < pixels
    }
    assert not alike


def forest_of(scene):
    image = on_a_phone(scene)
    return image.crop((0, round(layout.HEADER * SCALE), *image.size))


def with_sand(scene=SCENE, **fields):
    return replace(scene, sand=replace(SAND, **fields))


def with_card(*missions):
    return replace(SCENE, missions=missions)


def test_pawns_twins_included():
    assert_all_differ({pawn: Scene(BOARD, ((pawn, at("d4")),)) for pawn in Pawn}, PLAINLY)


def test_ingredients_on_a_card():
    later = Mission(Pawn.KNIGHT, Ingredient.WEB), Progress.LATER
    cards = {
        ingredient: with_card((Mission(Pawn.PRINCE, ingredient), Progress.LATER), *[later] * 3)
        for ingredient in Ingredient
    }
    assert_all_differ(cards, 100)


def test_kinds_of_cell():
    def scene(mark):
        rows = (*BOARD.rows[:3], f".{mark}..~....", *BOARD.rows[4:])
        return Scene(replace(BOARD, rows=rows), ())

    assert_all_differ({mark: scene(mark) for mark in MARKS - set("234")}, 60)


def test_portal_pairs_are_matched_by_more_than_colour():
    pairs = tuple(
        (Portal(Cell(0, y), Direction.WEST), Portal(Cell(8, y), Direction.EAST)) for y in range(6)
    )
    orders = {turn: pairs[turn:] + pairs[:turn] for turn in range(6)}
    grid = layout.grid(replace(BOARD, portals=pairs))

    def first_gate(scene):
        box = (0, grid.top, grid.left, grid.top + grid.cell)
        return on_a_phone(scene).crop(tuple(round(edge * SCALE) for edge in box))

    scenes = {turn: Scene(replace(BOARD, portals=order), ()) for turn, order in orders.items()}
    assert_all_differ(scenes, VISIBLY, first_gate)


@pytest.mark.parametrize(
    ("field", "values", "pixels"),
    [
        ("cards_left", [0, 1, 2, 3, 10], VISIBLY),
        ("cauldron", [(Ingredient.WEB,) * count for count in (0, 1, 4, 40)], VISIBLY),
        ("result", [None, *Result], 10_000),
        ("paused", [False, True], 5_000),
        ("may_talk", [None, True, False], PLAINLY),
        ("pointed_pawn", [None, Pawn.PRINCE, Pawn.KNIGHT], PLAINLY),
        ("pointed_direction", [None, *Direction], PLAINLY),
    ],
)
def test_scene_fields(field, values, pixels):
    assert_all_differ({value: replace(SCENE, **{field: value}) for value in values}, pixels)


@pytest.mark.parametrize(
    ("field", "values", "pixels"),
    [
        ("left", [0, 59, 200, 300], VISIBLY),
        ("length", [200, 600], VISIBLY),
        ("after_flip", [None, 100, 271], VISIBLY),
        ("token", list(BOARD.cells("1234")), PLAINLY),
        ("warning", [None, 60, 30, 10], 1_000),
        ("advances_left", [None, 0, 1, 2, 3], 15),
    ],
)
def test_sand_fields(field, values, pixels):
    assert_all_differ({value: with_sand(**{field: value}) for value in values}, pixels)


def test_flips_toward_a_goal():
    tutorial = Scene(replace(BOARD, goal=Goal(flips=3)), ())
    assert_all_differ({flips: with_sand(tutorial, flips=flips) for flips in range(4)}, PLAINLY)


def test_a_missions_progress():
    mission = Mission.parse("prince meets knight")
    assert_all_differ({state: with_card((mission, state)) for state in Progress}, PLAINLY)


def test_who_is_to_meet():
    meetings = [Mission(hero, Ingredient.VENOM, other) for hero, other in combinations(HEROES, 2)]
    cards = {meeting: with_card(*[(meeting, Progress.OPEN)] * 4) for meeting in meetings}
    assert_all_differ(cards, PLAINLY)


def test_only_open_missions_light_up_the_board():
    mission = Mission.parse("prince collects orchid")
    plain = forest_of(with_card())
    lit = {state: difference(plain, forest_of(with_card((mission, state)))) for state in Progress}
    assert lit[Progress.OPEN] >= PLAINLY
    assert lit[Progress.DONE] == lit[Progress.LATER] == 0


def test_each_way_of_moving_leaves_its_own_trail():
    strides = {
        Way.WALK: ("e4", Direction.WEST),
        Way.JUMP: ("f4", Direction.WEST),
        Way.SWIM: ("f4", Direction.WEST),
        Way.SHORTCUT: ("f4", Direction.WEST),
        Way.WADE: ("g4", Direction.WEST),
        Way.PORTAL: ("i6", Direction.EAST),
        Way.BUMP: ("d4", Direction.WEST),
    }
    scenes = {
        way: replace(SCENE, last=Stride(Pawn.PRINCE, direction, at(start), at("d4"), way))
        for way, (start, direction) in strides.items()
    }
    assert_all_differ({None: SCENE, **scenes}, 50)


def test_a_pointed_direction_beside_a_pointed_pawn():
    pointed = replace(SCENE, pointed_pawn=Pawn.PRINCE)
    ways = {way: replace(pointed, pointed_direction=way) for way in (None, *Direction)}
    assert_all_differ(ways, PLAINLY)


def test_a_hint_shows_its_pawn_and_its_way_and_is_not_a_last_move():
    hints = {
        (pawn, way): replace(SCENE, hint=(pawn, way))
        for pawn, _ in SCENE.pawns
        for way in Direction
    }
    walked = Stride(Pawn.PRINCE, Direction.EAST, at("c4"), at("d4"), Way.WALK)
    assert_all_differ({None: SCENE, **hints}, PLAINLY)
    assert_all_differ({"last": replace(SCENE, last=walked), **hints}, PLAINLY)


def test_a_hint_that_leads_off_the_board_still_shows_its_way():
    cornered = Scene(BOARD, ((Pawn.WIZARD, at("a1")),))
    hints = {way: replace(cornered, hint=(Pawn.WIZARD, way)) for way in Direction}
    assert_all_differ({None: cornered, **hints}, PLAINLY, forest_of)


def test_the_stars_of_a_win():
    wins = {stars: replace(SCENE, result=Result.WON, stars=stars) for stars in (None, 1, 2, 3)}
    assert_all_differ(wins, 3 * PLAINLY)


def test_what_a_pawn_stands_on_still_shows():
    def middle_of_the_pawn(scene):
        grid = layout.grid(BOARD)
        x, y = grid.centre(scene.pawns[0][1])
        reach = grid.cell * 0.42
        box = (x - reach, y - reach, x + reach, y + reach)
        return on_a_phone(scene).crop(tuple(round(edge * SCALE) for edge in box))

    def scene(mark, token="i9"):
        rows = (*BOARD.rows[:3], f".{mark}..~....", *BOARD.rows[4:])
        standing = Scene(replace(BOARD, rows=rows), ((Pawn.PRINCE, at("b4")),))
        return with_sand(standing, token=at(token))

    under = {"nothing": scene("."), "mushroom": scene("m"), "token": scene(".", "b4")}
    assert_all_differ(under, VISIBLY, middle_of_the_pawn)


def test_a_paused_board_can_still_be_read():
    paused = {pawn: Scene(BOARD, ((pawn, at("d4")),), paused=True) for pawn in Pawn}
    assert_all_differ(paused, 100)
