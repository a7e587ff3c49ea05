"""A Maze Racers match on the touch page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.core.commands import Command
from bot.core.core import Core
from bot.core.opening import Opening
from bot.specs.maze_racers import commands
from bot.specs.maze_racers.spec import RACERS
from bot.web.play.screen import Button, Look, Screen, TouchGame, Value, lines_of, picker
from bot.words import soon
from cogs.maze_racers import status, wording
from cogs.maze_racers.screen import Screen as Message
from cogs.maze_racers.telling import Teller
from cogs.maze_racers.touch_board import Mode, race
from cogs.records.wording import unranked
from games.grid import Cell, Direction
from games.maze_racers import editing, rules
from games.maze_racers.ball import Push
from games.maze_racers.match_state import SIDES, Phase
from games.maze_racers.maze import WALLS, Quadrant, Wall
from games.maze_racers.options import Options, Skill
from games.maze_racers.rules import State
from games.maze_racers.run import ROLLING, Shown, Steer
from games.maze_racers.scene import Leg, Nib, Tool
from games.maze_racers.view import View
from games.records.marks import racers_marks
from games.table.actions import Verb
from games.table.state import Ending, Table

_TOOLS = {
    "corridor": editing.Adjust(Tool.CORRIDOR),
    "wall": editing.Adjust(Tool.PEN, Nib.LAY, long=False),
    "eraser": editing.Adjust(Tool.PEN, Nib.ERASE, long=False),
}
_PLAIN: dict[str, Verb | Command[Any]] = {
    "start": commands.Start(),
    "again": commands.Rematch(),
    "switch": rules.SwitchSide(),
    "accept": rules.Accept(),
    "take": rules.TakeScreen(),
    "next-round": rules.NextRound(),
    "ready": rules.Ready(),
    "ready-anyway": rules.Ready(anyway=True),
    "undo": editing.Undo(),
    "clear": editing.Clear(),
    "complete": editing.Complete(),
    "finish-here": editing.Place(finish=True),
    "start-here": editing.Place(finish=False),
}


class RacersTouch(TouchGame[State]):
    icon = "racer-0"

    def takes(self, state: State) -> bool:
        return state.options.touch is not False

    def holds(self, state: State, seat: int) -> Sequence[str]:
        return [f"emblem-{side}" for side in SIDES if seat in state.teams[side]]

    async def opening(self, core: Core, member: int) -> Opening[State]:
        return Opening(RACERS, State(Options(6)))

    def starts_clock(self, look: Look[State]) -> Shown | None:
        match = look.table.game.match
        if match is None or all(run.started is not None for run in match.runs):
            return None
        view = _view(look).game
        return Shown(look.seats[0], view.round, view.turn) if view.starts_clock else None

    def screen(self, look: Look[State]) -> Screen:
        table, words = _view(look), look.words
        view, message = table.game, Message(look.session.id, table, words.language)
        mode, title = _mode(table), words("touch-round", number=view.round + 1)
        quick = view.options.handicaps[view.side or 0].quick_ball
        return Screen(
            title=words("game-maze-racers") if view.phase is None else title,
            status=lines_of(*_status(look, message, mode)),
            buttons=list(_buttons(look, message, mode)),
            menu=list(_menu(look, view, mode)),
            board=race(
                look,
                view.scene,
                mode,
                view.until,
                starts_clock=view.starts_clock,
                champion=view.champion,
                rolling=ROLLING // 2 if quick else ROLLING,
                tool=_tool(view.cursor) if view.cursor else "",
            ),
            told=lines_of(*_told(message)) if look.in_words else (),
        )

    def command(self, look: Look[State], verb: str, values: list[Value]) -> Verb | Command[Any]:
        options = look.table.game.options
        match verb, values:
            case _, [] if verb in _PLAIN:
                return _PLAIN[verb]
            case "nudge", [str(way)]:
                return Steer(Push.NUDGE, Direction(way))
            case "step", [str(way)]:
                return editing.Step(Direction(way))
            case "tool", [str(tool)] if tool in _TOOLS:
                return _TOOLS[tool]
            case "draw", [int(x), int(y), int(horizontal), int(lay), int(joined)]:
                return editing.Draw(Wall(x, y, bool(horizontal)), bool(lay), bool(joined))
            case "dig", [int(x), int(y), str(way), int(joined)]:
                return editing.Dig(Cell(x, y), Direction(way), bool(joined))
            case "put", [int(x), int(y), int(finish)]:
                return editing.Put(bool(finish), Cell(x, y))
            case "propose", [str(start), str(finish)]:
                return rules.Propose((Quadrant(start), Quadrant(finish)))
            case "size", [int(size)]:
                return rules.Configure(replace(options, size=size))
            case "skill", [str(skill)]:
                return rules.Configure(replace(options, skill=Skill(skill)))
            case "fog", [int(on)]:
                return rules.Configure(replace(options, fog=bool(on)))
            case "child", [int(side)]:
                return rules.Configure(options.with_child(side) if side < 2 else options.level())
        raise ValueError(verb)


def _view(look: Look[State]) -> Table[View]:
    return RACERS.view(look.table, look.now, next(iter(look.seats), None))


def _mode(table: Table[View]) -> Mode:
    view, side = table.game, table.game.side
    if side is None or not table.running:
        return "look"
    if view.phase is Phase.RACE:
        return "race" if view.runners[side] == view.seat and view.legs[side] != Leg.HOME else "look"
    if view.phase is Phase.BUILD:
        return "look" if side in view.agreed else "build"
    return "quadrants" if view.phase is Phase.QUADRANTS else "look"


def _tool(cursor: editing.Cursor) -> str:
    if cursor.tool is not Tool.PEN:
        return "corridor"
    return "eraser" if cursor.nib is Nib.ERASE else "wall"


def _status(look: Look[State], message: Message, mode: Mode) -> list[str | None]:
    table, view, words = message.table, message.view, message.words
    if table.in_lobby:
        names = [each.name for each in table.members if look.session.pages.get(each.id)]
        mixed = len(names) < len(table.members)
        alone = None if all(view.teams) or view.options.by_turns else words("touch-needs-rival")
        return [
            alone or words("racers-blurb"),
            wording.on_pages(words, names, 0) if mixed else None,
        ]
    if table.ending and view.phase is None:
        return [message.why_ended]
    if mode == "build" and view.cursor:
        blocked = words("racers-blocked") if view.scene.panels[0].impassable else None
        how = blocked or words(f"touch-{_tool(view.cursor)}")
        return [how, status.building_clock(message, soon(view.until or 0))]
    if mode == "race":
        return [words(f"racers-go-{view.legs[view.side or 0]}")]
    if mode == "quadrants":
        return [words("touch-agreed" if view.side in view.agreed else "touch-quadrants")]
    marks = racers_marks(look.table) if table.ending is Ending.FINISHED else ()
    return [status.doing(message), unranked(words, marks)]


def _buttons(look: Look[State], message: Message, mode: Mode) -> Iterator[Button]:
    table, view, words, options = message.table, message.view, message.words, message.view.options
    if look.arranges:
        yield picker("size", {n: wording.size(words, n) for n in WALLS}, options.size)
        if not all(view.teams):
            yield Button("add-computer", words("touch-add-computer"), icon="robot")
        elif table.computers:
            yield picker("skill", {s: wording.skill(words, s) for s in Skill}, options.skill)
        else:
            yield _child_picker(message)
    if look.may_play_on and table.ending is Ending.FINISHED:
        yield look.button("again", "rematch", "again", main=True)
    if not (look.seats and table.running):
        return
    if mode == "quadrants" and view.side not in view.agreed:
        yield look.button("accept", icon="tick", main=True)
    elif view.phase is Phase.RESULT:
        yield look.button("next-round", icon="onward", main=True)
    elif view.phase is Phase.PASS:
        yield Button("take", words("racers-say-take"), icon="play", main=True)


def _child_picker(message: Message) -> Button:
    words, options, labels = message.words, message.view.options, {}
    for side, team in enumerate(message.view.teams):
        names = words.listed(held.name for seat in team if (held := message.table.seats[seat]))
        labels[side] = words("button-with-a-child", names=names)
    picked = next((side for side in SIDES if options == options.with_child(side)), 2)
    return picker("child", {2: words("touch-no-child"), **labels}, picked)


def _menu(look: Look[State], view: View, mode: Mode) -> Iterator[Button]:
    if look.seats and look.table.in_lobby and not view.options.by_turns:
        yield look.button("switch")
    if look.arranges:
        fog = view.options.fog
        yield Button("fog", look.words("racers-fog"), [int(not fog)], picked=fog)
    if mode == "build":
        if view.options.handicaps[view.side or 0].helper:
            yield look.button("complete", icon="sparkles")
        if view.scene.panels[0].impassable:
            yield look.button("ready-anyway")
        yield look.button("clear", "clear-maze")
        yield from map(look.button, ("finish-here", "start-here") if look.in_words else ())


def _told(message: Message) -> Iterator[str | None]:
    view, words = message.view, message.words
    tray = view.scene.panels[0].tray
    if tray and view.cursor and view.phase is Phase.BUILD and not tray.covered:
        yield from Teller(words).draft(tray, view.cursor)
    else:
        yield wording.alt_text(words, view.scene)
