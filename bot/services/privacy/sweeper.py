"""Deletes old games, old copies of the database, and the data of servers that have removed the bot.

Deleting late does little harm and deleting wrongly cannot be undone, so every doubt means waiting.
"""

import asyncio
import logging
import zlib

import discord
from discord.ext import commands
from sqlalchemy.exc import SQLAlchemyError

from bot.client import MazeBot
from bot.core.clock import stamp_of
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.services.records.reading import ended_at
from bot.store.batches import Rest
from bot.store.engines import copies
from bot.store.engines.faults import NotStored
from bot.store.engines.sqlite import files_of
from bot.store.privacy.calendar import Calendar
from bot.store.privacy.retention import RetentionStore
from cogs.privacy import holders
from games.magic_maze.daily import DAY, day_of
from games.table.actions import Stop
from games.tournament.actions import Cancel

log = logging.getLogger(__name__)

GRACE_DAYS = 30
"""After the bot is removed from a server, and at most before a new KEEP_GAMES_DAYS takes effect."""
_SOON_MS, _EVERY_MS = 5 * 60_000, 6 * 60 * 60_000
_NOT_THERE = (Cause.CHANNEL_GONE, Cause.NO_ACCESS)
_FIRST_SERVER = 2**22
"""The calendar's subjects are servers' ids, below those the days that games are kept, and below
zero the bot's own copies of the database."""


class Sweeper(commands.Cog):
    def __init__(self, bot: MazeBot, rest: Rest) -> None:
        self._bot = bot
        self._store = RetentionStore(bot.database, rest)
        self._calendar = Calendar(bot.database)
        self._timer: asyncio.TimerHandle | None = None
        self._seen: set[int] = set()
        """Servers that the bot has been in since the last sweep, however briefly."""
        self._soon = self._sweeping = self._warned = False

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._sweep_soon()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_guild_came_or_went(self, guild: discord.Guild) -> None:
        self._seen.add(guild.id)
        self._sweep_soon()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._calendar.hear(stamp_of(interaction.id))
        if self._calendar.wants_the_date:
            # A bot that only runs on game nights may be off before its next sweep.
            self._sweep_soon()

    def _sweep_soon(self) -> None:
        if not self._soon:
            self._soon = True
            self._plan(_SOON_MS)

    def _plan(self, delay: int) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._bot.tasks.later(delay, self._sweep)

    async def _sweep(self) -> None:
        self._soon = False
        if self._sweeping or not self._bot.is_ready():
            return self._sweep_soon()
        self._sweeping = True
        self._plan(_EVERY_MS)
        try:
            await self._calendar.advance()
            await self._bot.dailies.expire(day_of(self._calendar.now) - 1)
            await self._servers()
            await self._games()
            await self._copies()
        except (NotStored, SQLAlchemyError) as error:
            log.warning("Old data is waiting for the database: %s", getattr(error, "orig", error))
            self._sweep_soon()
        finally:
            self._sweeping = False
        return None

    async def _games(self) -> None:
        calendar, days = self._calendar, self._bot.keep_days
        for former in calendar.subjects - {days}:
            if 0 < former < _FIRST_SERVER:
                await calendar.cancel(former)
        if days is None:
            return
        left = min(days, GRACE_DAYS) * DAY - await calendar.waited(days)
        if left <= 0:
            if count := await self._store.prune(calendar.now - days * DAY, ended_at):
                log.info("Deleted %d games that ended over %d days ago", count, days)
        elif not self._warned and (
            count := await self._store.count_older(self._bot.clock.now() + left - days * DAY)
        ):
            self._warned = True
            log.warning(
                "In %d days, %d games will be over %d days old, and their logs and replays will be "
                "deleted. Records stay. To keep them, set KEEP_GAMES_DAYS=forever, or to more days",
                *(-(-left // DAY), count, days),
            )

    async def _copies(self) -> None:
        calendar = self._calendar
        files = await asyncio.to_thread(copies.found, self._bot.database.address)
        subjects = {-1 - zlib.crc32(file.name.encode()): file for file in files}
        for former in calendar.subjects - subjects.keys():
            if former < 0:
                await calendar.cancel(former)
        for subject, file in subjects.items():
            if subject not in calendar.subjects:
                log.warning("%s goes in %d days. To keep it, rename it", file, copies.KEPT_DAYS)
            if await calendar.waited(subject) >= copies.KEPT_DAYS * DAY:
                try:
                    for part in files_of(file):
                        part.unlink(missing_ok=True)
                except OSError as error:
                    log.warning("Could not delete %s: %s", file, error.strerror)

    async def _servers(self) -> None:
        bot, calendar, application = self._bot, self._calendar, self._bot.application_id or 0
        # Discord lists a server that is unavailable too.
        seen = set(self._seen)
        present = seen | {guild.id for guild in bot.guilds}
        await self._store.claim(present, application)
        for guild_id in present & calendar.subjects:
            await calendar.cancel(guild_id)
        self._seen -= seen
        stored, owners = await self._store.servers(), await self._store.applications()
        # An earlier release did not note its application. One that is in most of its servers is it.
        if set(owners.values()) == {application} and 2 * len(stored & present) > len(stored):
            await self._store.claim(stored, application)
        for guild_id, owner in (await self._store.applications()).items():
            if owner == application and self._absent(guild_id):
                if guild_id not in calendar.subjects:
                    log.info("Not in server %s; its data goes in %d days", guild_id, GRACE_DAYS)
                overdue = await calendar.waited(guild_id) >= GRACE_DAYS * DAY
                if overdue and await self._discord_agrees(guild_id):
                    await self._erase(guild_id)

    def _absent(self, guild_id: int) -> bool:
        bot = self._bot
        return not (
            bot.get_guild(guild_id)
            or guild_id in self._seen
            or bot.watchdog.disconnected_since(guild_id)
        )

    async def _discord_agrees(self, guild_id: int) -> bool:
        await self._bot.pacer.turn()
        try:
            await self._bot.http.get_guild(guild_id, with_counts=False)
        except REQUEST_FAILED as error:
            return cause_of(error) in _NOT_THERE
        return False

    async def _erase(self, guild_id: int) -> None:
        bot, store, tournaments = self._bot, self._store, holders.tournaments(self._bot)
        for event in tournaments.events.values():
            if event.guild_id == guild_id:
                await event.act(Cancel())
                tournaments.drop(event)
        for live in bot.tables.in_guild(guild_id):
            await live.act(Stop())
        await store.drop_tables(guild_id, lambda _: self._absent(guild_id))
        # A server that invites the bot back this very minute keeps what is left.
        if not self._absent(guild_id) or bot.tables.in_guild(guild_id):
            return
        async with holders.recorder(bot).lock:
            await bot.overlays.store.delete(lambda overlay: overlay.guild_id == guild_id)
            await bot.servers.delete(guild_id)
        owed = await store.drop_the_rest(guild_id)
        await self._calendar.cancel(guild_id)
        log.info("Erased the data of server %s", guild_id)
        if owed:
            log.warning("Server %s is still owed %d unmutes; invite the bot back", guild_id, owed)
