"""Random boards for Hypothesis, with every kind of cell."""

from dataclasses import replace

from hypothesis import HealthCheck, assume, settings
from hypothesis import strategies as st

from games.grid import Cell, Direction
from games.magic_maze.board import SPACES, Board, Portal, home
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def random_board(rng, side, most_pawns) -> Board | None:
    width, height = rng.randint(2, side), rng.randint(2, side)
    grid = [rng.choices("....##ggguudwwf-|", k=width) for _ in range(height)]
    if rng.random() < 0.3:
        grid[rng.randrange(height)] = rng.choices("~~=", k=width)
    elif rng.random() < 0.4:
        x = rng.randrange(width)
        for row in grid:
            row[x] = rng.choice("~~=")
    board = Board("Random", RuleSet(rng.choice("BCC")), tuple(map("".join, grid)))
    spaces = [cell for cell in board.cells() if board.mark(cell) in SPACES]
    exits = [Portal(c, d) for c in spaces for d in Direction if not board.contains(c.step(d))]
    ends = rng.sample(exits, 2) if len(exits) > 1 else []
    if ends and ends[0].cell != ends[1].cell:
        board = replace(board, portals=(tuple(ends),))
    position: dict[Pawn, Cell] = {}
    for pawn in rng.sample(list(Pawn), len(Pawn)):
        free = [cell for cell in spaces if cell not in position.values()]
        free = [cell for cell in free if pawn.is_hero or board.mark(cell) == home(pawn)]
        if free and len(position) < most_pawns:
            position[pawn] = rng.choice(free)
    if not any(pawn.is_hero for pawn in position):
        return None
    return replace(board, starts=tuple((p, position[p]) for p in Pawn if p in position))


@st.composite
def walks(draw):
    """A crowded board, and presses to make on it."""
    rng = draw(st.randoms(use_true_random=True))
    board = random_board(rng, side=6, most_pawns=rng.randint(3, 10))
    assume(board)
    pawns = [pawn for pawn, _ in board.starts]
    return board, [(rng.choice(pawns), rng.choice(list(Direction))) for _ in range(60)]
