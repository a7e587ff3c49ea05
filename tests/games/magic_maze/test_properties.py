"""What holds on any board and after any actions."""

import pickle
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from games.grid import Direction
from games.magic_maze import catalogue, dealing
from games.magic_maze.board import home
from games.magic_maze.moves import Way, legal_moves, stride
from games.magic_maze.options import Talk
from games.magic_maze.pieces import Pawn
from games.magic_maze.verbs import Begin, Choose, DealTiles, Move
from games.table.actions import Join, Leave, Lock, Pause, Remove, Resume, Timeout
from games.table.apply import apply
from tests.support.magic_maze.sitting import ANA, PLAYERS, RULES, Sitting
from tests.support.magic_maze.strategies import seeded, walks


def copy(value):
    return pickle.loads(pickle.dumps(value))


def follow(walk):
    """Each press as the position before, the stride, and the position after."""
    board, presses = walk
    position = dict(board.starts)
    for pawn, direction in presses:
        step = stride(board, position, pawn, direction)
        before, position = position, {**position, pawn: step.end}
        yield before, step, position


def patch(board, cell):
    found, edge = {cell}, [cell]
    while edge:
        for beside in map(edge.pop().step, Direction):
            if board.mark(beside) == board.mark(cell) and beside not in found:
                found.add(beside)
                edge.append(beside)
    return found


@seeded(200)
@given(walks())
def test_k04_a_space_holds_one_pawn_and_only_the_prince_passes_another(walk):
    board = walk[0]
    for before, step, after in follow(walk):
        assert len(set(after.values())) == len(after)
        assert all(map(board.is_space, after.values()))
        if step.way in (Way.BUMP, Way.PORTAL):
            continue
        occupants = {cell: pawn for pawn, cell in before.items()}
        cell = step.start
        while (cell := cell.step(step.direction)) != step.end:
            assert board.contains(cell)
            if cell in occupants:
                assert (step.pawn, occupants[cell].is_hero) == (Pawn.PRINCE, False)


@seeded(200)
@given(walks())
def test_k05_k06_a_creature_never_leaves_the_patch_it_starts_on(walk):
    board = walk[0]
    zones = {pawn: patch(board, cell) for pawn, cell in board.starts if not pawn.is_hero}
    if Pawn.MINOTAUR in zones:
        zones[Pawn.MINOTAUR] = set(board.cells(home(Pawn.MINOTAUR)))
    for _, _, after in follow(walk):
        assert all(after[pawn] in zone for pawn, zone in zones.items())


@seeded(200)
@given(walks())
def test_k20_every_move_can_be_undone(walk):
    for before, step, after in follow(walk):
        if step.way is not Way.BUMP:
            back = {(other.pawn, other.end) for other in legal_moves(walk[0], after)}
            assert (step.pawn, before[step.pawn]) in back


@seeded(30)
@given(st.randoms(use_true_random=True), st.sampled_from(["tutorial-3", "tutorial-11", "A", "D"]))
def test_replaying_the_log_gives_the_state(rng, key):
    talk = rng.choice(list(Talk))
    sitting = Sitting(rng.randint(1, 4), board=key, minutes=1, talk=talk, pass_tiles=True)
    opening = copy(sitting.opening)
    sitting.do(ANA, DealTiles(), luck=rng.getrandbits(32))
    sitting.do(ANA, Begin(sitting.options, dealing.deal(catalogue.board(key), sitting.options, 0)))
    pawns, at, seen = list(sitting.game.position), 0, []
    for count in range(151):
        at += rng.choice([-500, 0, 300, 900, 9_000])
        by, direction = rng.choice(PLAYERS), rng.choice(list(Direction))
        verbs = [Join(), Join(True), Leave(), Pause(), Resume(), Resume(), Resume(), Timeout()]
        verbs += [Lock(rng.random() < 0.3), Remove(rng.randint(3, 9)), Choose(rng.choice(pawns))]
        verb = rng.choice(verbs)
        if rng.random() < 0.8 and not sitting.table.ending:
            verb = Move(direction, rng.choice(pawns))
            by = sitting.holder(direction)
        sitting.do(by, verb, at, luck=rng.getrandbits(32))
        if count % 50 == 0:
            seen.append((copy(sitting.log), sitting.table))
    for log, table in seen:
        assert (
            reduce(lambda state, action: apply(RULES, state, action).table, log, opening) == table
        )
