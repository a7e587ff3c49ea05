"""What the lobby chooses: the board, the variants (R16, R17) and each side's handicaps."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.maze_racers.maze import WALLS

MINIMUM_MINUTES = range(15)
WALL_SHARES = (100, 75, 50)
HEAD_STARTS = (0, 3, 5, 10, 20, 30)


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Handicap:
    walls: int = 100
    """Percent of the board's walls that the side gets."""
    head_start: int = 0
    """Seconds."""
    helper: bool = False
    """The side may have its maze finished for it."""
    safety_net: bool = False
    """An impassable maze is opened up, in place of R14."""
    quick_ball: bool = False
    """The side's ball rolls in no time (R12)."""

    def __post_init__(self) -> None:
        if self.walls not in WALL_SHARES or self.head_start not in HEAD_STARTS:
            raise ValueError("no such handicap")


CHILD = Handicap(head_start=30, helper=True, safety_net=True, quick_ball=True)
GROWN_UP = Handicap(walls=50)


@dataclass(frozen=True)
class Options:
    size: int = 10
    minimum: int = 0
    """Minutes before anybody may call ready."""
    advanced: bool = False
    fog: bool = False
    paste: bool = False
    handicaps: tuple[Handicap, Handicap] = (Handicap(), Handicap())
    by_turns: bool = False
    """Two people on one account, who pass the screen."""
    skill: Skill = Skill.EASY
    """The level of every computer at the table."""
    wins: int = 2
    """The rounds that win the match."""
    build: int = 16 * 60
    """Seconds of building at most, the last minute included."""
    race: int = 5 * 60
    """Seconds on a runner's clock at most."""
    brisk: bool = False
    """Shorter waits between phases, for a match that others are waiting for."""
    most_rounds: int | None = None
    """Replays included. After them the side that is ahead wins."""
    favoured: int = 0
    """The side that wins if they are level then."""
    chance: bool = False
    """The bot's random quadrants stand at once, with nothing to agree on."""
    touch: bool | None = None
    """In a tournament, whether everybody races on a touch page, or nobody does."""

    def __post_init__(self) -> None:
        if self.size not in WALLS or self.minimum not in MINIMUM_MINUTES:
            raise ValueError("no such size or minimum time")
        if self.wins < 1 or self.build < 60 * (self.minimum + 1) or self.race < 1:
            raise ValueError("no such number of rounds or time limit")

    @property
    def race_limit(self) -> int:
        return self.race * 1000

    def level(self) -> "Options":
        return replace(self, handicaps=(Handicap(), Handicap()))

    def with_child(self, side: int) -> "Options":
        return replace(self, handicaps=(GROWN_UP, CHILD) if side else (CHILD, GROWN_UP))

    def budget(self, side: int) -> int:
        return WALLS[self.size] * self.handicaps[side].walls // 100

    def delay(self, side: int) -> int:
        """Milliseconds on this side's clock before it starts: its rival's head start."""
        lead = self.handicaps[1 - side].head_start - self.handicaps[side].head_start
        return max(0, lead) * 1000
