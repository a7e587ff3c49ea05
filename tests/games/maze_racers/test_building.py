"""The rules of building, and the calls that end it."""

from dataclasses import replace

import pytest

from games.grid import Cell, Direction
from games.maze_racers import shapes
from games.maze_racers.editing import Adjust, Clear, Complete, Paste, Step, Undo
from games.maze_racers.match_state import Phase
from games.maze_racers.maze import WALLS, Wall
from games.maze_racers.options import Handicap, Options
from games.maze_racers.refusals import RacersRefusal as No
from games.maze_racers.rules import Ready
from games.maze_racers.scene import Nib, Tool
from tests.support.magic_maze.sitting import ANA, BEN, CAL
from tests.support.maze_racers.sitting import HOOK, MINUTE, SEALED, SECOND, Sitting

EAST = Step(Direction.EAST)


def with_walls(count):
    rows = [Wall(x, y, horizontal=True) for y in range(5) for x in range(6)]
    return replace(HOOK, walls=frozenset(rows[:count]))


def test_r05_both_sides_begin_after_a_count_of_three():
    table = Sitting().agree().wait(3 * SECOND - 1)
    assert [table.refusal(player, EAST) for player in (ANA, BEN)] == [No.NOT_NOW] * 2
    table.wait(1).must(ANA, EAST).must(BEN, EAST)


def test_r05_the_last_wall_can_be_used_and_not_one_more():
    table = Sitting().build()
    assert table.refusal(ANA, Paste(with_walls(24))) is No.TOO_MANY_WALLS
    table.must(ANA, Paste(with_walls(23)), Adjust(tool=Tool.PEN)).walk(ANA, "e")
    assert table.refusal(ANA, Step(Direction.SOUTH)) is No.TOO_MANY_WALLS


def test_r05_walls_may_be_left_unused():
    assert Sitting().swap(HOOK).phase is Phase.BEFORE_RACE


def test_r06_the_spacer_shades_what_the_ball_can_reach():
    table = Sitting().build().must(ANA, Paste(SEALED))
    assert not table.tray(ANA).shaded
    assert table.must(ANA, Adjust(spacer=True)).tray(ANA).shaded == {Cell(0, 0), Cell(1, 0)}
    assert len(table.must(ANA, Paste(HOOK)).tray(ANA).shaded) == 36


def test_r07_the_rival_has_one_minute_and_races_the_maze_as_it_stands():
    table = Sitting().build().wait(2 * MINUTE).must(ANA, Ready()).wait(MINUTE - 1)
    table.must(BEN, Paste(HOOK))
    assert table.wait(1).refusal(BEN, Clear()) is No.NOT_NOW
    assert (table.phase, table.maze(1)) == (Phase.BEFORE_RACE, HOOK)


@pytest.mark.parametrize("verb", [EAST, Undo(), Clear(), Paste(HOOK), Ready()])
def test_r07_either_teammate_s_call_locks_the_maze_for_both(verb):
    table = Sitting(3).build().must(ANA, EAST).must(CAL, Ready())
    assert table.refusal(ANA, verb) is No.MAZE_LOCKED


def test_r07_the_second_call_swaps_at_once():
    table = Sitting().build().must(BEN, Ready()).wait(SECOND).must(ANA, Ready())
    assert table.phase is Phase.BEFORE_RACE


@pytest.mark.parametrize("late_call", [[], [Ready()]])
def test_r07_after_fifteen_minutes_the_minute_starts_by_itself(late_call):
    table = Sitting().build().wait(15 * MINUTE + 30 * SECOND).must(ANA, *late_call)
    assert table.wait(30 * SECOND - 1).phase is Phase.BUILD
    assert table.wait(1).phase is Phase.BEFORE_RACE


def test_r16_nobody_calls_before_the_minimum_time_and_the_minute_follows():
    table = Sitting(minimum=7).build().wait(7 * MINUTE - 1)
    assert [table.refusal(player, Ready()) for player in (ANA, BEN)] == [No.TOO_EARLY] * 2
    assert table.wait(1).must(ANA, Ready()).wait(MINUTE - 1).phase is Phase.BUILD
    assert table.wait(1).phase is Phase.BEFORE_RACE


def test_r16_the_minimum_is_at_most_fourteen_minutes():
    Options(minimum=14)
    with pytest.raises(ValueError, match="minimum"):
        Options(minimum=15)


@pytest.mark.parametrize("size", WALLS)
def test_r17_twelve_cards_or_more_that_leave_every_cell_connected(size):
    cards = shapes.cards(size)
    assert len(set(cards)) == len(cards) >= 12
    for card in cards:
        maze = replace(HOOK, width=size, height=size, walls=card)
        assert 4 <= len(card) <= WALLS[size] // 3
        assert all(map(maze.is_inner, card))
        assert len(maze.distances([maze.start])) == size * size


def test_r17_a_card_is_laid_as_it_is_drawn():
    cross = {Wall(2, 2, True), Wall(3, 2, True), Wall(2, 2, False), Wall(2, 3, False)}
    assert cross in shapes.cards(6)


def test_r17_one_card_is_drawn_after_the_quadrants_and_costs_both_sides_walls():
    drawn = set()
    for luck in range(8):
        table = Sitting(advanced=True, luck=luck)
        assert not table.walls_seen(ANA)
        card = table.build().maze(0).walls
        assert table.maze(1).walls == card
        assert table.seen(BEN).scene.panels[0].walls == (len(card), 23)
        drawn.add(card)
    assert len(drawn) > 1
    assert drawn <= set(shapes.cards(6))


def test_r17_no_tool_changes_the_shape():
    table = Sitting(advanced=True).build()
    card = table.maze().walls
    x, y, _ = min(wall for wall in card if wall.horizontal)
    assert table.refusal(ANA, Paste(replace(HOOK, walls=frozenset()))) is No.SHAPE_CARD
    table.must(ANA, Adjust(tool=Tool.MARKERS)).walk(ANA, "e" * x + "s" * y)
    table.must(ANA, Adjust(tool=Tool.CORRIDOR))
    assert table.refusal(ANA, Step(Direction.SOUTH)) is No.SHAPE_CARD
    table.must(ANA, Adjust(tool=Tool.PEN, nib=Nib.MOVE)).walk(ANA, "s")
    assert table.must(ANA, Adjust(nib=Nib.ERASE)).refusal(ANA, EAST) is No.SHAPE_CARD
    assert table.must(ANA, Clear()).maze().walls == card


def test_a_side_can_be_given_fewer_walls():
    table = Sitting(handicaps=(Handicap(walls=50), Handicap())).build()
    assert table.refusal(ANA, Paste(with_walls(12))) is No.TOO_MANY_WALLS
    table.must(ANA, Paste(with_walls(11))).must(BEN, Paste(with_walls(23)))


def test_only_a_side_with_the_helper_has_its_maze_finished():
    table = Sitting(handicaps=(Handicap(helper=True), Handicap())).build().must(ANA, Paste(HOOK))
    assert table.refusal(BEN, Complete()) is No.NO_HELPER
    finished = table.must(ANA, Complete()).maze()
    assert finished.passable
    assert finished.walls > HOOK.walls
    assert len(finished.walls) == 23
    assert table.must(ANA, Undo()).maze() == HOOK


def test_handicaps_and_pasting_are_off_by_default():
    table = Sitting(paste=Options().paste).build()
    assert table.refusal(ANA, Paste(HOOK)) is No.NO_PASTING
    assert Options().handicaps == (Handicap(100, 0, helper=False, safety_net=False),) * 2
