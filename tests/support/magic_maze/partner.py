"""An ordinary person at a Magic Maze table, as a script.

It shares nothing with the computers' planner, and knows only where a press takes a pawn. It has
its own idea of the next mission, finds a route as if the other pawns were just a nuisance, shoves
whoever is in the way, waits for the others' presses, and nudges something when they do not come.
"""

from dataclasses import dataclass, field
from heapq import heappop, heappush
from random import Random

from games.grid import Cell, Direction
from games.magic_maze.board import INGREDIENTS
from games.magic_maze.game import Game
from games.magic_maze.missions import Mission
from games.magic_maze.moves import Way, route, stride
from games.magic_maze.pieces import Pawn

Press = tuple[Pawn, Direction]
_Route = list[tuple[Direction, Cell]]

PACE = (1_500, 2_500)
PATIENCE_SECONDS = 5_000
_NUISANCE = 3
_LOW_SAND = 60_000


@dataclass
class Partner:
    rng: Random
    errs: float = 0.2
    """The share of its moves that come out as some other press of its own."""
    mission: Mission | None = None
    tastes: dict[Cell, float] = field(default_factory=dict)
    """A slight dislike of each space, which settles equal routes its own way."""

    def look(self, game: Game, own: tuple[Direction, ...], clock: int, still: int) -> Press | None:
        wanted = self._wanted(game, clock)
        mine = next((press for press in wanted if press[1] in own), None)
        if mine and self.rng.random() < self.errs:
            wrong = [(p, d) for p in game.position for d in own if (p, d) != mine]
            return self.rng.choice(wrong or [mine])
        if mine or still < PATIENCE_SECONDS:
            return mine
        self.mission = None
        moves = [(p, d) for p in game.position for d in own if _can(game, p, d)]
        near = [press for press in moves if press[0] in dict(wanted)]
        return self.rng.choice(near or moves) if moves else None

    def _wanted(self, game: Game, clock: int) -> list[Press]:
        """The presses that it would like to see next, whoever holds them."""
        glass, heroes = game.glass, [pawn for pawn in game.position if pawn.is_hero]
        low = glass and glass.left(clock) < min(_LOW_SAND, glass.length // 2)
        if glass and glass.can_advance and (low or not game.deck):
            token = set(game.board.cells(glass.token_mark))
            trips = [(hero, way) for hero in heroes if (way := self._route(game, hero, token))]
            trips = sorted(trips, key=lambda trip: len(trip[1]))[:1]
        else:
            trips = self._trips(game, self._mission(game))
        return [press for pawn, way in trips for press in self._advance(game, pawn, way, set(), 3)]

    def _mission(self, game: Game) -> Mission:
        """Any open one, kept whatever the others do, until it is done or gets nowhere."""
        missions = [game.deck[0][index] for index in game.open_missions]
        if self.mission is None or self.mission not in missions:
            self.mission = self.rng.choice(missions)
        return self.mission

    def _trips(self, game: Game, mission: Mission) -> list[tuple[Pawn, _Route]]:
        if mission.partner:
            pairs = (mission.hero, mission.partner), (mission.partner, mission.hero)
            aims = [
                (one, {game.position[other].step(d) for d in Direction}) for one, other in pairs
            ]
        else:
            marks = "".join(m for m, found in INGREDIENTS.items() if found is mission.ingredient)
            aims = [(mission.hero, set(game.board.cells(marks)))]
        trips = [(hero, way) for hero, cells in aims if (way := self._route(game, hero, cells))]
        nearest = min((len(way) for _, way in trips), default=0)
        return [trip for trip in trips if len(trip[1]) == nearest]

    def _advance(
        self, game: Game, pawn: Pawn, way: _Route, keep_clear: set[Cell], depth: int
    ) -> list[Press]:
        """The pawn's next step or, if someone stands on its next two spaces, that one's."""
        standing = {cell: other for other, cell in game.position.items() if other is not pawn}
        keep_clear = keep_clear | {game.position[pawn], *(cell for _, cell in way)}
        step = [(pawn, way[0][0])] if _can(game, pawn, way[0][0]) else []
        blocker = next((standing[cell] for _, cell in way[:2] if cell in standing), None)
        jumps = step and way[0][1] in standing
        if not blocker or jumps or not depth:
            return step
        aside = self._route(game, blocker, set(game.board.cells()) - keep_clear, pawn)
        if not aside:
            return step
        return self._advance(game, blocker, aside, keep_clear, depth - 1) or step

    def _route(
        self, game: Game, pawn: Pawn, aims: set[Cell], not_past: Pawn | None = None
    ) -> _Route | None:
        board, start = game.board, game.position[pawn]
        taken = set(game.position.values())
        seen = {game.position[not_past]} if not_past else set()
        queue: list[tuple[float, Cell, _Route]] = [(0, start, [])]
        while queue:
            cost, cell, way = heappop(queue)
            if cell in seen:
                continue
            if cell in aims and way:
                return way
            seen.add(cell)
            for direction in Direction:
                if found := route(board, pawn, cell, direction):
                    end = found[0]
                    if end not in self.tastes:
                        self.tastes[end] = self.rng.random() / 4
                    price = cost + 1 + self.tastes[end] + _NUISANCE * (end in taken)
                    heappush(queue, (price, end, [*way, (direction, end)]))
        return None


def _can(game: Game, pawn: Pawn, direction: Direction) -> bool:
    return stride(game.board, game.position, pawn, direction).way is not Way.BUMP
