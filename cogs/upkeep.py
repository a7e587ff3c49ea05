"""What happens around the tables: deleted messages and channels, and a lost connection."""

from collections.abc import Container

import discord
from discord.ext import commands

from bot.client import MazeBot
from games.table.actions import Stop


class Upkeep(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._repost_if_among(event.channel_id, (event.message_id,))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        self.bot.watchdog.heard(event.guild_id or 0)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._repost_if_among(event.channel_id, event.message_ids)

    @commands.Cog.listener("on_raw_reaction_clear")
    @commands.Cog.listener("on_raw_reaction_clear_emoji")
    async def on_reactions_cleared(
        self, event: discord.RawReactionClearEvent | discord.RawReactionClearEmojiEvent
    ) -> None:
        live = self.bot.tables.in_channel(event.channel_id)
        if live and live.surface.message_id == event.message_id:
            live.surface.refresh()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._stop_in(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._stop_in(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for live in self.bot.tables.in_guild(guild.id):
            await live.act(Stop())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.bot.watchdog.disconnected(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.bot.watchdog.connected(shard)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.bot.watchdog.disconnected(guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_outage_over(self, guild: discord.Guild) -> None:
        self.bot.watchdog.connected(guild.id)

    def _repost_if_among(self, channel_id: int, deleted: Container[int]) -> None:
        live = self.bot.tables.in_channel(channel_id)
        if live and live.surface.message_id and live.surface.message_id in deleted:
            live.surface.lost()

    async def _stop_in(self, channel_id: int) -> None:
        if live := self.bot.tables.in_channel(channel_id):
            await live.act(Stop())


async def setup(bot: MazeBot) -> None:
    await bot.add_cog(Upkeep(bot))
