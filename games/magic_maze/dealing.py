"""Setting up a game: the cards, the heroes' places, and the proof that it can be won (K16-K20)."""

from dataclasses import replace
from random import Random

from games.grid import Cell
from games.magic_maze import catalogue, solver
from games.magic_maze.board import PATH, Board
from games.magic_maze.game import Deal, begin
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.solver import Verdict, par

ATTEMPTS = 200
POSITIONS = 500_000
"""For all attempts together."""
POSITIONS_EACH = 20_000
"""A deal that takes more is cheaper to replace than to finish checking."""


class NoDeal(ValueError):
    """The board gave no deal that can be won."""


def deal(board: Board, options: Options, seed: int) -> Deal:
    """The same seed gives the same deal. Raises NoDeal."""
    if board.goal:
        missions = board.goal.missions
        return Deal(board, dict(board.starts), (missions,) if missions else ())
    rng = Random(seed)
    spent = 0
    for _ in range(ATTEMPTS):
        candidate = shuffle(board, options, rng)
        if begin(candidate, options).cauldron:  # K14: the first card is finished already.
            continue
        verdict, positions = judge(candidate, options, POSITIONS_EACH)
        if verdict is Verdict.WON:
            return candidate
        if (spent := spent + positions) >= POSITIONS:
            break
    raise NoDeal(f"no deal of {board.name!r} could be won; `mazehost board check` says why")


def deal_with_par(board: Board, options: Options, seed: int) -> Deal:
    dealt = deal(board, options, seed)
    return replace(dealt, par=par.best(begin(dealt, options)))


def shuffle(board: Board, options: Options, rng: Random) -> Deal:
    """A deal of a full game that nobody has checked."""
    cards = list(catalogue.deck(board.rules))
    rng.shuffle(cards)
    deck, box = cards[: options.cards], cards[options.cards :]
    return Deal(board, place(board, rng), tuple(deck), tuple(box))


def place(board: Board, rng: Random) -> dict[Pawn, Cell]:
    """Every pawn on its start space or, if it has none, on a free plain path space."""
    position = dict(board.starts)
    homeless = [pawn for pawn in board.pawns if pawn not in position]
    free = [cell for cell in board.cells(PATH) if cell not in position.values()]
    if len(free) < len(homeless):
        raise NoDeal(f"too few free spaces for the heroes: {len(free)} for {len(homeless)}")
    position.update(zip(homeless, rng.sample(free, len(homeless)), strict=True))
    return {pawn: position[pawn] for pawn in board.pawns}


def judge(candidate: Deal, options: Options, limit: int = solver.LIMIT) -> tuple[Verdict, int]:
    """Whether the deal can be won, whichever cards K24 adds, and how many positions that took."""
    solution = solver.solve(begin(candidate, options), limit)
    spent = solution.positions
    box = candidate.box if candidate.board.rules.sandglass else ()
    proven = {mission for card in candidate.deck for mission in card}
    for mission in dict.fromkeys(m for card in box for m in card if m not in proven):
        if solution.verdict is not Verdict.WON:
            break
        solution = solver.attempt(candidate.board, candidate.position, mission, limit - spent)
        spent += solution.positions
    return solution.verdict, spent
