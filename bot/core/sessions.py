"""The open tables, by id. A channel has at most one, and so has a host."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from bot.core.clock import Clock
from bot.core.load import Load
from bot.core.session import Session, Surroundings
from bot.core.spec import GameSpec
from bot.core.tasks import BackgroundTasks
from bot.store.engines.faults import NotStored
from bot.store.ids import first_id_at
from bot.store.tables import TableRow, TableStore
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
        self._by_id: dict[int, Session[Any]] = {}
        self._by_channel: dict[int | None, Session[Any]] = {}
        self.on_change.add(self._drop_if_ended)

    def __iter__(self) -> Iterator[Session[Any]]:
        return iter(list(self._by_id.values()))

    @property
    def full(self) -> bool:
        return len(self._by_id) >= self._most

    def get(self, table_id: int | None) -> Session[Any] | None:
        return self._by_id.get(table_id or 0)

    def in_channel(self, channel_id: int | None) -> Session[Any] | None:
        return self._by_channel.get(channel_id)

    def in_guild(self, guild_id: int) -> list[Session[Any]]:
        return [session for session in self if session.guild_id == guild_id]

    def hosted_by(self, member_id: int) -> list[Session[Any]]:
        return [each for each in self if each.table.event is None and each.table.host == member_id]

    def in_match(self, member_id: int, *, besides: int | None = None) -> Session[Any] | None:
        """A table where the member has a view of their own, other than the one with this id."""
        matches = (each for each in self if each.spec.personal and each.id != besides)
        return next((m for m in matches if any(p.id == member_id for p in m.table.present)), None)

    async def find(self, table_id: int) -> Session[Any] | None:
        """A table by its id, open or ended."""
        if session := self._by_id.get(table_id):
            return session
        row = await self.store.get(table_id)
        return self._revive(row) if row and row.ended else None

    def require_room(self, spec: GameSpec[Any], channel_id: int | None, host: int) -> None:
        busy = self.in_match(host) if spec.personal else None
        # A table that nobody can see does not keep its host from another.
        own = next((each for each in self.hosted_by(host) if not each.obstacle), None)
        if other := self.in_channel(channel_id) or own or busy:
            raise InTheWay(other)

    async def open(
        self,
        spec: GameSpec[S],
        table: Table[S],
        guild_id: int,
        channel_id: int | None = None,
        table_id: int | None = None,
    ) -> Session[S]:
        """Store a new table. Raises `InTheWay` or `NotStored`."""
        self.require_room(spec, None if table.shares_channel else channel_id, table.host)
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
        if session.channel_id and not session.table.shares_channel:
            self._by_channel[session.channel_id] = session

    def _drop(self, session: Session[Any]) -> None:
        self._by_id.pop(session.id, None)
        if self._by_channel.get(session.channel_id) is session:
            del self._by_channel[session.channel_id]

    def _drop_if_ended(self, session: Session[Any]) -> None:
        if session.table.ending:
            self._drop(session)
