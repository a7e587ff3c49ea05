"""Deletes old games, old copies of the database, and the data of servers that have removed the bot.

Deleting late does little harm and deleting wrongly cannot be undone, so every doubt means waiting.
"""

import asyncio
import logging
import zlib
from functools import partial
from typing import Protocol

from sqlalchemy.exc import SQLAlchemyError

from bot.core.core import Core
from bot.services.privacy.rest import rest
from bot.services.records.reading import ended_at
from bot.services.records.recorder import Recorder
from bot.services.tournaments.tournaments import Tournaments
from bot.store.engines import copies
from bot.store.engines.faults import NotStored
from bot.store.engines.sqlite import files_of
from bot.store.overlays import OverlayStore
from bot.store.privacy.calendar import Calendar
from bot.store.privacy.deleting import DeletingStore
from games.magic_maze.daily import DAY, day_of
from games.table.actions import Lapse, Stop
from games.tournament.actions import Cancel

log = logging.getLogger(__name__)

GRACE_DAYS = 30
"""After the bot is removed from a server, and at most before a new KEEP_GAMES_DAYS takes effect."""
_SOON_MS, _EVERY_MS = 5 * 60_000, 6 * 60 * 60_000
_FIRST_SERVER = 2**22
"""The calendar's subjects are servers' ids, below those the days that games are kept, and below
zero the bot's own copies of the database."""


class Servers(Protocol):
    """What Discord says of the bot's servers."""

    def listed(self) -> tuple[int, set[int]] | None:
        """The bot's application and the servers that it is in. None until they are known."""

    def may_be_in(self, guild_id: int) -> bool: ...

    async def confirms_absence(self, guild_id: int) -> bool: ...


class Sweeper:
    def __init__(
        self,
        core: Core,
        recorder: Recorder,
        tournaments: Tournaments,
        overlays: OverlayStore,
        servers: Servers,
        keep_days: int | None,
    ) -> None:
        self._core, self._recorder, self._tournaments = core, recorder, tournaments
        self._overlays, self._discord, self._keep_days = overlays, servers, keep_days
        self._store = DeletingStore(core.database, partial(rest, core.load))
        self._calendar = Calendar(core.database)
        self._timer: asyncio.TimerHandle | None = None
        self._seen: set[int] = set()
        """Servers that the bot has been in since the last sweep, however briefly."""
        self._soon = self._sweeping = self._warned = False

    def note_server(self, guild_id: int) -> None:
        """The bot has joined it, or left it."""
        self._seen.add(guild_id)
        self.sweep_soon()

    def note_time(self, stamp: int) -> None:
        self._calendar.hear(stamp)
        if self._calendar.wants_the_date:
            # A bot that only runs on game nights may be off before its next sweep.
            self.sweep_soon()

    def sweep_soon(self) -> None:
        if not self._soon:
            self._soon = True
            self._plan(_SOON_MS)

    def _plan(self, delay: int) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._core.tasks.later(delay, self._sweep)

    async def _sweep(self) -> None:
        self._soon = False
        if self._sweeping or self._discord.listed() is None:
            return self.sweep_soon()
        self._sweeping = True
        self._plan(_EVERY_MS)
        try:
            await self._calendar.advance()
            await self._core.dailies.expire(day_of(self._calendar.now) - 1)
            await self._core.shelf.expire(day_of(self._calendar.now) - 1)
            await self._core.keys.delete(lambda key: key.lapsed(self._calendar.now))
            await self._servers()
            await self._games()
            await self._copies()
        except (NotStored, SQLAlchemyError) as error:
            log.warning("Old data is waiting for the database: %s", getattr(error, "orig", error))
            self.sweep_soon()
        finally:
            self._sweeping = False
        return None

    async def _games(self) -> None:
        calendar, days = self._calendar, self._keep_days
        for former in calendar.subjects - {days}:
            if 0 < former < _FIRST_SERVER:
                await calendar.cancel(former)
        if days is None:
            return
        left = min(days, GRACE_DAYS) * DAY - await calendar.waited(days)
        if left <= 0:
            for session in self._core.sessions:
                if session.table.put_away and session.table.touched_at < calendar.now - days * DAY:
                    await session.act(Lapse())
            if count := await self._store.prune(calendar.now - days * DAY, ended_at):
                log.info("Deleted %d games that ended over %d days ago", count, days)
        elif not self._warned and (
            count := await self._store.count_older(self._core.clock.now() + left - days * DAY)
        ):
            self._warned = True
            log.warning(
                "In %d days, %d games will be over %d days old, and their logs and replays will be "
                "deleted. Records stay. To keep them, set KEEP_GAMES_DAYS=forever, or to more days",
                *(-(-left // DAY), count, days),
            )

    async def _copies(self) -> None:
        calendar = self._calendar
        files = await asyncio.to_thread(copies.found, self._core.database.address)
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
        if (listed := self._discord.listed()) is None:
            return
        calendar, application, seen = self._calendar, listed[0], set(self._seen)
        present = seen | listed[1]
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
                if overdue and await self._discord.confirms_absence(guild_id):
                    await self._erase(guild_id)

    def _absent(self, guild_id: int) -> bool:
        return not (guild_id in self._seen or self._discord.may_be_in(guild_id))

    async def _erase(self, guild_id: int) -> None:
        core, store, tournaments = self._core, self._store, self._tournaments
        for event in tournaments.events.values():
            if event.guild_id == guild_id:
                await event.act(Cancel())
                tournaments.drop(event)
        for session in core.sessions.in_guild(guild_id):
            await session.act(Stop())
        await store.drop_tables(guild_id, lambda _: self._absent(guild_id))
        # A server that invites the bot back this very minute keeps what is left.
        if not self._absent(guild_id) or core.sessions.in_guild(guild_id):
            return
        async with self._recorder.lock:
            await self._overlays.delete(lambda overlay: overlay.guild_id == guild_id)
            await core.keys.delete(lambda key: key.guild_id == guild_id)
            await core.servers.delete(guild_id)
        owed = await store.drop_the_rest(guild_id)
        await self._calendar.cancel(guild_id)
        log.info("Erased the data of server %s", guild_id)
        if owed:
            log.warning("Server %s is still owed %d unmutes; invite the bot back", guild_id, owed)
