"""Boards that can be read and are still no game."""

import pytest

from bot.board_faults import in_english
from games.magic_maze import dealing
from games.magic_maze.board import Goal, check
from games.magic_maze.options import Options
from tests.support.magic_maze.diagrams import board, card

MEADOW = "w f b m o / . . . . . / . . . . ."


def problems(board):
    return list(map(in_english, check.faults(board)))


def test_a_missing_ingredient_is_named_once():
    assert problems(board(MEADOW)) == []
    assert problems(board(MEADOW.replace("o", "."))) == ["map: there is no orchid (o)"]


@pytest.mark.parametrize(
    ("rules", "row", "pawn"),
    [("A", "P S W . .", "wizard"), ("B", "M . . . .", "minotaur"), ("C", "G G . . .", "griffin2")],
)
def test_a_pawn_that_the_rules_do_not_have(rules, row, pawn):
    (problem,) = problems(board(f"{MEADOW} / {row}", rules))
    assert problem.startswith(f"start.{pawn}: rules {rules} have no {pawn}")


def test_a_mission_is_impossible_for_those_who_cannot_swim():
    island = board("w f b m ~ o / P S W K ~ # / . . . . ~ #", "C")
    assert sorted(problems(island)) == [
        f"mission '{hero} collects orchid': impossible" for hero in ("knight", "prince", "wizard")
    ]


def test_a_pocket_that_the_dealer_can_avoid_is_no_fault():
    assert problems(board("w f b m o # . / . . . . . # . / . . . . . # #")) == []


def test_heroes_placed_at_random_need_path_spaces():
    cramped = board("w f b m o / . . . g g")
    (problem,) = problems(cramped)
    assert problem.startswith("map: too few free path spaces")
    with pytest.raises(dealing.NoDeal, match="3 for 4"):
        dealing.deal(cramped, Options(), 0)


def test_a_time_space_out_of_reach():
    walled = board(f"{MEADOW} / 2 3 4 . # / # # # # 1", "D")
    assert problems(walled) == ["reaching time space 1: impossible"]


def test_a_tutorial_is_held_to_its_own_goal_only():
    web = Goal(card("prince collects web"))
    assert problems(board("P . w", goal=web)) == []
    assert problems(board("P D w", goal=web)) == ["mission 'prince collects web': impossible"]
    assert problems(board("w .", goal=web, prince="a1")) == [
        "goal: it is met before anyone has moved"
    ]
    assert problems(board("P 1 2 # 3 4", "D", goal=Goal(flips=2))) == []
    assert problems(board("P 1 2 # 3 4", "D", goal=Goal(flips=3))) == ["goal.flips: impossible"]


def test_giving_up_is_reported_as_such(monkeypatch):
    monkeypatch.setattr(check, "POSITIONS_EACH", 1)
    (problem,) = problems(board("P . . w", goal=Goal(card("prince collects web"))))
    assert "gave up" in problem
