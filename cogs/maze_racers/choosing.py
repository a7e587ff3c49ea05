"""Choosing the maze of a time trial. Its ids are `maze-trial:[VERB:]FOG`."""

import asyncio
from typing import Any

from discord import ButtonStyle

from bot.client import MazeBot
from bot.core.declined import Declined
from bot.core.opening import Opening
from bot.core.session import Session
from bot.messages.press import Press, UnknownButton
from bot.specs.maze_racers import courses
from bot.specs.maze_racers.spec import TRIAL
from cogs.maze_racers import presses, wording
from cogs.table import opening
from cogs.table.answering import only
from cogs.widgets import button, layout, lines, row
from games.magic_maze.daily import day_of
from games.maze_racers import text
from games.maze_racers.trial import LARGEST, Trial

PREFIX = TRIAL.name


async def offer(bot: MazeBot, press: Press, *, fog: bool) -> None:
    words, sight = press.words, "fog" if fog else "clear"
    fresh = button(PREFIX, "fresh", sight, label=words("button-fresh"), style=ButtonStyle.success)
    of_the_day = button(PREFIX, "daily", label=words("button-daily-maze"))
    paste = button(PREFIX, "paste", sight, label=words("button-paste"))
    shelf = button("shelf", "page", 0, label=words("button-shelf"))
    view = layout(words("trial-choose"), row(fresh, paste), row(of_the_day, shelf))
    await bot.notices.panel(press, view)


async def press_on(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    match arguments:
        case ["daily"]:
            await daily(bot, press)
        case ["fresh", sight]:
            await opening.require_may_open(bot, press, TRIAL)
            state = await courses.fresh(bot.core, press.interaction.user.id, fog=sight == "fog")
            await opening.open_table(bot, press, Opening(TRIAL, state))
        case ["paste", sight]:
            # Before the maze is asked for, so that nobody pastes one in vain.
            await opening.require_may_open(bot, press, TRIAL)
            await press.ask(presses.paste_form(press.words, PREFIX, sight))
        case [sight]:
            await written(bot, press, only(press.values), fog=sight == "fog")
        case _:
            raise UnknownButton


async def daily(bot: MazeBot, press: Press) -> None:
    guild_id, member = press.interaction.guild_id or 0, press.interaction.user.id
    state = await courses.daily(bot.core, guild_id, member, day_of(press.stamp))
    await open_ranked(bot, press, state)


async def open_ranked(bot: MazeBot, press: Press, state: Trial) -> None:
    def same(other: Session[Any]) -> bool:
        return other.spec is TRIAL and other.table.game.course == state.course

    if not opening.show_again(bot, press, same):
        await opening.open_table(bot, press, Opening(TRIAL, state))


async def written(bot: MazeBot, press: Press, data: str, *, fog: bool) -> None:
    """Open a trial on this maze text, or say what is wrong with it."""
    words = press.words
    try:
        maze, ends = await asyncio.to_thread(text.read, data)
    except text.MazeTextError as error:
        raise Declined("as-written", text=wording.fault(words, error)) from None
    if max(maze.width, maze.height) > LARGEST:
        raise Declined("trial-too-big", width=maze.width, height=maze.height)
    if not maze.passable:
        why = lines(wording.chosen_ends(words, ends), words("trial-impassable"))
        raise Declined("as-written", text=why)
    await opening.open_table(bot, press, Opening(TRIAL, Trial(maze, fog, ends=ends)))
