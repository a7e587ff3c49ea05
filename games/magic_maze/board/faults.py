"""What can be wrong with a board: a code and values to translate, and the only copy of the English.

The command line prints the English. Other languages are in `bot/locales/*/board_file.ftl`.
"""

from dataclasses import dataclass
from enum import Enum, unique
from typing import TypeAlias

from games.grid import Cell
from games.magic_maze.missions import Mission

Value: TypeAlias = "str | int | Cell | Mission | Phrase"


@unique
class Say(Enum):
    """Call one with its values to get a phrase."""

    # Places. A key of the file is a place too, and needs no words.
    FILE = "file"
    LINE = "line {number}"
    ROW = "map, row {number}"
    CELL = "map, cell {cell}"
    PAIR = "portals, pair {number}"
    MISSION = "mission '{mission}'"
    TIME_SPACE = "reaching time space {mark}"

    # Bytes and TOML.
    TOO_LARGE = "it is larger than the limit of {most} kB"
    NOT_PLAIN_TEXT = "it is not plain text; save it as UTF-8 text"
    EMPTY = "it is empty"
    LONG_LINE = "it is longer than {most} characters"
    TOO_DEEP = "its brackets are nested too deeply"
    CURLY_QUOTE = '{quote} is a typographic quote; use straight quotes (")'
    OPEN_MAP = 'the map needs """ both before and after its rows'
    GIVEN_TWICE = "{text} is given twice"
    WRITE_AS = "write it as {text}"
    NOT_TOML = "{text} is not valid TOML ({detail})"

    # Keys and values.
    KEY_MISSING = "this key is missing"
    KEY_TWICE = "this key is given twice"
    KEY_TOO_LOW = "move this key above the line {section}"
    KEY_TOO_HIGH = "move this key below the line {section}"
    UNKNOWN_KEY = "unknown key; {hint}"
    UNKNOWN_WORD = "{text} is unknown; {hint}"
    DID_YOU_MEAN = "did you mean {text}?"
    ONE_OF = "use one of {choices}"
    NOT_SECTION = "it must be a section that begins with the line {section}"
    NOT_TEXT = "it must be text, in quotes"
    NAME_LENGTH = "it must have 1 to {most} characters"
    NAME_CONTROL = "it holds a control character"

    # The map.
    NOT_ROWS = 'it must be rows of cells between two lines of """'
    NO_ROWS = "it has no rows"
    TOO_TALL = "it has {count} rows, and the most is {most}"
    TOO_WIDE = "it has {count} columns, and the most is {most}"
    RAGGED = "it has {count} cells, but row {number} has {usual}"
    UNKNOWN_MARK = "{text} is not a cell; {hint}"
    LEGEND = "the cells are {choices}"
    RIVER_BENDS = (
        "the river and its bridges must be one straight line ({first} to {last}), one cell wide"
    )
    RIVER_GAP = "the river has a gap; a crossing is a bridge (=)"
    SHORTCUT_END = "the shortcut ({mark}) needs a space at its {direction} end"
    TIME_SPACE_MISSING = "time space {mark} is missing; rules D need each of 1, 2, 3 and 4 once"
    TIME_SPACE_TWICE = (
        "time space {mark} is at both {first} and {last}; rules D need each of 1, 2, 3 and 4 once"
    )

    # Portals and starts.
    NOT_CELL = "{text} is not a cell; write a column letter and a row number, like b5"
    OFF_MAP = "{cell} is off the map, which runs from a1 to {last}"
    ON_FOREST = "{cell} is forest, where nobody can stand"
    ON_RIVER = "{cell} is river, where nobody can stand"
    ON_SHORTCUT = "{cell} is a shortcut, where nobody can stand"
    WRITE_PAIRS = 'write pairs, like [["a3 west", "i7 east"]]'
    TWO_ENDS = "it must have two ends; {hint}"
    SAME_ENDS = "both ends are on {cell}"
    PORTAL_TWICE = "{text} is already in another pair"
    NOT_PORTAL = "{text} must be a space and a direction, like 'a3 west'"
    PORTAL_INWARDS = "going {direction} from {cell} does not leave the board"
    START_TAKEN = "the {pawn} already starts on {cell}"
    OFF_BRIDGE = "{cell} is not a bridge (=)"
    OFF_ZONE = "{cell} is not in a {kind} zone ({mark})"
    NEEDS_START = "the {pawn} needs a space under [start], since {why}"
    NONE_AT_RANDOM = "rules A place no hero at random"
    ONLY_LISTED = "a tutorial has only the pawns listed"

    # A tutorial's goal.
    MISSIONS_OR_FLIPS = "it needs either missions or flips"
    MISSION_COUNT = "there must be 1 to {most} of them"
    NOT_MISSION = (
        "{text} is not a mission; write 'HERO collects INGREDIENT' or 'HERO meets HERO'"
        " (heroes: {heroes}; ingredients: {ingredients})"
    )
    FLIP_COUNT = "it must be a whole number from 1 to {most}"
    NO_SANDGLASS = "only rules D have a sandglass"
    NO_FLIPPER = "only a hero can flip the glass, and [start] has none"

    # Whether it is a game.
    STRANGER = "rules {rules} have no {pawn}, only {choices}"
    NO_INGREDIENT = "there is no {ingredient} ({mark})"
    NO_ROOM = (
        "too few free path spaces (.) for the heroes that are placed at random:"
        " {count} for {heroes}"
    )
    ALREADY_MET = "it is met before anyone has moved"
    IMPOSSIBLE = "impossible"
    GAVE_UP = "the solver gave up; the pawns may have too little room"
    RARELY_DEALT = (
        "most deals cannot be won; join up the paths, or give the heroes spaces under [start]"
    )

    def __call__(self, **values: Value) -> "Phrase":
        return Phrase(self, tuple(values.items()))

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


@dataclass(frozen=True)
class Phrase:
    say: Say
    values: tuple[tuple[str, Value], ...] = ()

    def __str__(self) -> str:
        return str(self.say.value.format_map(dict(self.values)))


Text: TypeAlias = Phrase | str
"""A plain string is the same in every language: a key, or something quoted from the file."""


@dataclass(frozen=True)
class Fault:
    where: Text
    reason: Text

    def __str__(self) -> str:
        return f"{self.where}: {self.reason}"
