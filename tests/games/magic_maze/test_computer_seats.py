"""Computers in seats, hints and stars, through nothing but `apply`."""

from dataclasses import replace

import pytest

from games.grid import Direction
from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.game import Result, begin
from games.magic_maze.moves import legal_moves
from games.magic_maze.options import Options, Talk
from games.magic_maze.pieces import Pawn
from games.magic_maze.rules import MazeRefusal
from games.magic_maze.verbs import Hint, Move, Point
from games.table.actions import AddComputer, Join, Leave, Pause, RemoveComputer, Timeout
from games.table.computer import computer_in
from games.table.refusals import Refusal
from games.table.state import GAME_IDLE, Ending
from tests.support.magic_maze.sitting import ANA, BEN, Sitting

BIP = computer_in(1)


def started(key="A", **options):
    return Sitting(deal=dealing.deal(catalogue.board(key), Options(key), 1), board=key, **options)


def a_move_for(sitting, seat):
    strides = legal_moves(sitting.game.board, sitting.game.position)
    return next(Move(s.direction, s.pawn) for s in strides if sitting.tiles[s.direction] == seat)


def test_k2_computers_take_the_empty_seats_and_their_tiles():
    sitting = Sitting()

    assert [sitting.do(ANA, AddComputer()) for _ in range(4)] == [None] * 3 + [Refusal.FULL]
    assert sorted(sitting.tiles.values()) == [0, 1, 2, 3]
    assert [member.name for member in sitting.table.members] == ["A"]


def test_only_the_host_adds_and_removes_them():
    sitting = Sitting(2)

    assert sitting.do(BEN, AddComputer()) is Refusal.HOST_ONLY
    assert sitting.do(ANA, RemoveComputer()) is Refusal.NO_SUCH_PLAYER
    sitting.do(ANA, AddComputer())
    assert sitting.do(BEN, RemoveComputer()) is Refusal.HOST_ONLY
    assert sitting.do(ANA, RemoveComputer()) is None
    assert sitting.names == "AB--"


def test_a_computer_gives_its_seat_and_tile_to_a_person():
    sitting = Sitting()
    for _ in range(3):
        sitting.do(ANA, AddComputer())
    tiles = sitting.tiles

    assert sitting.do(BEN, Join()) is None
    assert (sitting.table.seats_of(BEN.id), sitting.tiles) == ((3,), tiles)


def test_a_computer_is_never_host_and_keeps_no_table_open():
    sitting = started()
    sitting.do(ANA, AddComputer())
    sitting.do(BEN, Join())

    sitting.do(ANA, Leave())
    assert sitting.table.host == BEN.id
    sitting.do(BEN, Leave())
    assert sitting.table.ending is Ending.EMPTY


def test_a_computer_s_moves_keep_no_idle_game_alive():
    sitting = started()
    sitting.do(ANA, AddComputer())

    assert sitting.do(BIP, a_move_for(sitting, 1), at=GAME_IDLE - 1) is None
    sitting.do(None, Timeout(), at=GAME_IDLE)
    assert sitting.table.ending is Ending.IDLE


def test_k1_a_computer_cannot_press_another_s_direction():
    sitting = started()
    sitting.do(ANA, AddComputer())

    assert sitting.do(BIP, a_move_for(sitting, 0)) is MazeRefusal.NOT_YOUR_TILE


def test_k38_only_a_person_s_move_closes_a_talk_window():
    sitting = started(talk=Talk.SILENCE)
    sitting.do(ANA, AddComputer())

    sitting.do(BIP, a_move_for(sitting, 1), at=10_000)
    assert (sitting.game.moves, sitting.game.may_talk) == (1, True)
    sitting.do(ANA, a_move_for(sitting, 0), at=11_000)
    assert not sitting.game.may_talk


def test_under_free_talk_one_points_only_for_a_computer():
    sitting = started()

    assert sitting.do(ANA, Point(Pawn.PRINCE)) is MazeRefusal.TALK_IS_FREE
    sitting.do(ANA, AddComputer())
    assert sitting.do(ANA, Point(Pawn.PRINCE)) is None


def test_a_table_remembers_a_computer_that_played_and_a_member_s_pause():
    lobby = Sitting()
    lobby.do(ANA, AddComputer())
    lobby.do(ANA, RemoveComputer())
    assert not lobby.table.had_computer

    sitting, interrupted = started(), started()
    for verb in (AddComputer(), RemoveComputer(), Pause()):
        sitting.do(ANA, verb)
    interrupted.do(None, Pause())
    assert (sitting.table.had_computer, sitting.table.took_a_break) == (True, True)
    assert not interrupted.table.took_a_break


def test_a_hint_counts_once_and_lasts_until_a_pawn_moves():
    sitting = started()
    pawn, direction = solver.solve(sitting.game).moves[0]
    hint = Hint(pawn, direction, 0)

    sitting.do(ANA, hint)
    sitting.do(ANA, hint)
    assert (sitting.table.game.hint, sitting.game.hints) == (hint, 1)
    sitting.do(ANA, Move(direction, pawn))
    assert sitting.table.game.hint is None
    assert sitting.do(ANA, hint) is MazeRefusal.HINT_OUTRUN
    assert sitting.game.hints == 1


@pytest.mark.parametrize("talk", [talk for talk in Talk if talk is not Talk.FREE])
def test_there_are_no_hints_under_silence_even_in_a_window(talk):
    sitting = started(talk=talk)

    assert sitting.do(ANA, Hint(Pawn.PRINCE, Direction.NORTH)) is MazeRefusal.NO_HINTS


@pytest.mark.parametrize(
    ("par", "moves", "stars"),
    [
        *((60, 58, 3), (60, 77, 3), (60, 78, 2), (60, 100, 2), (60, 101, 1), (60, 900, 1)),
        *((7, 10, 3), (7, 11, 2), (7, 16, 1), (None, 7, None)),
    ],
)
def test_a_win_gets_stars_against_par(par, moves, stars):
    game = begin(replace(dealing.deal(catalogue.board("A"), Options(), 1), par=par), Options())

    assert replace(game, moves=moves, result=Result.WON).stars == stars
    assert replace(game, moves=moves, result=Result.LOST).stars is None
