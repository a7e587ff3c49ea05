"""How hard a board is: what the solver does in the same few games, dealt from the whole deck."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from games.grid import Direction
from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.board import Board
from games.magic_maze.game import Deal, begin
from games.magic_maze.moves import Stride, Way, walk
from games.magic_maze.options import Options
from games.magic_maze.solver import Verdict

GAMES = 4
CARDS = 3
ABILITIES = (Way.JUMP, Way.SWIM, Way.PORTAL, Way.SHORTCUT)
_PATIENCE = 1_800
"""Positions for a game. Most need far fewer, so after that the heroes are placed again."""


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
    """None if a trial game is impossible, or if `limit` positions do not win them all.

    The limit never cuts a search short, so any limit that is enough gives the same measure.
    """
    deck, rng = catalogue.deck(board.rules), Random(0)
    games: list[tuple[Stride, ...]] = []
    while len(games) < GAMES:
        cards = tuple(deck[(len(games) + GAMES * index) % len(deck)] for index in range(CARDS))
        deal = Deal(board, dealing.place(board, rng), cards)
        solution = solver.solve(begin(deal, Options()), _PATIENCE)
        limit -= solution.positions
        if solution.verdict is Verdict.IMPOSSIBLE or limit < 0:
            return None
        if solution.verdict is Verdict.WON:
            games.append(tuple(walk(board, deal.position, solution.moves)))
    return Measure(tuple(games))
