"""Where a ball was at each moment of its own clock, from the stored states of its run.

A state says where a press left the ball. The cells on the way are read off the maze.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from games.grid import Cell, Direction
from games.maze_racers.maze import Maze, Wall
from games.maze_racers.run import Run, Steer
from games.maze_racers.scene import Leg
from games.reel import MOST_SHOTS, Sample
from games.table.actions import Action

CELL = 90
"""The milliseconds a cell for a ball that rolled in no time, if its next press leaves room."""
_TRAIL = 40


@dataclass(frozen=True)
class Place:
    at: int
    trail: tuple[Cell, ...]
    leg: Leg = Leg.OUT
    bump: Direction | None = None

    @property
    def run(self) -> Run:
        return Run(self.trail, leg=self.leg, bump=self.bump)


class Track:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._presses = 0
        self._pace = CELL
        self._called_at: int | None = None
        self._place = Place(0, (maze.start,))
        self._hops = Sample[tuple[Place, Direction | None, Place]](MOST_SHOTS)

    def note(self, action: Action | None, run: Run) -> None:
        """Take in the run as it stood after this action, whether or not the action moved it."""
        if run.presses == self._presses:
            if run.trail != self._place.trail:
                self._called_at = run.time
            return
        steered = action and action.verb
        direction = steered.direction if isinstance(steered, Steer) else None
        at, self._pace = run.time, run.rolling or CELL
        place = Place(at if run.leg is Leg.HOME else max(at, self._place.at), run.trail, run.leg)
        place = replace(place, bump=run.bump)
        self._hops.add((self._place, direction, place))
        self._presses, self._place = run.presses, place

    def places(self, delay: int) -> list[Place]:
        """In order. A ball that was still rolling when the round was called stops there."""
        places = Sample[Place](MOST_SHOTS)
        for before, direction, after in self._hops.take():
            way = (
                () if after.bump else _way(self.maze, before.trail[-1], direction, after.trail[-1])
            )
            pace = min(self._pace, max(0, after.at - before.at) // max(1, len(way)))
            trail = before.trail
            for crossed, cell in enumerate(way[:-1], 1):
                trail = (*trail[1 - _TRAIL :], cell)
                places.add(Place(delay + after.at - pace * (len(way) - crossed), trail, before.leg))
            places.add(replace(after, at=delay + after.at))
        end = self._called_at
        return [place for place in places.take() if end is None or place.at <= delay + end]


@lru_cache(maxsize=1024)
def _way(maze: Maze, origin: Cell, direction: Direction | None, end: Cell) -> tuple[Cell, ...]:
    """The shortest way that sets off as pressed and does not turn back. Else, a leap."""
    if direction is None:
        return (end,)
    way = [origin.step(direction)]
    onward = replace(maze, walls=maze.walls | {Wall.beside(origin, direction)})
    to_go = onward.distances([end])
    if way[0] not in to_go:
        return (end,)
    while way[-1] != end:
        way.append(min(map(way[-1].step, onward.exits(way[-1])), key=to_go.__getitem__))
    return tuple(way)
