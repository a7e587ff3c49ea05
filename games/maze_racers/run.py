"""One ball's way to the finish and back (R10, R13). Times are play time."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from games.grid import Cell, Direction
from games.maze_racers.ball import Push, travel
from games.maze_racers.maze import Maze
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.scene import Leg
from games.table.actions import Play, Report
from games.table.refusals import require

COUNT = 3_000
OPEN_WITHIN = 30_000
"""The clock starts by itself if the maze has not reached its runner by then."""
_TRAIL = 40


@dataclass(frozen=True)
class Steer(Play):
    push: Push
    direction: Direction


@dataclass(frozen=True)
class Shown(Report):
    """Discord has put the maze before this seat; the action's stamp says when."""

    seat: int
    round: int = 0
    side: int | None = None
    """By turns, whose run it was."""


@dataclass(frozen=True)
class Move:
    """What a press did to the ball."""

    push: Push
    direction: Direction
    cells: int


@dataclass(frozen=True)
class Run:
    trail: tuple[Cell, ...]
    """This leg's latest cells, the ball's last."""
    seen: frozenset[Cell] | None = None
    """None without fog."""
    leg: Leg = Leg.OUT
    started: int | None = None
    """When the maze appeared. None until it has, and again after each pause."""
    banked: int = 0
    """Time run before the last pause."""
    pressed: int = 0
    """When the last press was made."""
    presses: int = 0
    bump: Direction | None = None
    last: Move | None = None

    @classmethod
    def of(cls, maze: Maze, *, fog: bool) -> "Run":
        return cls((maze.start,), _around(maze, (maze.start,)) if fog else None)

    @property
    def ball(self) -> Cell:
        return self.trail[-1]

    def elapsed(self, clock: int) -> int:
        if self.started is None:
            return self.banked
        return self.banked + max(
            0, (self.pressed if self.leg is Leg.HOME else clock) - self.started
        )

    def shown(self, at: int) -> "Run":
        """The earliest showing counts, so opening the message again restarts nothing."""
        return (
            self if self.started is not None and self.started <= at else replace(self, started=at)
        )

    def hidden(self, clock: int) -> "Run":
        """A pause has covered the maze, so the clock waits for it to appear again."""
        if self.leg is Leg.HOME:
            return self
        return replace(self, started=None, banked=self.elapsed(clock))

    def steered(self, maze: Maze, steer: Steer, pressed: int) -> "Run":
        require(self.leg is not Leg.HOME, RacersRefusal.RUN_OVER)
        targets = maze.finishes if self.leg is Leg.OUT else {maze.start}
        path = travel(maze, self.ball, steer.push, steer.direction, targets)
        # A press can outrun the news that the maze was shown, and proves as much.
        run = replace(
            self.shown(pressed),
            trail=(self.trail + path)[-_TRAIL:],
            seen=self.seen and self.seen | _around(maze, path),
            pressed=max(self.pressed, pressed),
            presses=self.presses + 1,
            bump=None if path else steer.direction,
            last=Move(steer.push, steer.direction, len(path)),
        )
        if run.ball not in targets:
            return run
        if self.leg is Leg.OUT:
            return replace(run, leg=Leg.BACK, trail=(run.ball,))
        return replace(run, leg=Leg.HOME)

    def to_go(self, maze: Maze) -> int:
        """Cells left by the shortest way, the way back included."""
        to_finish, to_start = _distances(maze)
        if self.leg is Leg.OUT:
            return to_finish[self.ball] + to_finish[maze.start]
        return to_start[self.ball]

    def progress(self, maze: Maze) -> int:
        """Percent. A wrong turn on the way back never falls below the finish's 50."""
        floor = 0 if self.leg is Leg.OUT else 50
        return max(floor, 100 - 50 * self.to_go(maze) // _distances(maze)[0][maze.start])


@lru_cache(maxsize=512)
def _distances(maze: Maze) -> tuple[dict[Cell, int], dict[Cell, int]]:
    """Every view of a race asks for these, and its mazes never change."""
    return maze.distances(maze.finishes), maze.distances([maze.start])


def _around(maze: Maze, cells: tuple[Cell, ...]) -> frozenset[Cell]:
    reach = 2 if min(maze.width, maze.height) >= 10 else 1
    offsets = list(product(range(-reach, reach + 1), repeat=2))
    near = (Cell(x + dx, y + dy) for x, y in cells for dx, dy in offsets)
    return frozenset(filter(maze.contains, near))
