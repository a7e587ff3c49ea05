"""The threads that the bot has made for tables are archived a while after their last game."""

import asyncio
import contextlib
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.core.session import Session
from bot.messages.failures import REQUEST_FAILED

LINGER_MS = 10 * 60_000
"""For Again, the replay and some talk."""


class Threads(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._timers: dict[int, asyncio.TimerHandle] = {}
        bot.core.sessions.on_change.add(self._follow)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.bot.guilds:
            for thread in guild.threads:
                self._plan(thread.id)

    def _follow(self, session: Session[Any]) -> None:
        if session.table.ending and session.channel_id:
            self._plan(session.channel_id)
            thread = self._own(session.channel_id)
            # Only the table that a thread was made for is older than the thread.
            if thread and session.table.zero is None and thread.id > session.id:
                # Discord's own notice of a new thread has the thread's id.
                self.bot.tasks.start(self.bot.link.try_to_delete(thread.parent_id, thread.id))

    def _plan(self, channel_id: int) -> None:
        if timer := self._timers.pop(channel_id, None):
            timer.cancel()
        if self._own(channel_id):
            archive = partial(self._archive, channel_id)
            self._timers[channel_id] = self.bot.tasks.later(LINGER_MS, archive)

    def _own(self, channel_id: int) -> discord.Thread | None:
        thread, me = self.bot.get_channel(channel_id), self.bot.user
        if isinstance(thread, discord.Thread) and me and thread.owner_id == me.id:
            return None if thread.archived else thread
        return None

    async def _archive(self, channel_id: int) -> None:
        await self.bot.link.pacer.turn()
        self._timers.pop(channel_id, None)
        if (thread := self._own(channel_id)) is None:
            return
        if any(each.channel_id == channel_id for each in self.bot.core.sessions.out):
            return
        event = self.bot.tournaments.in_channel(thread.parent_id)
        if event and not event.state.ended:
            # It may be where a match is yet to be played, or played again.
            self._plan(channel_id)
            return
        with contextlib.suppress(*REQUEST_FAILED):
            await thread.edit(archived=True)


async def setup(bot: MazeBot) -> None:
    await bot.add_cog(Threads(bot))
