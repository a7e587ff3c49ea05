"""The board maker. The page holds the sketch and paints it, and sends it here to be judged."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from bot.core.declined import Declined
from bot.services import shelving
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.specs.magic_maze.workshop import BoardFiles
from bot.web.play.rooms import Answer, Room, Stay
from bot.web.play.screen import Button, Dialog, Screen, Value, lines_of
from bot.words import Words
from cogs.magic_maze import wording
from cogs.magic_maze.touch_journey import play
from cogs.shelf.touch import keep
from games.grid import Cell
from games.magic_maze import catalogue
from games.magic_maze.board import INGREDIENTS, TIME_SPACES, ZONES, Board, board_writing, home
from games.magic_maze.board.sketch import PORTAL, Sketch, Snag
from games.magic_maze.options import CUSTOM, Options
from games.magic_maze.pieces import HEROES, Pawn
from games.magic_maze.rule_sets import RuleSet

_SIDES = (7, 9, 11)


class Tool(Struct):
    key: str
    """A mark, a pawn, a portal, or the way that a river runs."""
    art: str
    name: str
    needs: RuleSet = RuleSet.A
    """Using it raises the board to these rules."""
    home: str = ""
    """Of a creature: the mark that it stands on."""


class Maker(Struct, tag="maker", tag_field="kind", kw_only=True):
    trays: list[tuple[str, list[Tool]]]
    blank: Sketch
    serial: int
    load: Sketch | dict[str, str] | None = None
    """All or part of a sketch, for the page to take on."""
    judged: str = ""
    """The sketch that the rest is about, as the page sent it."""
    sound: bool = False
    cells: Sequence[Cell] = ()
    wants: Sequence[str] = ()


class MakerRoom(Room):
    icon = "brush"

    def __init__(self, files: BoardFiles) -> None:
        self._files = files

    async def answer(self, stay: Stay, values: list[Value]) -> Answer:
        session = stay.session
        match values:
            case []:
                return _screen(stay)
            case ["blank", int(side)] if side in _SIDES:
                return _screen(stay, Sketch.blank(side))
            case ["built-in", str(key)] if key in catalogue.KEYS:
                return _screen(stay, Sketch.of(catalogue.board(key)))
            case ["table"]:
                shown = session and _board_on_show(stay)
                return _screen(stay, Sketch.of(shown) if shown else None)
            case ["shelved", str(id_)] if id_.isdecimal():
                kept = (await shelving.find(stay.core, stay.key.guild_id, int(id_) % 2**63)).read()
                return _screen(stay, Sketch.of(kept) if isinstance(kept, Board) else None)
            case ["rules", str(letter)]:
                return _screen(stay, {"rules": RuleSet(letter)})
            case ["check" | "play" | "keep" | "file" as verb, str(text), *title]:
                return await self._judged(stay, verb, text, title)
        raise ValueError(values)

    async def _judged(self, stay: Stay, verb: str, text: str, title: list[Value]) -> Answer:
        words = stay.words
        try:
            sketch = msgspec.json.decode(text, type=Sketch)
        except ValueError:
            # The browser keeps it, and would send it again for ever.
            return _screen(stay, Sketch.blank(_SIDES[0]))
        found = await self._files.review(stay.caller.actor.id, sketch, words("maker-name"))
        if verb == "check":
            return _screen(stay, judged=(text, sketch, found))
        if isinstance(found, Snag):
            raise Declined(f"maker-{found.why}")
        if verb == "play":
            return await play(stay, Options(CUSTOM), found, at_once=True)
        if verb == "keep":
            return await keep(stay, found, ["maker", verb, text], title)
        file = "board.toml", board_writing.write(found)
        return Dialog(lines_of(words("shelf-file-board")), file=file)


def _board_on_show(stay: Stay) -> Board | None:
    session = stay.session
    shows = session and session.spec is MAGIC_MAZE and not session.private
    return session.table.game.board if session and shows else None


def _screen(
    stay: Stay,
    load: Sketch | dict[str, str] | None = None,
    judged: tuple[str, Sketch, Board | Snag] | None = None,
) -> Screen:
    words, serial, status, rules = stay.words, stay.caller.actor.number, "maker-how", None
    maker = Maker(trays=_trays(words), blank=Sketch.blank(_SIDES[0]), serial=serial, load=load)
    if judged:
        maker.judged, sketch, found = judged
        status, rules, maker.sound = "maker-sound", sketch.rules, isinstance(found, Board)
        if isinstance(found, Snag):
            status, maker.cells, maker.wants = f"maker-{found.why}", found.cells, found.wants
    menu = _menu(stay, rules)
    return Screen(title=words("room-maker"), status=lines_of(words(status)), board=maker, menu=menu)


def _menu(stay: Stay, rules: RuleSet | None) -> list[Button]:
    def ask(label: str, *values: Value, picked: bool = False) -> Button:
        return Button("room", label, ["maker", *values], picked=picked)

    words = stay.words
    starts = [
        *(ask(words("maker-blank", side=side), "blank", side) for side in _SIDES),
        *([ask(words("maker-table"), "table")] if _board_on_show(stay) else ()),
        Button("room", words("room-shelf"), ["shelf"]),
        *(ask(wording.title(words, key), "built-in", key) for key in catalogue.KEYS),
    ]
    games = [ask(words("option-rules", letter=r), "rules", r, picked=r is rules) for r in RuleSet]
    return [
        Button("start-from", words("maker-start-from"), choices=starts),
        Button("rules", words("option-rules", letter=rules or "…"), choices=games),
    ]


def _trays(words: Words) -> list[tuple[str, list[Tool]]]:
    def land(key: str, art: str, needs: RuleSet = RuleSet.A) -> Tool:
        return Tool(key, art, words(f"maker-{art}"), needs)

    def pawn(which: Pawn) -> Tool:
        needs = next(rules for rules in RuleSet if which in (*rules.heroes, *rules.creatures))
        return Tool(
            which, which, words(f"pawn-{which}"), needs, "" if which.is_hero else home(which)
        )

    trays = {
        "land": [
            *(land(".", "path"), land("#", "tree")),
            *(land("across", "river-across"), land("down", "river-down")),
            *(land("-", "shortcut-across", RuleSet.C), land("|", "shortcut-down", RuleSet.C)),
            land(PORTAL, "gate-0", RuleSet.C),
        ],
        "ingredients": [
            Tool(mark, which, wording.sentence(words(f"the-{which}")))
            for mark, which in INGREDIENTS.items()
        ],
        "heroes": list(map(pawn, HEROES)),
        "creatures": list(map(pawn, RuleSet.D.creatures)),
        "zones": [
            *(land(mark, f"zone-{kind}") for kind, mark in ZONES.items()),
            *(Tool(n, f"time-{n}", words("maker-time", number=n), RuleSet.D) for n in TIME_SPACES),
        ],
    }
    return [(words(f"maker-{name}"), tools) for name, tools in trays.items()]
