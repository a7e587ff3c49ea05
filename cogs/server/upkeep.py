"""What happens around the tables: deleted messages, closed channels and a lost connection."""

from collections.abc import Container

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.messages import obstacles
from bot.messages.failures import Cause
from bot.messages.surface import Setback
from games.table.actions import Stop


class Upkeep(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._repost_if_among(event.channel_id, (event.message_id,))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        self.bot.link.outages.heard(event.guild_id or 0)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._repost_if_among(event.channel_id, event.message_ids)

    @commands.Cog.listener("on_raw_reaction_clear")
    @commands.Cog.listener("on_raw_reaction_clear_emoji")
    async def on_reactions_cleared(
        self,
        event: discord.RawReactionClearEvent
        | discord.RawReactionClearEmojiEvent
        | discord.RawReactionActionEvent,
    ) -> None:
        live = self.bot.tables.in_channel(event.channel_id)
        if live and live.surface.message_id == event.message_id:
            live.surface.refresh()

    @commands.Cog.listener()
    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        """The bot never takes its own off, so a moderator has."""
        if self.bot.user and event.user_id == self.bot.user.id:
            await self.on_reactions_cleared(event)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if live := self.bot.tables.in_channel(event.thread_id):
            state = event.data["thread_metadata"]
            if state["archived"] or state.get("locked"):
                await live.refused(Setback(Cause.THREAD_CLOSED, self.bot.clock.now()))
            else:
                live.try_again()

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        me = after.guild.me
        changed = before.permissions_for(me) != after.permissions_for(me)
        await self._review(after.guild, changed, after.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await self._review(after.guild, after in after.guild.me.roles)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if before.roles != after.roles:
            await self._review(after.guild, after == after.guild.me)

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
        self.bot.link.outages.disconnected(shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self.bot.link.outages.connected(shard)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.bot.link.outages.disconnected(guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_outage_over(self, guild: discord.Guild) -> None:
        self.bot.link.outages.connected(guild.id)

    async def _review(
        self, guild: discord.Guild, bots_rights_changed: bool, only_in: int | None = None
    ) -> None:
        for live in self.bot.tables.in_guild(guild.id):
            thread = guild.get_thread(live.channel_id)
            if only_in and only_in not in (live.channel_id, thread and thread.parent_id):
                continue
            cause = await obstacles.standing(self.bot.link, live)
            if cause and (live.table.ticking or cause is not Cause.HIDDEN):
                await live.refused(Setback(cause, self.bot.clock.now()))
            elif not cause and (bots_rights_changed or live.session.obstacle == "cause-hidden"):
                live.try_again()

    def _repost_if_among(self, channel_id: int, deleted: Container[int]) -> None:
        live = self.bot.tables.in_channel(channel_id)
        if live and live.surface.message_id and live.surface.message_id in deleted:
            live.surface.lost()

    async def _stop_in(self, channel_id: int) -> None:
        if live := self.bot.tables.in_channel(channel_id):
            await live.unreachable()


async def setup(bot: MazeBot) -> None:
    await bot.add_cog(Upkeep(bot))
