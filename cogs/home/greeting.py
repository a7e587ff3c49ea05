"""The one message that the bot posts unasked, when it is added to a server."""

import logging
from datetime import timedelta

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.messages.failures import REQUEST_FAILED
from bot.messages.localization import language_of
from bot.words import words_in

log = logging.getLogger(__name__)

_NEW_FOR = timedelta(minutes=10)


class Greeting(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        # After an outage, an old server can be reported as a new one.
        if (
            not (guild.me and guild.me.joined_at)
            or discord.utils.utcnow() - guild.me.joined_at > _NEW_FOR
        ):
            return
        channels = filter(None, (guild.system_channel, *guild.text_channels))
        if channel := next(
            (c for c in channels if c.permissions_for(guild.me).send_messages), None
        ):
            await self.bot.link.pacer.turn()
            try:
                await channel.send(words_in(language_of(guild.preferred_locale))("home-greeting"))
            except REQUEST_FAILED as error:
                log.info("Could not greet server %s: %s", guild.id, error)
