"""K1, K2 and K42: who may press what."""

import pytest

from games.grid import Direction
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import MazeRefusal
from games.magic_maze.verbs import DealTiles, Move
from games.table.actions import Join, Leave
from games.table.refusals import Refusal
from tests.support.magic_maze.diagrams import deal
from tests.support.magic_maze.sitting import ANA, BEN, OUTSIDER, PLAYERS, Sitting

GLADE = """
    . . . . g g
    . P w f G g
    . . . . g g
    . S . . . o
"""
DECK = ["prince collects web", "prince collects feather", "prince collects orchid"]
PAIRS = [{"north", "south"}, {"east", "west"}]


def hands(sitting):
    return [
        {direction for direction in Direction if sitting.tiles[direction] == seat}
        for seat in sitting.table.seated
    ]


@pytest.mark.parametrize("direction", Direction)
def test_k01_a_tile_moves_any_pawn_and_only_its_holder_may_use_it(direction):
    sitting = Sitting(4, deal(GLADE, *DECK))
    for player in PLAYERS:
        if player != sitting.holder(direction):
            assert sitting.do(player, Move(direction, Pawn.PRINCE)) is MazeRefusal.NOT_YOUR_TILE
    assert sitting.do(OUTSIDER, Move(direction, Pawn.PRINCE)) is Refusal.NOT_SEATED
    assert sitting.game.moves == 0
    for pawn in sitting.game.position:
        assert sitting.do(sitting.holder(direction), Move(direction, pawn)) is None
        assert sitting.game.last.pawn is pawn


def test_k01_there_are_no_turns():
    sitting = Sitting(4, deal(GLADE, *DECK))
    assert sitting.press("princess EEE, griffin1 N, princess W") is None
    assert (sitting.where("princess"), sitting.where("griffin1")) == ("d4", "e1")


def test_k01_talk_is_free_without_a_challenge():
    sitting = Sitting(4, deal(GLADE, *DECK))
    sitting.press("princess E", at=10_000)
    assert (sitting.game.may_talk, sitting.game.may_gesture) == (True, True)


def test_a_pawn_that_is_not_in_the_game_is_refused():
    assert Sitting(1, deal(GLADE, *DECK)).press("dragon N") is MazeRefusal.NO_SUCH_PAWN


@pytest.mark.parametrize(
    ("players", "sizes"), [(1, [4]), (2, [2, 2]), (3, [1, 1, 2]), (4, [1, 1, 1, 1])]
)
def test_k02_tiles_are_shared_out_and_pairs_are_opposites(players, sizes):
    for luck in range(12):
        sitting = Sitting(players, luck=luck)
        for _ in range(2):
            assert sorted(map(len, hands(sitting))) == sizes
            assert all(hand in PAIRS for hand in hands(sitting) if len(hand) == 2)
            sitting.do(ANA, DealTiles(), luck=luck)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_k02_tiles_may_be_dealt_again_but_only_before_the_game(players):
    for luck in range(24):
        lobby = Sitting(players)
        before = lobby.tiles
        assert lobby.do(ANA, DealTiles(), luck=luck) is None
        assert lobby.tiles != before
    assert Sitting(players, deal(GLADE, *DECK)).do(ANA, DealTiles()) is Refusal.STARTED


def test_k02_a_member_may_take_several_seats():
    sitting = Sitting(2)
    sitting.do(ANA, Join(extra=True))
    sitting.do(ANA, Join(extra=True))
    assert sitting.names == "ABAA"
    assert sorted(sitting.holder(direction).name for direction in Direction) == list("AAAB")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_k42_a_finished_card_passes_each_hand_one_seat_left(players):
    sitting = Sitting(players, deal(GLADE, *DECK), pass_tiles=True)
    before = hands(sitting)
    sitting.press("princess E")
    assert hands(sitting) == before
    sitting.press("prince E")
    assert hands(sitting) == before[-1:] + before[:-1]


def test_k42_left_is_the_next_occupied_seat():
    sitting = Sitting(4, deal(GLADE, *DECK), pass_tiles=True)
    sitting.do(BEN, Leave())
    before = hands(sitting)
    sitting.press("prince E")
    assert (sitting.names, hands(sitting)) == ("A-CD", before[-1:] + before[:-1])


def test_k42_once_per_move_however_many_cards_it_finishes():
    sitting = Sitting(4, deal(GLADE, DECK[0], *DECK), pass_tiles=True)
    before = hands(sitting)
    sitting.press("prince E")
    assert (len(sitting.game.deck), hands(sitting)) == (2, before[-1:] + before[:-1])


def test_k42_a_press_is_checked_against_the_tiles_held_when_it_applies():
    sitting = Sitting(4, deal(GLADE, *DECK), pass_tiles=True)
    former = sitting.holder(Direction.NORTH)
    sitting.press("prince E", at=500)
    early = Move(Direction.NORTH, Pawn.PRINCE)
    assert sitting.do(former, early, at=400) is MazeRefusal.NOT_YOUR_TILE


@pytest.mark.parametrize(
    ("deck", "challenge"),
    [(DECK, False), (DECK[:1], True), ([f"{DECK[0]}, {DECK[1]}"], True)],
    ids=["no challenge", "the win", "half a card"],
)
def test_k42_nothing_else_passes_the_tiles(deck, challenge):
    sitting = Sitting(4, deal(GLADE, *deck), pass_tiles=challenge)
    before = hands(sitting)
    sitting.press("prince E")
    assert hands(sitting) == before
