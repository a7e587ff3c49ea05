"""The events that silence depends on: messages, voice, and the bot's own permissions."""

import discord
from discord.ext import commands

from bot.client import MazeBot


class Silence(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        live = self.bot.tables.in_channel(message.channel.id)
        if live and not message.is_system():
            await self.bot.silence.wrote(live, message)

    @commands.Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        self.bot.silence.voice_changed(
            member.guild.id,
            member.id,
            moved=before.channel != after.channel,
            unmuted=after.channel is not None and before.mute and not after.mute,
        )

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_arrived(self, guild: discord.Guild) -> None:
        self.bot.silence.reconsider(guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            self.bot.silence.reconsider(after.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me and before.roles != after.roles:
            self.bot.silence.reconsider(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        # Our own mutes arrive here too, and must not reset the back-off.
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            self.bot.silence.reconsider(after.guild.id)


async def setup(bot: MazeBot) -> None:
    await bot.add_cog(Silence(bot))
