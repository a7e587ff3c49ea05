"""The best run of a ranked maze, to race against. It holds no name."""

from bisect import bisect
from dataclasses import dataclass

from games.grid import Cell
from games.maze_racers.maze import Maze

Haunt = tuple[tuple[int, Cell], ...]
"""Cells, each with the milliseconds after which the ghost is there."""

_AHEAD = 60


@dataclass(frozen=True)
class Ghost:
    tenths: int
    places: Haunt

    @classmethod
    def steady(cls, maze: Maze, tenths: int) -> "Ghost":
        """For a run whose log is gone: the shortest way, at an even pace."""
        to_go, way = maze.distances(maze.finishes), [maze.start]
        while to_go[way[-1]]:
            way.append(min(map(way[-1].step, maze.exits(way[-1])), key=to_go.__getitem__))
        way += way[-2::-1]
        times = (100 * tenths * n // (len(way) - 1) for n in range(len(way)))
        return cls(tenths, tuple(zip(times, way, strict=True)))

    def onward(self, elapsed: int) -> Haunt:
        """Where it is at this moment of the run, and its next places, timed from now."""
        first = max(0, bisect(self.places, elapsed, key=lambda place: place[0]) - 1)
        return tuple((at - elapsed, cell) for at, cell in self.places[first : first + _AHEAD])
