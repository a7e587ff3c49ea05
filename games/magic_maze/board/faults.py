"""What can be wrong with a board, as codes and values. `board_file.ftl` words them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from games.grid import Cell
from games.magic_maze.missions import Mission

Value: TypeAlias = "str | int | Cell | Mission | Phrase"


class Say(Enum):
    """Call one with its values to get a phrase."""

    # Places. A key of the file is a place too, and needs no words.
    FILE = auto()
    LINE = auto()
    ROW = auto()
    CELL = auto()
    PAIR = auto()
    MISSION = auto()
    TIME_SPACE = auto()

    # Bytes and TOML.
    TOO_LARGE = auto()
    NOT_PLAIN_TEXT = auto()
    EMPTY = auto()
    LONG_LINE = auto()
    TOO_DEEP = auto()
    CURLY_QUOTE = auto()
    OPEN_MAP = auto()
    GIVEN_TWICE = auto()
    WRITE_AS = auto()
    NOT_TOML = auto()

    # Keys and values.
    KEY_MISSING = auto()
    KEY_TWICE = auto()
    KEY_TOO_LOW = auto()
    KEY_TOO_HIGH = auto()
    UNKNOWN_KEY = auto()
    UNKNOWN_WORD = auto()
    DID_YOU_MEAN = auto()
    ONE_OF = auto()
    NOT_SECTION = auto()
    NOT_TEXT = auto()
    NAME_LENGTH = auto()
    NAME_CONTROL = auto()

    # The map.
    NOT_ROWS = auto()
    NO_ROWS = auto()
    TOO_TALL = auto()
    TOO_WIDE = auto()
    RAGGED = auto()
    UNKNOWN_MARK = auto()
    LEGEND = auto()
    RIVER_BENDS = auto()
    RIVER_GAP = auto()
    SHORTCUT_END = auto()
    TIME_SPACE_MISSING = auto()
    TIME_SPACE_TWICE = auto()

    # Portals and starts.
    NOT_CELL = auto()
    OFF_MAP = auto()
    ON_FOREST = auto()
    ON_RIVER = auto()
    ON_SHORTCUT = auto()
    WRITE_PAIRS = auto()
    TWO_ENDS = auto()
    SAME_ENDS = auto()
    PORTAL_TWICE = auto()
    NOT_PORTAL = auto()
    PORTAL_INWARDS = auto()
    START_TAKEN = auto()
    OFF_BRIDGE = auto()
    OFF_ZONE = auto()
    NEEDS_START = auto()
    NONE_AT_RANDOM = auto()
    ONLY_LISTED = auto()

    # A tutorial's goal.
    MISSIONS_OR_FLIPS = auto()
    MISSION_COUNT = auto()
    NOT_MISSION = auto()
    FLIP_COUNT = auto()
    NO_SANDGLASS = auto()
    NO_FLIPPER = auto()

    # Whether it is a game.
    STRANGER = auto()
    NO_INGREDIENT = auto()
    NO_ROOM = auto()
    ALREADY_MET = auto()
    IMPOSSIBLE = auto()
    GAVE_UP = auto()
    RARELY_DEALT = auto()

    def __call__(self, **values: Value) -> "Phrase":
        return Phrase(self, tuple(values.items()))

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


@dataclass(frozen=True)
class Phrase:
    say: Say
    values: tuple[tuple[str, Value], ...] = ()


Text: TypeAlias = Phrase | str
"""A plain string is the same in every language: a key, or something quoted from the file."""


@dataclass(frozen=True)
class Fault:
    where: Text
    reason: Text
