"""Board files. Whatever `parse` returns can be played and drawn; `check` says if it is a good game.

Every refusal is a `BoardError` that names the line or key, whatever the input.
"""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, Literal
from unicodedata import normalize

from games.grid import Cell, Direction
from games.magic_maze.board import FOREST, RIVER, Board, Goal, Portal, board_map, home
from games.magic_maze.board.board_text import MAX_LINE, BoardError, load, quoted
from games.magic_maze.board.faults import Phrase, Say, Text
from games.magic_maze.missions import FOUND_ON_BOARD, Mission
from games.magic_maze.pieces import HEROES, Pawn
from games.magic_maze.rule_sets import RuleSet
from games.saved_text import narrowed

MAX_NAME = 80
MAX_MISSIONS = 4
MAX_FLIPS = 12

_KEYS = ("name", "rules", "map", "portals", "start", "goal")
_GOAL_KEYS = ("missions", "order", "flips")


def parse(data: str) -> Board:
    file = _table(load(data), "", _KEYS)
    for key in ("name", "rules", "map"):
        if key not in file:
            raise BoardError(key, Say.KEY_MISSING())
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
        _require_starts(board, rules.heroes, "start", Say.NONE_AT_RANDOM())
    return board


def _table(value: object, name: str, keys: Iterable[str]) -> dict[str, Any]:
    """A TOML table with its keys in lower case, all of them known."""
    if not isinstance(value, dict):
        raise BoardError(name, Say.NOT_SECTION(section=f"[{name}]"))
    known, table = [str(key) for key in keys], {}
    for written, item in value.items():
        key = "".join(written.lower().split())
        shown = written if written.isidentifier() and len(written) < 40 else quoted(written)
        where = f"{name}.{shown}" if name else shown
        if key in table:
            raise BoardError(where, Say.KEY_TWICE())
        if key in known:
            table[key] = item
        elif name and key in _KEYS:
            raise BoardError(where, Say.KEY_TOO_LOW(section=f"[{name}]"))
        elif key in list(Pawn) or key in _GOAL_KEYS:
            section = "goal" if key in _GOAL_KEYS else "start"
            raise BoardError(where, Say.KEY_TOO_HIGH(section=f"[{section}]"))
        else:
            raise BoardError(where, Say.UNKNOWN_KEY(hint=_suggest(key, known)))
    return table


def _suggest(word: str, known: list[str]) -> Phrase:
    close = get_close_matches(word, known, n=1)
    return Say.DID_YOU_MEAN(text=close[0]) if close else Say.ONE_OF(choices=", ".join(known))


def _text(value: object, where: Text, form: Literal["NFC", "NFKC"] = "NFKC") -> str:
    """By default with full-width letters and the like made plain."""
    if not isinstance(value, str):
        raise BoardError(where, Say.NOT_TEXT())
    return " ".join(normalize(form, value[:MAX_LINE]).split())


def _choice(value: object, where: Text, choices: Iterable[str]) -> str:
    known = {choice.lower(): str(choice) for choice in choices}
    word = _text(value, where)
    if word.lower() not in known:
        hint = _suggest(word.lower(), list(known.values()))
        raise BoardError(where, Say.UNKNOWN_WORD(text=quoted(word), hint=hint))
    return known[word.lower()]


def _name(value: object) -> str:
    name = _text(value, "name", "NFC")
    if not 0 < len(name) <= MAX_NAME:
        raise BoardError("name", Say.NAME_LENGTH(most=MAX_NAME))
    if any(char < " " or "\x7f" <= char <= "\x9f" for char in name):
        raise BoardError("name", Say.NAME_CONTROL())
    return name


def _rows(value: object) -> tuple[str, ...]:
    rows: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(row, str) for row in rows):
        raise BoardError("map", Say.NOT_ROWS())
    return board_map.read_rows(narrowed("\n".join(rows)))


def _space(board: Board, text: str, where: Text) -> Cell:
    try:
        cell = Cell.parse(text)
    except ValueError:
        raise BoardError(where, Say.NOT_CELL(text=quoted(text))) from None
    if not board.contains(cell):
        corner = Cell(board.width - 1, board.height - 1)
        raise BoardError(where, Say.OFF_MAP(cell=cell, last=corner))
    if not board.is_space(cell):
        say = {FOREST: Say.ON_FOREST, RIVER: Say.ON_RIVER}.get(board.mark(cell), Say.ON_SHORTCUT)
        raise BoardError(where, say(cell=cell))
    return cell


def _portals(board: Board, value: object) -> tuple[tuple[Portal, Portal], ...]:
    if not isinstance(value, list):
        raise BoardError("portals", Say.WRITE_PAIRS())
    lone_pair = value and all(isinstance(item, str) for item in value)
    pairs: list[tuple[Portal, Portal]] = []
    for number, pair in enumerate([value] if lone_pair else value, 1):
        where = Say.PAIR(number=number)
        if not isinstance(pair, list) or len(pair) != 2:
            raise BoardError(where, Say.TWO_ENDS(hint=Say.WRITE_PAIRS()))
        first, second = (_portal(board, end, where) for end in pair)
        if first.cell == second.cell:
            raise BoardError(where, Say.SAME_ENDS(cell=first.cell))
        for end in (first, second):
            if any(end in earlier for earlier in pairs):
                raise BoardError(where, Say.PORTAL_TWICE(text=f"{end.cell} {end.outward}"))
        pairs.append((first, second))
    return tuple(pairs)


def _portal(board: Board, value: object, where: Text) -> Portal:
    words = _text(value, where).split()
    if len(words) != 2:
        raise BoardError(where, Say.NOT_PORTAL(text=quoted(value)))
    cell = _space(board, words[0], where)
    outward = Direction(_choice(words[1], where, Direction))
    if board.contains(cell.step(outward)):
        raise BoardError(where, Say.PORTAL_INWARDS(direction=outward, cell=cell))
    return Portal(cell, outward)


def _starts(board: Board, value: object) -> tuple[tuple[Pawn, Cell], ...]:
    table = _table(value, "start", Pawn)
    taken: dict[Cell, Pawn] = {}
    for pawn in (pawn for pawn in Pawn if pawn in table):
        where = f"start.{pawn}"
        cell = _space(board, _text(table[pawn], where), where)
        if cell in taken:
            raise BoardError(where, Say.START_TAKEN(pawn=taken[cell], cell=cell))
        if not pawn.is_hero and board.mark(cell) != home(pawn):
            if pawn is Pawn.MINOTAUR:
                raise BoardError(where, Say.OFF_BRIDGE(cell=cell))
            raise BoardError(where, Say.OFF_ZONE(cell=cell, kind=pawn.kind, mark=home(pawn)))
        taken[cell] = pawn
    return tuple((pawn, cell) for cell, pawn in taken.items())


def _goal(board: Board, value: object) -> Goal:
    table = _table(value, "goal", _GOAL_KEYS)
    if ("missions" in table) == ("flips" in table):
        raise BoardError("goal", Say.MISSIONS_OR_FLIPS())
    any_order = _choice(table.get("order", "fixed"), "goal.order", ("fixed", "any")) == "any"
    if "flips" in table:
        return Goal(flips=_flips(board, table["flips"]))
    texts = table["missions"] if isinstance(table["missions"], list) else [table["missions"]]
    if not 0 < len(texts) <= MAX_MISSIONS:
        raise BoardError("goal.missions", Say.MISSION_COUNT(most=MAX_MISSIONS))
    return Goal(tuple(_mission(board, text) for text in texts), any_order)


def _flips(board: Board, value: object) -> int:
    flips = next((n for n in range(1, MAX_FLIPS + 1) if value in (n, str(n))), None)
    if flips is None or value is True:
        raise BoardError("goal.flips", Say.FLIP_COUNT(most=MAX_FLIPS))
    if not board.rules.sandglass:
        raise BoardError("goal.flips", Say.NO_SANDGLASS())
    if not any(pawn.is_hero for pawn, _ in board.starts):
        raise BoardError("goal.flips", Say.NO_FLIPPER())
    return flips


def _mission(board: Board, value: object) -> Mission:
    text = _text(value, "goal.missions")
    try:
        mission = Mission.parse(text[:60])
    except ValueError:
        heroes, ingredients = ", ".join(HEROES), ", ".join(FOUND_ON_BOARD)
        reason = Say.NOT_MISSION(text=repr(text[:60]), heroes=heroes, ingredients=ingredients)
        raise BoardError("goal.missions", reason) from None
    _require_starts(board, mission.heroes, "goal.missions", Say.ONLY_LISTED())
    return mission


def _require_starts(board: Board, heroes: Iterable[Pawn], where: Text, why: Phrase) -> None:
    for hero in heroes:
        if hero not in dict(board.starts):
            raise BoardError(where, Say.NEEDS_START(pawn=hero, why=why))
