"""Starting the daily puzzle, which spends the one ranked try of everyone at the table."""

import contextlib

from bot.client import MazeBot
from bot.messages.live import Live
from bot.messages.press import Press
from bot.specs.magic_maze.workshop import Workshop
from bot.store.engines.faults import NotStored
from bot.words import plain
from cogs.records.daily import is_playing
from cogs.table import opening
from cogs.table.answering import Declined, refuse
from games.magic_maze import daily, verbs
from games.magic_maze.rules import State
from games.table.actions import Verb


async def start(bot: MazeBot, press: Press, live: Live[State], workshop: Workshop) -> None:
    async def arranged(verb: Verb) -> bool:
        if refusal := await live.act(verb, live.actor(press)):
            await refuse(bot, press, refusal)
        return refusal is None

    # The lobby may have stood over midnight.
    day, state = daily.day_of(press.stamp), live.table.game
    options, deal = (
        daily.options_for(day, state.options.controls),
        await workshop.puzzle(press, day),
    )
    stale = (state.options, state.brought) != (options, deal.board)
    if stale and not await arranged(verbs.Configure(options, deal.board)):
        return
    async with workshop.starting_daily:
        table = live.table
        for member in table.present if table.in_lobby else ():
            if is_playing(bot, member.id, day):
                raise Declined(press.words("daily-under-way", name=plain(member.name)))
        tried = [member for member in table.members if await bot.dailies.has_tried(member.id, day)]
        seats = tuple(table.seats_of(member.id)[0] for member in tried)
        if live.table.members != table.members:
            raise Declined(press.words("daily-company-changed"))
        if tried and len(tried) < len(table.members) and seats != table.game.tried:
            if await arranged(verbs.NoteTries(seats)):
                await bot.notices.tell(press, press.words("daily-warned"))
            return
        await opening.start(bot, press, live, verbs.Begin(options, deal, retry=bool(tried)))
        # Should this be lost, the game's record still tells of the try.
        with contextlib.suppress(NotStored):
            for member in () if live.table.in_lobby else live.table.members:
                await bot.dailies.note_try(member.id, day)
