"""The open tables, by id. A channel shows at most one, and a host has one that is not put away."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import Any

from bot.core.clock import Clock
from bot.core.load import Load
from bot.core.session import Session, Surroundings
from bot.core.spec import GameSpec
from bot.core.tasks import BackgroundTasks
from bot.store.engines.faults import NotStored
from bot.store.ids import first_id_at
from bot.store.tables import TableRow, TableStore
from games.table.actions import Actor, BringBack
from games.table.refusals import Refusal
from games.table.state import S, Table

log = logging.getLogger(__name__)


class InTheWay(Exception):
    """A new table would share its channel, its host or a racer with this one."""

    def __init__(self, session: Session[Any]) -> None:
        self.session = session


class Sessions(Surroundings):
    def __init__(
        self,
        clock: Clock,
        tasks: BackgroundTasks,
        load: Load,
        store: TableStore,
        specs: Iterable[GameSpec[Any]],
        most: int,
    ) -> None:
        super().__init__(clock, tasks, load, store)
        self.specs = {spec.name: spec for spec in specs}
        self.restored = False
        self._most = most
        self._last_id = 0
        self._moving: set[int] = set()
        self._by_id: dict[int, Session[Any]] = {}
        self._by_channel: dict[int | None, Session[Any]] = {}
        self.on_change.add(self._follow)

    def __iter__(self) -> Iterator[Session[Any]]:
        return iter(list(self._by_id.values()))

    @property
    def out(self) -> list[Session[Any]]:
        """Those that are not put away."""
        return [each for each in self._by_id.values() if not each.table.put_away]

    @property
    def full(self) -> bool:
        return len(self._by_id) >= self._most and len(self.out) >= self._most

    def get(self, table_id: int | None) -> Session[Any] | None:
        return self._by_id.get(table_id or 0)

    def in_channel(self, channel_id: int | None) -> Session[Any] | None:
        return self._by_channel.get(channel_id)

    def in_guild(self, guild_id: int) -> list[Session[Any]]:
        return [session for session in self if session.guild_id == guild_id]

    def hosted_by(self, member_id: int) -> list[Session[Any]]:
        return [s for s in self.out if s.table.event is None and s.table.host == member_id]

    def put_away_by(self, member_id: int) -> list[Session[Any]]:
        """Where they have a seat, the latest played first."""
        theirs = (s for s in self if s.table.put_away and s.table.seats_of(member_id))
        return sorted(theirs, key=lambda each: -each.table.touched_at)

    def in_match(self, member_id: int, *, besides: int | None = None) -> Session[Any] | None:
        """A table where the member has a view of their own, other than the one with this id."""
        matches = (each for each in self.out if each.spec.personal and each.id != besides)
        return next((m for m in matches if any(p.id == member_id for p in m.table.present)), None)

    async def find(self, table_id: int) -> Session[Any] | None:
        """A table by its id, open or ended."""
        if session := self._by_id.get(table_id):
            return session
        row = await self.store.get(table_id)
        return self._revive(row) if row and row.ended else None

    def in_the_way(
        self, spec: GameSpec[Any], channel_id: int | None, host: int
    ) -> list[Session[Any]]:
        busy = self.in_match(host) if spec.personal else None
        # A table that nobody can see does not keep its host from another.
        own = (each for each in self.hosted_by(host) if not each.obstacle)
        return list(dict.fromkeys(filter(None, (self.in_channel(channel_id), *own, busy))))

    def _require_room(self, spec: GameSpec[Any], channel_id: int | None, host: int) -> None:
        if others := self.in_the_way(spec, channel_id, host):
            raise InTheWay(others[0])

    async def open(
        self,
        spec: GameSpec[S],
        table: Table[S],
        guild_id: int,
        channel_id: int | None = None,
        table_id: int | None = None,
    ) -> Session[S]:
        """Store a new table. Raises `InTheWay` or `NotStored`."""
        shares = table.shares_channel or spec.is_private(table.game)
        self._require_room(spec, None if shares else channel_id, table.host)
        state = spec.codec.write_state(table)
        row = TableRow(table_id or self._new_id(), spec.name, guild_id, channel_id or 0, state)
        session = Session(self, spec, row)
        # Listed before the write, so that two members cannot both take the channel.
        self._add(session)
        async with session.lock:
            try:
                await self.store.create(row, spec.codec.write_entry(None, None, table))
            except NotStored:
                self._drop(session)
                raise
        session.set_timer()
        self.on_change.tell(session)
        return session

    async def bring_back(self, session: Session[Any], channel_id: int, by: Actor) -> StrEnum | None:
        """Into this channel, or say why not. Raises `InTheWay` or `NotStored`."""
        if session.id in self._moving or not session.table.put_away:
            return Refusal.NOT_PUT_AWAY
        self._require_room(session.spec, None if session.private else channel_id, by.id)
        self._moving.add(session.id)
        # Listed before the write, as a new table is.
        if not session.private:
            self._by_channel[channel_id] = session
        try:
            if channel_id != session.channel_id:
                await self.store.move(session.id, channel_id)
                session.channel_id = channel_id
            session.obstacle = None
            return await session.act(BringBack(), by)
        finally:
            self._moving.discard(session.id)
            if session.table.put_away and self._by_channel.get(channel_id) is session:
                del self._by_channel[channel_id]

    async def restore(self, alive_at: int) -> None:
        """Bring back the stored tables, with those that were running paused where they stood."""
        revived = list(filter(None, map(self._revive, await self.store.unfinished())))
        for session in revived:
            if not session.table.ending:
                self._add(session)
                session.hold(alive_at)
        await self.make_good()
        # A table left running would be charged the whole downtime.
        while any(session.table.ticking for session in self):
            log.warning("Waiting for the database, to pause the games that were running")
            await asyncio.sleep(1)
            await self.make_good()
        for session in self:
            session.set_timer()
            self.on_change.tell(session)
        self.restored = True
        for session in revived:
            if session.loaded.unshown:
                session.redraw()

    async def interrupt(self, at: int, where: Callable[[Session[Any]], bool] = bool) -> None:
        """Pause running tables as of a moment that may be past."""
        for session in self:
            if session.table.ticking and where(session):
                session.hold(at)
        await self.make_good()

    async def make_good(self) -> None:
        await asyncio.gather(*(session.make_good() for session in self if session.held))

    def _new_id(self) -> int:
        self._last_id = max(self._last_id + 1, first_id_at(self.clock.now()))
        return self._last_id

    def _revive(self, row: TableRow) -> Session[Any] | None:
        try:
            return Session(self, self.specs[row.game], row)
        except (KeyError, ValueError):
            log.exception("Table %s cannot be read. It stays stored; its channel is free", row.id)
            return None

    def _add(self, session: Session[Any]) -> None:
        self._by_id[session.id] = session
        if session.channel_id and session.on_show and not session.table.shares_channel:
            self._by_channel[session.channel_id] = session

    def _drop(self, session: Session[Any]) -> None:
        self._by_id.pop(session.id, None)
        self._free_channel(session)

    def _free_channel(self, session: Session[Any]) -> None:
        if self._by_channel.get(session.channel_id) is session:
            del self._by_channel[session.channel_id]

    def _follow(self, session: Session[Any]) -> None:
        if session.table.ending:
            self._drop(session)
        elif not (session.on_show or session.id in self._moving):
            self._free_channel(session)
