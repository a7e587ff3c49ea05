"""What the operator reads in the log on an ordinary day. It holds ids, and no member's name."""

import logging
from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.core.session import Session

log = logging.getLogger(__name__)


class Journal(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._told: dict[int, str] = {}

    def follow(self, session: Session[Any]) -> None:
        table = session.table
        as_loaded = (
            not self.bot.core.sessions.restored and session.sequence == session.loaded.sequence
        )
        if table.in_lobby or as_loaded:
            return
        state = f"ended ({table.ending})" if table.ending else "running"
        if table.paused and not table.ending:
            state = "paused by the bot" if table.interrupted else "paused"
        state = "put away" if table.put_away else state
        if self._told.pop(session.id, None) != state:
            where = session.id, session.spec.name, session.guild_id, session.channel_id
            log.info("Table %s (%s, server %s, channel %s): %s", *where, state)
        if not table.ending:
            self._told[session.id] = state

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        bot = self.bot
        counts = len(bot.guilds), bot.shard_count, len(bot.core.sessions.out)
        log.info("Ready as %s. Servers: %d, shards: %s, open tables: %d", bot.user, *counts)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Added to server %s", guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s", guild.id)


async def setup(bot: MazeBot) -> None:
    journal = Journal(bot)
    bot.core.sessions.on_change.add(journal.follow)
    await bot.add_cog(journal)
