"""A match as it stands. Sides are 0 and 1, and each runs the maze that the other built."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.maze_racers.draft import Draft, Quadrants
from games.maze_racers.editing import Cursor
from games.maze_racers.maze import Maze
from games.maze_racers.options import Options
from games.maze_racers.run import Run
from games.maze_racers.scene import Leg

SIDES = (0, 1)
MINUTE = 60_000

Teams = tuple[tuple[int, ...], tuple[int, ...]]
"""Each side's seats."""


class Phase(StrEnum):
    QUADRANTS = "quadrants"
    PASS = "pass"
    """By turns, everything is covered until the next player takes the screen."""
    BEFORE_BUILD = "before-build"
    BUILD = "build"
    BEFORE_RACE = "before-race"
    RACE = "race"
    RESULT = "result"


class Why(StrEnum):
    TIME = "time"
    DISTANCE = "distance"
    IMPASSABLE = "impassable"


@dataclass(frozen=True)
class RoundResult:
    winner: int | None
    """None replays the round."""
    why: Why
    tenths: tuple[int | None, ...] = (None, None)
    """Each side's time, if it got home."""
    to_go: tuple[int, ...] = (0, 0)


@dataclass(frozen=True)
class Match:
    options: Options
    teams: Teams
    seed: int
    """All the chance in the match."""
    quadrants: Quadrants
    round: int = 0
    """Counted from 0, replays included."""
    wins: tuple[int, ...] = (0, 0)
    phase: Phase = Phase.QUADRANTS
    since: int = 0
    proposed_at: int = 0
    accepted: tuple[int, ...] = ()
    drafts: tuple[Draft, ...] = ()
    cursors: dict[int, Cursor] = field(default_factory=dict)
    called_at: int | None = None
    runs: tuple[Run, ...] = ()
    result: RoundResult | None = None
    champion: int | None = None
    forfeit: bool = False
    """The match was cut short."""
    computers: tuple[int, ...] = ()
    plans: dict[int, Maze] = field(default_factory=dict)
    """By side, the maze that a computer is working towards."""
    turn: int = 0
    """By turns, the side that has the screen, or is to take it."""
    rolling: int = 0
    """Milliseconds a cell (R12). A match keeps the figure that it began with."""
    moves: tuple[int, ...] = (0, 0)
    """By side, how often it has changed its walls or steered its ball."""
    pauses: tuple[int, ...] = (0, 0)
    pasters: tuple[int, ...] = ()
    """The sides that have pasted a maze."""
    on_pages: tuple[int, ...] = ()
    """The seats that began the match on a touch page."""
    mixed: bool = False
    """Somebody else began it on buttons."""
    changed_over: tuple[int, ...] = ()
    """The sides that have played by other means than they began with."""

    def side_of(self, seat: int) -> int:
        return self.turn if self.options.by_turns else int(seat in self.teams[1])

    @property
    def playing(self) -> tuple[int, ...]:
        """The sides that are building or racing now."""
        return (self.turn,) if self.options.by_turns else SIDES

    @property
    def first_turn(self) -> bool:
        """Whether the other side has yet to do the same. They go first in alternate rounds."""
        return self.options.by_turns and self.turn == self.round % 2

    def course(self, side: int) -> Maze:
        return self.drafts[1 - side].maze

    def runner(self, side: int, leg: Leg | None = None) -> int:
        """The seat that runs this leg or, with none named, makes the next press (R11)."""
        team = self.teams[side]
        returning = bool(self.runs) and (leg or self.runs[side].leg) is not Leg.OUT
        return team[(self.round + returning) % len(team)]

    def time(self, side: int, clock: int) -> int:
        """Milliseconds on the side's clock, the rival's head start included."""
        run = min(self.runs[side].elapsed(clock), self.options.race_limit)
        return run + self.options.delay(side)

    def gets_home(self, side: int) -> bool:
        """Whether the side's ball is home, or is rolling there and will be in time."""
        run = self.runs[side]
        return run.leg is Leg.HOME and run.time <= self.options.race_limit

    @property
    def contested(self) -> bool:
        """Whether both sides have played, and the first building is over."""
        return all(self.moves) and bool(self.round or self.runs or self.result)

    @property
    def level(self) -> bool:
        """Whether it ran out of rounds with neither side ahead."""
        return self.champion is not None and not self.forfeit and self.wins[0] == self.wins[1]

    @property
    def ready_from(self) -> int:
        return self.since + self.options.minimum * MINUTE

    @property
    def minute_from(self) -> int:
        """When the last minute of building begins, or began (R7)."""
        latest = self.since + self.options.build * 1000 - MINUTE
        return latest if self.called_at is None else self.called_at
