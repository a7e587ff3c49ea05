"""A board that is being painted, and the first thing that keeps it from being a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from games.grid import Cell
from games.magic_maze import dragging
from games.magic_maze.board import FOREST, MARKS, MAX_SIDE, PATH, Board, Portal
from games.magic_maze.board.board_writing import write
from games.magic_maze.board.faults import Fault, Phrase, Say, Text, Value
from games.magic_maze.board.vetting import vet
from games.magic_maze.missions import Mission
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

PORTAL = "portal"
MOST_PORTALS = 8


@dataclass(frozen=True)
class Sketch:
    rules: RuleSet
    rows: tuple[str, ...]
    starts: tuple[tuple[Pawn, Cell], ...] = ()
    portals: tuple[Portal, ...] = ()
    """They pair off in order."""

    def __post_init__(self) -> None:
        sides, board = {len(self.rows), *map(len, self.rows)}, Board("", self.rules, self.rows)
        if len(set(map(len, self.rows))) != 1 or not 0 < min(sides) <= max(sides) <= MAX_SIDE:
            raise ValueError("the rows do not make a board")
        cells = (*(cell for _, cell in self.starts), *(each.cell for each in self.portals))
        if not (MARKS.issuperset("".join(self.rows)) and all(map(board.contains, cells))):
            raise ValueError("something in it is not of a board")

    @classmethod
    def blank(cls, side: int) -> "Sketch":
        return cls(RuleSet.B, (FOREST * side,) * side)

    @classmethod
    def of(cls, board: Board) -> "Sketch":
        """A tutorial's goal is left out, so that it becomes a full game."""
        ends = tuple(end for pair in board.portals[: MOST_PORTALS // 2] for end in pair)
        return cls(board.rules, board.rows, board.starts, ends)

    def board(self, name: str) -> Board:
        pairs = tuple(zip(self.portals[::2], self.portals[1::2], strict=False))
        return Board(name, self.rules, self.rows, pairs, self.starts)


class Why(StrEnum):
    NO_ROOM = "no-room"
    MISSING = "missing"
    LONE_PORTAL = "lone-portal"
    SHORTCUT = "shortcut"
    RIVER = "river"
    MISPLACED = "misplaced"
    STRANGER = "stranger"
    CUT_OFF = "cut-off"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Snag:
    why: Why
    cells: tuple[Cell, ...] = ()
    wants: tuple[str, ...] = ()
    """What would mend it: marks, pawns or a portal."""


def review(sketch: Sketch, name: str) -> Board | Snag:
    """It is judged as its file would be."""
    board = sketch.board(name)
    if len(sketch.portals) % 2:
        return Snag(Why.LONE_PORTAL, (sketch.portals[-1].cell,), (PORTAL,))
    found = vet(write(board))
    return found if isinstance(found, Board) else _snag(board, found)


def _snag(board: Board, faults: tuple[Fault, ...]) -> Snag:
    said, first = [_say(fault.reason) for fault in faults], faults[0]
    values = _values(first.where) | _values(first.reason)
    named = tuple(each for each in values.values() if isinstance(each, Cell))[:1]
    if Say.NO_ROOM in said:
        return Snag(Why.NO_ROOM, wants=(PATH,))
    match said[0]:
        case Say.NO_INGREDIENT | Say.TIME_SPACE_MISSING:
            marks = (_values(fault.reason).get("mark") for fault in faults)
            return Snag(Why.MISSING, wants=tuple(str(mark) for mark in marks if mark))
        case Say.NEEDS_START:
            return Snag(Why.MISSING, wants=(str(values["pawn"]),))
        case Say.SHORTCUT_END:
            return Snag(Why.SHORTCUT, named, (PATH,))
        case Say.RIVER_BENDS | Say.RIVER_GAP:
            return Snag(Why.RIVER, named)
        case Say.STRANGER:
            return Snag(Why.STRANGER, tuple(c for p, c in board.starts if p == values["pawn"]))
        case Say.IMPOSSIBLE | Say.GAVE_UP | Say.RARELY_DEALT:
            return _unwinnable(board, values)
    return Snag(Why.MISPLACED, named)


def _unwinnable(board: Board, values: dict[str, Value]) -> Snag:
    """Spaces that a hero could not reach even with nobody in the way, or else who is in it."""
    mission, heroes = values.get("mission"), board.rules.heroes
    if isinstance(mission, Mission):
        heroes, goals = mission.heroes, board.sources_of(mission.ingredient)
    else:
        goals = list(board.cells(str(values.get("mark", ""))))
    spaces = set(filter(board.is_space, board.cells()))
    for hero in heroes:
        apart = spaces - _range(board, hero, spaces)
        if apart and apart.issuperset(goals):
            return Snag(Why.CUT_OFF, tuple(sorted(apart)), (PATH,))
    creatures = [cell for pawn, cell in board.starts if not pawn.is_hero]
    return Snag(Why.BLOCKED, tuple(creatures or goals), (PATH,))


def _range(board: Board, hero: Pawn, spaces: set[Cell]) -> set[Cell]:
    """Where it can go from its start or, with none, from the best one."""
    onward: dict[Cell, list[Cell]] = {cell: [] for cell in spaces}
    for stride in dragging.strides(board):
        if stride.pawn is hero:
            onward[stride.start].append(stride.end)

    def flood(start: Cell) -> set[Cell]:
        found, edge = set[Cell](), {start}
        while edge:
            found |= edge
            edge = {end for cell in edge for end in onward[cell]} - found
        return found

    starts: Iterable[Cell] = [c for pawn, c in board.starts if pawn is hero] or sorted(spaces)
    return max(map(flood, starts), key=len, default=set())


def _say(text: Text) -> Say | None:
    return text.say if isinstance(text, Phrase) else None


def _values(text: Text) -> dict[str, Value]:
    return dict(text.values) if isinstance(text, Phrase) else {}
