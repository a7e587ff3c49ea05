"""How hard a board is: what the solver does in the same few games, dealt from the whole deck."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from games.grid import Direction
from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import Board
from games.magic_maze.game import Deal, begin
from games.magic_maze.moves import Stride, Way, stride
from games.magic_maze.options import Options
from games.magic_maze.solver import Verdict

GAMES = 4
CARDS = 3
ABILITIES = (Way.JUMP, Way.SWIM, Way.PORTAL, Way.SHORTCUT)


@dataclass(frozen=True)
class Measure:
    """The solver's moves in the trial games. The figures are for an average game."""

    games: tuple[tuple[Stride, ...], ...]

    @property
    def strides(self) -> list[Stride]:
        return [step for game in self.games for step in game]

    @property
    def moves(self) -> float:
        return len(self.strides) / len(self.games)

    @property
    def shifts(self) -> float:
        """Moves of creatures."""
        return sum(not step.pawn.is_hero for step in self.strides) / len(self.games)

    @property
    def abilities(self) -> float:
        """Jumps, swims, portals and shortcuts."""
        return sum(step.way in ABILITIES for step in self.strides) / len(self.games)

    @property
    def rarest_direction(self) -> float:
        """Its share of the moves."""
        counts = Counter(step.direction for step in self.strides)
        return min(counts[direction] for direction in Direction) / max(counts.total(), 1)


def measure(board: Board, limit: int = solver.LIMIT) -> Measure | None:
    """None if the solver does not win every trial game within the limit, which is for all."""
    deck, rng, games = catalogue.deck(board.rules), Random(0), []
    for first in range(GAMES):
        cards = tuple(deck[(first + GAMES * index) % len(deck)] for index in range(CARDS))
        position = dealing.place(board, rng)
        solution = solver.solve(begin(Deal(board, dict(position), cards), Options()), limit)
        if solution.verdict is not Verdict.WON:
            return None
        limit -= solution.positions
        strides = []
        for pawn, direction in solution.moves:
            strides.append(stride(board, position, pawn, direction))
            position[pawn] = strides[-1].end
        games.append(tuple(strides))
    return Measure(tuple(games))
