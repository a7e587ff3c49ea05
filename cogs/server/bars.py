"""Members who are barred by an admin, or banned from the server, keep no seat there."""

import logging
from typing import Any

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.client import MazeBot
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.messages.live import Live
from bot.store.engines.faults import NotStored
from bot.store.records import RecordStore
from cogs.privacy import holders
from games.table.actions import Actor, Leave, Remove
from games.tournament.actions import Withdraw
from games.tournament.state import Phase

log = logging.getLogger(__name__)

_LOOK_UP_EVERY_MS = 60_000


def play_together(bot: MazeBot, guild_id: int, *members: int) -> bool:
    """Then one of them could win, or escape a loss, by barring the other."""
    tables = (live.table for live in bot.tables.in_guild(guild_id) if not live.table.in_lobby)
    events = (e.state for e in holders.tournaments(bot).events.values() if e.guild_id == guild_id)
    return any(all(map(table.seats_of, members)) for table in tables) or any(
        state.phase is Phase.PLAY and all(map(state.entrant, members)) for state in events
    )


async def unseat(bot: MazeBot, guild_id: int, member: int) -> None:
    for live in bot.tables.in_guild(guild_id):
        if live.table.seats_of(member):
            await live.act(Remove(member))
    for event in holders.tournaments(bot).events.values():
        if event.guild_id == guild_id and event.state.gathering and event.state.entrant(member):
            await event.act(Withdraw(member))


class Bars(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._looked_up = LRUCache[int, int](10_000)

    def follow(self, live: Live[Any]) -> None:
        """Again, a tournament or a crash can each leave such a member seated."""
        if live.storable and (excluded := self.bot.servers.get(live.guild_id).excluded):
            for member in () if live.table.ending else live.table.members:
                if member.id in excluded:
                    self.bot.tasks.start(live.act(Remove(member.id)))

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        bot, events = self.bot, holders.tournaments(self.bot).events.values()
        seated = any(live.table.seats_of(user.id) for live in bot.tables.in_guild(guild.id))
        entered = any(event.state.entrant(user.id) for event in events)
        try:
            # Nothing is kept of the many who never played.
            if seated or entered or await RecordStore(bot.database).games(guild.id, user.id):
                await bot.servers.enlist(guild.id, "banned", user.id, listed=True)
        except NotStored as error:
            log.warning("A ban in server %s could not be stored: %s", guild.id, error)
        await unseat(bot, guild.id, user.id)

    @commands.Cog.listener()
    async def on_member_unban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        await self._welcome_back(guild.id, user.id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        member = interaction.user.id
        if interaction.guild_id:
            await self._welcome_back(interaction.guild_id, member)
        elif live := self.bot.tables.in_match(member):
            await self._look_up(live, member)

    async def _welcome_back(self, guild_id: int, member: int) -> None:
        if member in self.bot.servers.get(guild_id).banned:
            await self.bot.servers.enlist(guild_id, "banned", member, listed=False)

    async def _look_up(self, live: Live[Any], member: int) -> None:
        """Discord tells of a ban only to a bot that may view the audit log, or may ban."""
        bot, guild = self.bot, self.bot.get_guild(live.guild_id)
        if guild is None or guild.me is None or guild.me.guild_permissions.view_audit_log:
            return
        if bot.clock.now() < self._looked_up.get(member, 0) + _LOOK_UP_EVERY_MS:
            return
        self._looked_up[member] = bot.clock.now()
        await bot.pacer.turn()
        try:
            await bot.http.get_member(guild.id, member)
        except REQUEST_FAILED as error:
            if cause_of(error) is Cause.MEMBER_GONE:
                await live.act(Leave(), Actor(member))


async def setup(bot: MazeBot) -> None:
    bars = Bars(bot)
    bot.tables.followers.append(bars.follow)
    await bot.add_cog(bars)
