"""What a host reads in the log on an ordinary day. It holds ids, and no member's name."""

import logging
from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.messages.live import Live

log = logging.getLogger(__name__)


class Journal(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._told: dict[int, str] = {}

    def follow(self, live: Live[Any]) -> None:
        table = live.table
        if table.in_lobby and not table.ending:
            return
        state = f"ended ({table.ending})" if table.ending else "running"
        if table.paused and not table.ending:
            state = "paused by the bot" if table.interrupted else "paused"
        if self._told.pop(live.id, None) != state:
            where = live.id, live.game.name, live.guild_id, live.channel_id
            log.info("Table %s (%s, server %s, channel %s): %s", *where, state)
        if not table.ending:
            self._told[live.id] = state

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        bot = self.bot
        counts = len(bot.guilds), bot.shard_count, len(list(bot.tables))
        log.info("Ready as %s. Servers: %d, shards: %s, open tables: %d", bot.user, *counts)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Added to server %s", guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %s", guild.id)


async def setup(bot: MazeBot) -> None:
    journal = Journal(bot)
    bot.tables.followers.append(journal.follow)
    await bot.add_cog(journal)
