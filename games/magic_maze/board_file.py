"""Board files. Whatever `parse` returns can be played and drawn; `check` says if it is a good game.

Every refusal is a `BoardError` that names the line or key, whatever the input.
"""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, Literal
from unicodedata import normalize

from games.grid import Cell, Direction
from games.magic_maze import board_map
from games.magic_maze.board import Board, Goal, Portal, home
from games.magic_maze.board_text import MAX_BYTES, BoardError, load, quoted
from games.magic_maze.missions import Mission
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

__all__ = ["MAX_BYTES", "BoardError", "parse"]

MAX_NAME = 80
MAX_MISSIONS = 4
MAX_FLIPS = 12

_KEYS = ("name", "rules", "map", "portals", "start", "goal")
_GOAL_KEYS = ("missions", "order", "flips")
_PORTALS_FORM = 'write pairs, like [["a3 west", "i7 east"]]'


def parse(data: bytes | str) -> Board:
    file = _table(load(data), "", _KEYS)
    for key in ("name", "rules", "map"):
        if key not in file:
            raise BoardError(key, "this key is missing")
    rules = RuleSet(_choice(file["rules"], "rules", RuleSet))
    board = Board(_name(file["name"]), rules, _rows(file["map"]))
    board_map.verify(board)
    board = replace(
        board,
        portals=_portals(board, file.get("portals", [])),
        starts=_starts(board, file.get("start", {})),
    )
    if "goal" in file:
        return replace(board, goal=_goal(board, file["goal"]))
    if rules is RuleSet.A:
        _require_starts(board, rules.heroes, "start", "rules A place no hero at random")
    return board


def _table(value: object, name: str, keys: Iterable[str]) -> dict[str, Any]:
    """A TOML table with its keys in lower case, all of them known."""
    if not isinstance(value, dict):
        raise BoardError(name, f"it must be a section that begins with the line [{name}]")
    known, table = [str(key) for key in keys], {}
    for written, item in value.items():
        key = "".join(written.lower().split())
        shown = written if written.isidentifier() and len(written) < 40 else quoted(written)
        where = f"{name}.{shown}" if name else shown
        if key in table:
            raise BoardError(where, "this key is given twice")
        if key in known:
            table[key] = item
        elif name and key in _KEYS:
            raise BoardError(where, f"move this key above the line [{name}]")
        elif key in list(Pawn) or key in _GOAL_KEYS:
            section = "goal" if key in _GOAL_KEYS else "start"
            raise BoardError(where, f"move this key below the line [{section}]")
        else:
            raise BoardError(where, f"unknown key; {_suggest(key, known)}")
    return table


def _suggest(word: str, known: list[str]) -> str:
    close = get_close_matches(word, known, n=1)
    return f"did you mean {close[0]}?" if close else f"use one of {', '.join(known)}"


def _text(value: object, where: str, form: Literal["NFC", "NFKC"] = "NFKC") -> str:
    """By default with full-width letters and the like made plain."""
    if not isinstance(value, str):
        raise BoardError(where, "it must be text, in quotes")
    return " ".join(normalize(form, value).split())


def _choice(value: object, where: str, choices: Iterable[str]) -> str:
    known = {choice.lower(): str(choice) for choice in choices}
    word = _text(value, where)
    if word.lower() not in known:
        hint = _suggest(word.lower(), list(known.values()))
        raise BoardError(where, f"{quoted(word)} is unknown; {hint}")
    return known[word.lower()]


def _name(value: object) -> str:
    name = _text(value, "name", "NFC")
    if not 0 < len(name) <= MAX_NAME:
        raise BoardError("name", f"it must have 1 to {MAX_NAME} characters")
    if any(char < " " or "\x7f" <= char <= "\x9f" for char in name):
        raise BoardError("name", "it holds a control character")
    return name


def _rows(value: object) -> tuple[str, ...]:
    rows: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(row, str) for row in rows):
        raise BoardError("map", 'it must be rows of cells between two lines of """')
    return board_map.read_rows(normalize("NFKC", "\n".join(rows)))


def _space(board: Board, text: str, where: str) -> Cell:
    try:
        cell = Cell.parse(text)
    except ValueError:
        reason = f"{quoted(text)} is not a cell; write a column letter and a row number, like b5"
        raise BoardError(where, reason) from None
    if not board.contains(cell):
        corner = Cell(board.width - 1, board.height - 1)
        raise BoardError(where, f"{cell} is off the map, which runs from a1 to {corner}")
    if not board.is_space(cell):
        kind = {"#": "forest", "~": "river"}.get(board.mark(cell), "a shortcut")
        raise BoardError(where, f"{cell} is {kind}, where nobody can stand")
    return cell


def _portals(board: Board, value: object) -> tuple[tuple[Portal, Portal], ...]:
    if not isinstance(value, list):
        raise BoardError("portals", _PORTALS_FORM)
    lone_pair = value and all(isinstance(item, str) for item in value)
    pairs: list[tuple[Portal, Portal]] = []
    for number, pair in enumerate([value] if lone_pair else value, 1):
        where = f"portals, pair {number}"
        if not isinstance(pair, list) or len(pair) != 2:
            raise BoardError(where, f"it must have two ends; {_PORTALS_FORM}")
        first, second = (_portal(board, end, where) for end in pair)
        if first.cell == second.cell:
            raise BoardError(where, f"both ends are on {first.cell}")
        for end in (first, second):
            if any(end in earlier for earlier in pairs):
                raise BoardError(where, f"{end.cell} {end.outward} is already in another pair")
        pairs.append((first, second))
    return tuple(pairs)


def _portal(board: Board, value: object, where: str) -> Portal:
    words = _text(value, where).split()
    if len(words) != 2:
        raise BoardError(where, f"{quoted(value)} must be a space and a direction, like 'a3 west'")
    cell = _space(board, words[0], where)
    outward = Direction(_choice(words[1], where, Direction))
    if board.contains(cell.step(outward)):
        raise BoardError(where, f"going {outward} from {cell} does not leave the board")
    return Portal(cell, outward)


def _starts(board: Board, value: object) -> tuple[tuple[Pawn, Cell], ...]:
    table = _table(value, "start", Pawn)
    taken: dict[Cell, Pawn] = {}
    for pawn in (pawn for pawn in Pawn if pawn in table):
        where = f"start.{pawn}"
        cell = _space(board, _text(table[pawn], where), where)
        if cell in taken:
            raise BoardError(where, f"the {taken[cell]} already starts on {cell}")
        if not pawn.is_hero and board.mark(cell) != home(pawn):
            place = "a bridge" if pawn is Pawn.MINOTAUR else f"in a {pawn.kind} zone"
            raise BoardError(where, f"{cell} is not {place} ({home(pawn)})")
        taken[cell] = pawn
    return tuple((pawn, cell) for cell, pawn in taken.items())


def _goal(board: Board, value: object) -> Goal:
    table = _table(value, "goal", _GOAL_KEYS)
    if ("missions" in table) == ("flips" in table):
        raise BoardError("goal", "it needs either missions or flips")
    any_order = _choice(table.get("order", "fixed"), "goal.order", ("fixed", "any")) == "any"
    if "flips" in table:
        return Goal(flips=_flips(board, table["flips"]))
    texts = table["missions"] if isinstance(table["missions"], list) else [table["missions"]]
    if not 0 < len(texts) <= MAX_MISSIONS:
        raise BoardError("goal.missions", f"there must be 1 to {MAX_MISSIONS} of them")
    return Goal(tuple(_mission(board, text) for text in texts), any_order)


def _flips(board: Board, value: object) -> int:
    flips = next((n for n in range(1, MAX_FLIPS + 1) if value in (n, str(n))), None)
    if flips is None or value is True:
        raise BoardError("goal.flips", f"it must be a whole number from 1 to {MAX_FLIPS}")
    if not board.rules.sandglass:
        raise BoardError("goal.flips", "only rules D have a sandglass")
    if not any(pawn.is_hero for pawn, _ in board.starts):
        raise BoardError("goal.flips", "only a hero can flip the glass, and [start] has none")
    return flips


def _mission(board: Board, value: object) -> Mission:
    text = _text(value, "goal.missions")
    try:
        mission = Mission.parse(text[:60])
    except ValueError as error:
        raise BoardError("goal.missions", str(error)) from None
    _require_starts(board, mission.heroes, "goal.missions", "a tutorial has only the pawns listed")
    return mission


def _require_starts(board: Board, heroes: Iterable[Pawn], where: str, why: str) -> None:
    for hero in heroes:
        if hero not in dict(board.starts):
            raise BoardError(where, f"the {hero} needs a space under [start], since {why}")
