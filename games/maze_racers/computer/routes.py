"""The fewest presses from one cell to another (R12).

This is `ball.travel` again on numbered cells, because a builder asks thousands of times a maze.
"""

from functools import cache

from games.grid import Cell, Direction
from games.maze_racers.ball import Push
from games.maze_racers.maze import Maze, Wall

_WAYS = tuple(Direction)
_EXITS = [[way for way in range(4) if sides >> way & 1] for sides in range(16)]
_BACK = [_WAYS.index(direction.opposite) for direction in _WAYS]


def _onward(sides: int, entered: int) -> int | None:
    ahead = [way for way in _EXITS[sides] if way != _BACK[entered]]
    return ahead[0] if len(ahead) == 1 else None


_ONWARD = [[_onward(sides, entered) for entered in range(4)] for sides in range(16)]


@cache
def _bare(width: int, height: int) -> tuple[int, ...]:
    """Each cell's open sides, a bit for each, on a board with no walls."""
    board = Maze(width, height, frozenset(), Cell(0, 0), frozenset())
    return tuple(sum(1 << _WAYS.index(way) for way in board.exits(cell)) for cell in board.cells())


class Routes:
    """A maze whose walls can be switched on and off."""

    def __init__(self, maze: Maze) -> None:
        self._width = maze.width
        self._steps = [dx + dy * maze.width for dx, dy in (way.offset for way in _WAYS)]
        self._open = list(_bare(maze.width, maze.height))
        for wall in maze.walls:
            self.switch(wall)

    def switch(self, wall: Wall) -> None:
        way = _WAYS.index(Direction.SOUTH if wall.horizontal else Direction.EAST)
        near = wall.y * self._width + wall.x
        self._open[near] ^= 1 << way
        self._open[near + self._steps[way]] ^= 1 << _BACK[way]

    def connected(self) -> bool:
        sides, steps = self._open, self._steps
        queue, found = [0], [True] + [False] * (len(sides) - 1)
        for cell in queue:
            for way in _EXITS[sides[cell]]:
                if not found[beyond := cell + steps[way]]:
                    found[beyond] = True
                    queue.append(beyond)
        return len(queue) == len(sides)

    def fewest(self, origin: Cell, target: Cell, *, tilts: bool) -> list[tuple[Push, Direction]]:
        """Empty if there is no way."""
        sides, steps = self._open, self._steps
        first, goal = origin.y * self._width + origin.x, target.y * self._width + target.x
        came: dict[int, tuple[int, Push, int]] = {first: (first, Push.ROLL, 0)}
        queue, roll, tilt = [first], Push.ROLL, Push.TILT
        for cell in queue:
            for way in _EXITS[sides[cell]]:
                at = beside = cell + steps[way]
                bend = _ONWARD[sides[at]][way]
                while bend is not None and at != goal and at != cell:
                    at += steps[bend]
                    bend = _ONWARD[sides[at]][bend]
                if at not in came:
                    came[at] = cell, roll, way
                    queue.append(at)
                at = beside
                while tilts and at != goal and sides[at] >> way & 1:
                    at += steps[way]
                if tilts and at not in came:
                    came[at] = cell, tilt, way
                    queue.append(at)
            if goal in came:
                break
        presses = []
        while goal in came and goal != first:
            goal, push, way = came[goal]
            presses.append((push, _WAYS[way]))
        return presses[::-1]

    def round_trip(self, start: Cell, finish: Cell, *, tilts: bool = True) -> int:
        there, back = (
            self.fewest(start, finish, tilts=tilts),
            self.fewest(finish, start, tilts=tilts),
        )
        return len(there) + len(back)
