"""Every server's home, kept in step with its settings, its tables and its channel."""

from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.core.session import Session
from cogs.home.household import Household

PING_AFTER_MS = 60_000
"""A host who plays alone, or has company at hand, has started by then."""


class Homes(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._households: dict[int, Household] = {}
        bot.core.sessions.on_change.add(self._follow)
        bot.on_settings.add(self._arrange)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in self.bot.core.servers.with_homes():
            self._arrange(guild_id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        self._arrange(guild.id)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def on_rights_changed(
        self, what: discord.abc.GuildChannel | discord.Role, *_: Any
    ) -> None:
        if (household := self._households.get(what.guild.id)) and await household.check():
            household.hub.show()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        household = self._households.get(event.guild_id or 0)
        if household and household.hub.message_id == event.message_id:
            # It comes back at the next look, so a bot that clears the channel starts no duel.
            household.hub.message_id = None

    def _arrange(self, guild_id: int) -> None:
        bot, home = self.bot, self.bot.core.servers.get(guild_id).home
        old = self._households.get(guild_id)
        if old and old.home is None:
            # With no home, its frame takes the hub away.
            self._households.pop(guild_id).hub.show()
        if home and not home.stopped and bot.get_guild(guild_id):
            household = self._households.get(guild_id) or Household(bot, guild_id, home)
            self._households[guild_id] = household
            bot.tasks.start(household.follow())
            bot.tasks.start(household.look())

    def _follow(self, session: Session[Any]) -> None:
        if (household := self._households.get(session.guild_id)) is None or not household.home:
            return
        table, before = session.table, session.attached.get(Homes)
        # A running game changes at every move, and the hub shows none of that.
        set_up = table.game if table.in_lobby else None
        shown = set_up, table.seats, table.locked, table.ending, table.paused, table.put_away
        if shown != before:
            session.attached[Homes] = shown
            self.bot.tasks.start(household.follow())
        if before is None and table.in_lobby:
            self.bot.tasks.later(PING_AFTER_MS, partial(household.call_for_players, session.id))
