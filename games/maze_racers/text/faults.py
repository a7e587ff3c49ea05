"""Why a maze text cannot be read."""

from enum import StrEnum

MAX_SIDE = 32
MAX_LINE = 1_000


class Fault(StrEnum):
    TOO_LONG = "too-long"
    """More than 64 kB of input, or than 1,000 lines."""
    NOT_TEXT = "not-text"
    NO_MAZE = "no-maze"
    ZEROS_AND_ONES = "zeros-and-ones"
    WALL_NUMBERS = "wall-numbers"
    TWO_MAZES = "two-mazes"
    TOO_BIG = "too-big"
    """More than `MAX_SIDE` cells one way."""
    MISALIGNED = "misaligned"
    OPEN_RIM = "open-rim"
    """Gaps in it that cannot be the two ends."""
    UNKNOWN_MARK = "unknown-mark"
    NO_START = "no-start"
    TWO_STARTS = "two-starts"
    NO_FINISH = "no-finish"


class MazeTextError(ValueError):
    def __init__(self, code: Fault, line: int = 0) -> None:
        super().__init__(code, line)
        self.code = code
        self.line = line
        """Counted from 1 in the input, or 0 if no one line is at fault."""


def require(condition: object, otherwise: Fault, line: int = 0) -> None:
    if not condition:
        raise MazeTextError(otherwise, line)
