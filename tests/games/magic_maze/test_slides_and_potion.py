"""Slides, tiles given by the host, and how a game ends."""

import pytest

from games.grid import Direction
from games.magic_maze import catalogue, dealing, path, solver
from games.magic_maze.game import Result, begin
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import MazeRefusal
from games.magic_maze.scene import Prize, scene
from games.magic_maze.tiles import fair_deals
from games.magic_maze.verbs import GiveTile, Pick, Pour, Slide, Step
from games.magic_maze.view import view
from games.table.actions import Join, Leave, Pause, Stop, Timeout
from games.table.refusals import Refusal
from games.table.state import Ending
from tests.support.magic_maze import paced_team
from tests.support.magic_maze.diagrams import MINUTE, SECOND, deal, replay
from tests.support.magic_maze.sitting import ANA, BEN, CAL, EPOCH, Sitting

EAST, WEST = Direction.EAST, Direction.WEST
FAR = "prince collects web"
TIMED = "P . . 1 . / # # # # w"


@pytest.mark.parametrize(
    ("diagram", "card", "steps", "end", "moves"),
    [
        pytest.param("P . . . # w", FAR, None, "d1", 3, id="to the forest"),
        pytest.param("P . . K . w", FAR, None, "c1", 2, id="to another pawn"),
        pytest.param("P . . . # w", FAR, 2, "c1", 2, id="to where it was told"),
        pytest.param(
            "P . m . . w", f"prince collects mushroom, {FAR}", 4, "c1", 2, id="to a mission"
        ),
        pytest.param("P # . . . w", FAR, None, "a1", 0, id="a bump"),
    ],
)
def test_k03_a_slide_is_several_moves_at_once(diagram, card, steps, end, moves):
    table = Sitting(1, deal(diagram, card))
    assert table.do(ANA, Slide(EAST, steps)) is None
    assert (table.where("prince"), table.game.moves) == (end, moves)
    assert len(table.game.slid) == max(0, moves - 1)


@pytest.mark.parametrize(("steps", "end", "flips"), [(None, "c1", 0), (4, "c1", 0), (3, "d1", 1)])
def test_k03_a_slide_takes_a_hero_onto_the_token_only_if_told_to_end_there(steps, end, flips):
    table = Sitting(1, deal(TIMED, FAR, rules="D"))
    table.do(ANA, Slide(EAST, steps), at=MINUTE)
    assert (table.where("prince"), table.game.glass.flips) == (end, flips)


def test_k03_beside_the_token_a_slide_is_refused_and_a_step_flips():
    table = Sitting(1, deal(TIMED, FAR, rules="D"))
    table.do(ANA, Slide(EAST))
    assert table.do(ANA, Slide(EAST)) is MazeRefusal.SLIDE_ONTO_TOKEN
    table.do(ANA, Step(EAST), at=MINUTE)
    assert table.game.glass.flips == 1


def test_k03_a_slide_round_a_ring_of_portals_ends():
    ring = deal("W . . / # # w", "wizard collects web", rules="C", portals=[("a1 west", "c1 east")])
    table = Sitting(1, ring)
    table.do(ANA, Pick(Pawn.WIZARD))
    table.do(ANA, Slide(EAST))
    assert (table.where("wizard"), table.game.moves) == ("c1", 2)


def test_k01_a_slide_needs_the_tile_and_moves_its_players_own_pawn():
    table = Sitting(2, deal("P . . . / K . . . / # # # w", FAR))
    east = table.holder(EAST)
    other = BEN if east is ANA else ANA
    table.do(east, Pick(Pawn.KNIGHT))
    table.do(other, Pick(Pawn.PRINCE))
    assert table.do(other, Slide(EAST)) is MazeRefusal.NOT_YOUR_TILE
    table.do(east, Slide(EAST))
    assert (table.where("prince"), table.where("knight")) == ("a1", "d2")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_k02_the_host_gives_any_tile_to_any_seat_and_the_deal_stays_fair(players):
    table = Sitting(players)
    for seat in range(players):
        for direction in Direction:
            assert table.do(ANA, GiveTile(direction, seat)) is None
            assert table.tiles[direction] == seat
            assert table.tiles in fair_deals(table.table.seated)
    assert table.do(BEN, GiveTile(EAST, 1)) is Refusal.HOST_ONLY
    assert table.do(ANA, GiveTile(EAST, 7)) is Refusal.NO_SUCH_PLAYER


def brewed():
    table = Sitting(2, deal("P w 1", FAR, rules="D"))
    assert table.do(ANA, Pour()) is MazeRefusal.NO_POTION
    table.press("prince E", at=10 * SECOND)
    return table


def test_k15_a_full_win_ends_with_a_press_that_pours_the_potion_and_costs_no_time():
    table = brewed()
    assert (table.table.ending, view(table.table, 0).game.scene.prize) == (None, Prize.POTION)
    assert table.press("prince W") is MazeRefusal.ALREADY_WON

    assert table.do(BEN, Pour(), at=50 * SECOND) is None

    seen = view(table.table, 0).game
    assert (table.table.ending, seen.scene.prize) == (Ending.FINISHED, Prize.KING)
    assert (seen.seconds, seen.scene.sand.left) == (10, 290)


@pytest.mark.parametrize(
    ("by", "verb", "at"),
    [
        (None, Timeout(), 70 * SECOND),
        (None, Pause(), 0),
        (ANA, Stop(), 0),
        (BEN, Leave(), 0),
        (CAL, Join(), 0),
    ],
)
def test_k15_nothing_before_the_pouring_changes_the_win_or_who_shares_it(by, verb, at):
    table = brewed()
    assert table.deadline == 70 * SECOND
    table.do(by, verb, at)
    assert (table.table.ending, table.game.result) == (Ending.FINISHED, Result.WON)
    assert table.names == "AB--"


def test_k15_tutorials_gather_and_three_of_them_fill_the_cauldron():
    found = {}
    for number in range(1, 11):
        options = Options(f"tutorial-{number}")
        game = begin(dealing.deal(catalogue.board(options.board), options, 0), options)
        won = replay(game, solver.solve(game).moves)
        assert not won.potion
        found[number] = scene(won, 0).prize, " ".join(scene(won, 0).gathered)
    assert found[1] == (Prize.INGREDIENTS, "mushroom")
    assert {number: what for number, (prize, what) in found.items() if prize != "ingredients"} == {
        3: "mushroom orchid web feather",
        6: "dropping venom stone",
        10: "orchid web feather dropping",
    }


def test_k25_a_loss_is_timed_at_the_empty_instant():
    table = Sitting(1, deal(TIMED, FAR, rules="D"), minutes=1, never_run_out=True)
    table.do(None, Timeout(), at=table.deadline)
    assert view(table.table, EPOCH).game.seconds == 60


def test_k16_the_path_deals_its_last_challenges_more_cards_than_one_glass_allows():
    fifth = path.following(Options("D", pass_tiles=True))
    sixth = path.following(fifth)
    assert [each.cards for each in (fifth, sixth, path.following(sixth))] == [8, 9, 10]

    game = paced_team.play(fifth, seed=0, pace=2_000)

    assert game.result is Result.WON
    assert game.glass.flips >= 1


def test_k03_a_slide_into_a_ring_of_portals_ends():
    lasso = deal(
        "W . . . / # # # # / w . . .",
        "wizard collects web",
        rules="C",
        portals=[("d1 east", "d3 east")],
    )
    table = Sitting(1, lasso)
    table.do(ANA, Pick(Pawn.WIZARD))
    table.do(ANA, Slide(EAST))
    assert (table.where("wizard"), table.game.moves) == ("d3", 4)
