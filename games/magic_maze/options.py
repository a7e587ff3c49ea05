"""What the lobby chooses: the board, its variants and the challenges (K16, K23, K38-K45)."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.magic_maze.board import Board
from games.magic_maze.rule_sets import RuleSet

CARDS = range(1, 11)
MINUTES = range(1, 11)
GLASSES = range(1, 5)

ENDLESS = {f"endless-{rules}": rules for rules in RuleSet}
CUSTOM = "custom"
DAILY = "daily"
"""With the keys of the built-in boards, these are what `Options.board` can be."""


class Controls(StrEnum):
    BUTTONS = "buttons"
    REACTIONS = "reactions"


class Flip(StrEnum):
    PHYSICAL = "flip"
    REFILL = "refill"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Talk(StrEnum):
    FREE = "free"
    SILENCE = "silence"
    NO_COMMUNICATION = "no-communication"
    NO_PLANNING = "no-planning"

    @property
    def has_windows(self) -> bool:
        return self in (Talk.SILENCE, Talk.NO_COMMUNICATION)


@dataclass(frozen=True)
class Options:
    board: str = "tutorial-1"
    controls: Controls = Controls.BUTTONS
    cards: int = 3
    glass: Flip = Flip.PHYSICAL
    minutes: int = 5
    talk: Talk = Talk.FREE
    pass_tiles: bool = False
    never_run_out: bool = False
    glasses: int | None = None
    """The most glasses a game may last: 4 is challenge 6, and 3 to 1 are challenge 7."""
    difficulty: Difficulty = Difficulty.MEDIUM
    """Of an endless board."""
    day: int | None = None
    """Of a daily puzzle: days since 1970, in UTC."""

    def __post_init__(self) -> None:
        if self.cards not in CARDS or self.minutes not in MINUTES:
            raise ValueError("cards and minutes go from 1 to 10")
        if self.glasses is not None and self.glasses not in GLASSES:
            raise ValueError("glasses goes from 1 to 4")

    def on(self, board: Board) -> "Options":
        """These options, less the challenges that do not apply on this board."""
        options = self
        if board.goal:
            options = replace(options, talk=Talk.FREE, pass_tiles=False)
        if board.goal or not board.rules.sandglass:
            options = replace(options, never_run_out=False, glasses=None)
        return options
