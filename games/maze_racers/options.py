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

    def __post_init__(self) -> None:
        if self.walls not in WALL_SHARES or self.head_start not in HEAD_STARTS:
            raise ValueError("no such handicap")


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

    def __post_init__(self) -> None:
        if self.size not in WALLS or self.minimum not in MINIMUM_MINUTES:
            raise ValueError("no such size or minimum time")

    def level(self) -> "Options":
        return replace(self, handicaps=(Handicap(), Handicap()))

    def budget(self, side: int) -> int:
        return WALLS[self.size] * self.handicaps[side].walls // 100

    def delay(self, side: int) -> int:
        """Milliseconds on this side's clock before it starts: its rival's head start."""
        lead = self.handicaps[1 - side].head_start - self.handicaps[side].head_start
        return max(0, lead) * 1000
