"""What each of a match's own buttons does."""

from dataclasses import replace
from typing import Any

from discord import ui

from bot.client import MazeBot
from bot.core.commands import require_lobby_host
from bot.messages.live import Live
from bot.messages.press import Press, UnknownButton
from bot.specs.maze_racers import commands
from bot.words import Words
from cogs.maze_racers import layouts, lobby, wording
from cogs.table import opening
from cogs.table.answering import (
    ask,
    one_of,
    only,
    perform,
    perform_and_close,
)
from cogs.widgets import form, layout, lines
from games.grid import Direction
from games.maze_racers import editing, rules, text
from games.maze_racers.ball import Push
from games.maze_racers.maze import Quadrant
from games.maze_racers.options import Skill
from games.maze_racers.refusals import RacersRefusal
from games.maze_racers.rules import State
from games.maze_racers.run import Steer
from games.maze_racers.scene import Nib, Tool
from games.table.actions import UseWords, Verb
from games.table.refusals import Refusal, Refused

_PLAIN: dict[str, Verb] = {
    "switch": rules.SwitchSide(),
    "accept": rules.Accept(),
    "move-computer": rules.MoveComputer(),
    "picture": UseWords(on=False),
    "take": rules.TakeScreen(),
    "next-round": rules.NextRound(),
    "undo": editing.Undo(),
    "finish": editing.Place(finish=True),
    "place-start": editing.Place(finish=False),
    "clear": editing.Clear(),
    "complete": editing.Complete(),
}
_OUT_OF_TURN = (
    Refusal.COUNTING,
    RacersRefusal.NOT_NOW,
    RacersRefusal.NOT_YOUR_LEG,
    RacersRefusal.RUN_OVER,
)


async def handle(
    bot: MazeBot, press: Press, live: Live[State], verb: str, arguments: list[str]
) -> None:
    state = live.table.game
    match verb, arguments:
        case _, [] if verb in _PLAIN:
            await perform(bot, press, live, _PLAIN[verb])
        case "ready", []:
            await _call_ready(bot, press, live, anyway=False)
        # The question names its building time, so that an old one cannot lock a later maze.
        case "ready", [build] if state.match and build == str(state.match.ready_from):
            await _call_ready(bot, press, live, anyway=True)
        case "keep-building" | "ready", _:
            await bot.notices.dismiss(press)
        case "child", ["0" | "1" | "off" as side]:
            options = (
                state.options.level() if side == "off" else state.options.with_child(int(side))
            )
            await perform(bot, press, live, rules.Configure(options))
        case "text", []:
            await _to_words(bot, press, live)
        case "skill", []:
            options = replace(state.options, skill=one_of(Skill, only(press.values)))
            await perform(bot, press, live, rules.Configure(options))
        case "turns", ["on" | "off" as to]:
            options = replace(state.options, by_turns=to == "on")
            await perform(bot, press, live, rules.Configure(options))
        case "step", [way]:
            await arrow(bot, press, live, editing.Step(one_of(Direction, way)))
        case "roll" | "tilt", [way]:
            await arrow(bot, press, live, Steer(Push(verb), one_of(Direction, way)))
        case "wait", _:
            live.show(press)
        case "tool", [tool]:
            await perform(bot, press, live, editing.Adjust(tool=one_of(Tool, tool)))
        case "nib", [nib]:
            await perform(bot, press, live, editing.Adjust(nib=one_of(Nib, nib)))
        case "long" | "more" | "spacer", ["on" | "off" as to]:
            setting: dict[str, Any] = {verb: to == "on"}
            await perform(bot, press, live, editing.Adjust(**setting))
        case "propose", ["start" | "finish" as marker] if state.match:
            picked, (start, finish) = one_of(Quadrant, only(press.values)), state.match.quadrants
            proposal = (picked, finish) if marker == "start" else (start, picked)
            await perform(bot, press, live, rules.Propose(proposal))
        case "paste", []:
            await press.ask(paste_form(press.words, live.id, "pasted"))
        case "pasted", []:
            await _paste(bot, press, live)
        case "export", []:
            await _export(bot, press, live)
        case "open", []:
            if live.table.seats_of(press.interaction.user.id):
                live.personal_for(press.interaction.user.id).private.show(press)
            else:
                await bot.notices.tell(press, press.words("racers-spectator"))
        case "options", []:
            require_lobby_host(live.session, live.caller(press))
            await _show_options(bot, press, live)
        case "set", setting_name:
            options = lobby.changed(state.options, setting_name, press.values)
            await perform(bot, press, live, rules.Configure(options))
            await _show_options(bot, press, live)
        case "start", []:
            await opening.start(bot, press, live, commands.Start())
        case "again", []:
            await opening.open_table(bot, press, await ask(bot, press, live, commands.Rematch()))
        case _:
            raise UnknownButton


async def arrow(bot: MazeBot, press: Press, live: Live[Any], verb: Verb) -> None:
    try:
        await perform(bot, press, live, verb)
    except Refused as refused:
        if refused.code not in _OUT_OF_TURN:
            raise
        # A notice would push the pad away just as it goes live, and the message says it all.
        if surface := live.surface_of(press):
            surface.show(press)


def paste_form(words: Words, *id_parts: object) -> ui.Modal:
    example = "+---+---+\n| S     |\n+---+   +\n| F     |\n+---+---+"
    return form(
        *id_parts, title=words("paste-title"), label=words("paste-label"), placeholder=example
    )


async def _call_ready(bot: MazeBot, press: Press, live: Live[State], *, anyway: bool) -> None:
    try:
        await perform_and_close(bot, press, live, rules.Ready(anyway))
    except Refused as refused:
        if refused.code is not RacersRefusal.NO_WAY_THROUGH or not live.table.game.match:
            raise
        question = layouts.ready_question(live.id, live.table.game.match.ready_from, press.words)
        await bot.notices.panel(press, question)


async def _to_words(bot: MazeBot, press: Press, live: Live[State]) -> None:
    await perform(bot, press, live, UseWords())
    if not press.on_panel:
        return
    member = press.interaction.user.id
    if press.interaction.guild_id is None:
        await bot.notices.dismiss(press)
    else:
        # Asked for in the channel, it is given there, with no other message to go and find.
        live.personal_for(member).private.show(press)
        bot.notices.close_panel(member)


async def _paste(bot: MazeBot, press: Press, live: Live[State]) -> None:
    try:
        maze, ends = text.read(only(press.values))
    except text.MazeTextError as error:
        await bot.notices.tell(press, wording.fault(press.words, error))
        return
    chosen = wording.chosen_ends(press.words, ends)
    try:
        await perform(bot, press, live, editing.Paste(maze))
    except Refused as refused:
        await bot.notices.tell(press, lines(chosen, press.words(f"refusal-{refused.code}")))
        return
    if chosen:
        await live.personal_for(press.interaction.user.id).settle()
        await bot.notices.tell(press, chosen)


async def _export(bot: MazeBot, press: Press, live: Live[State]) -> None:
    mazes, words = await ask(bot, press, live, commands.Export()), press.words

    def written(side: int) -> str:
        builder = words("racers-built-by", side=words("racers-player", number=side + 1))
        maze = text.write(mazes[side]).rstrip()
        return lines(builder if len(mazes) > 1 else None, f"```\n{maze}\n```")

    await bot.notices.panel(press, layout(*map(written, mazes)))


async def _show_options(bot: MazeBot, press: Press, live: Live[State]) -> None:
    table = live.table
    panel = lobby.options_panel(live.id, table.game.options, table.language, press.words)
    await bot.notices.panel(press, panel)
