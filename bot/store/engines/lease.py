"""Holding a PostgreSQL database through restarts and cut connections.

Writes go only through the connection that has the advisory lock, so none can outlive it. Each
commit also moves a stamp on by one. After a cut, the stamp tells whether the last commit landed,
and whether another copy has used the database meanwhile.
"""

import asyncio
import contextlib
import logging
import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.address import Postgres
from bot.store import schema
from bot.store.engines import postgres
from bot.store.engines.faults import PATIENCE_SECONDS, Unavailable, reason
from bot.store.engines.migrating import migrate
from bot.store.engines.postgres import (
    CONNECTING_SECONDS,
    FAILED,
    LOCK_HOLDER,
    TRY_LOCK,
    Link,
    outage,
)

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 1.0
REST_AFTER_SECONDS = 60.0
"""Seconds with no read or write. A running game writes every second, so nobody is muted by then."""
START_PATIENCE_SECONDS = 30.0
READ_PATIENCE_SECONDS = 5.0
_RECONNECT_WAIT_SECONDS = 0.5
_RIGHT_OF_WAY_SECONDS = 5.0
"""After a restart, the copy that was running has this long to take its lock again."""

Writes = Mapping[sa.Executable, Sequence[Mapping[str, object]]]

_ROW, _VALUE = schema.process.c.id == 2, schema.process.c.alive_at
_STAMP = sa.select(_VALUE).where(_ROW)
_ADVANCE = schema.process.update().where(_ROW, sa.bindparam("stamp") == _VALUE)
_ADVANCE = _ADVANCE.values(alive_at=_VALUE + 1)
# By default the server would keep a vanished machine's lock for two hours.
_SESSION = sa.text(
    "SELECT pg_backend_pid(), set_config('tcp_keepalives_idle', '10', false), "
    "set_config('tcp_keepalives_interval', '5', false), "
    "set_config('tcp_keepalives_count', '3', false), "
    "set_config('tcp_user_timeout', '25000', false)"
)
# A pooler answers the keepalives itself, so there only our silence shows that we have vanished.
# Servers before 14 have no such setting.
_SILENCE = (
    "SELECT set_config(name, '{}', false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)
_BUSY_PING, _LAST_PING = _SILENCE.format("25s"), _SILENCE.format("10min")
_END_SESSION = sa.text(f"SELECT pg_terminate_backend(pid) FROM ({LOCK_HOLDER}) h WHERE pid = :pid")


class Lease:
    def __init__(self, address: Postgres, on_lost: Callable[[], None]) -> None:
        self._address = address
        self._on_lost = on_lost
        self._writer = Link(address)
        self._readers = Link(address, pool_size=3, max_overflow=0, isolation_level="AUTOCOMMIT")
        self._held: AsyncConnection | None = None
        self._turn = asyncio.Lock()
        self._pid = self._stamp = 0
        self._in_doubt: Writes | None = None
        self._trouble = "the database is closed"
        self._wanted = False
        self._used_at = 0.0
        self.queued = False
        self.resting = False
        """Nothing is sent, so that a server that sleeps when idle can."""
        self._regaining: asyncio.Task[None] | None = None
        self._beat: asyncio.Task[None] | None = None

    @property
    def unconfirmed(self) -> bool:
        return self._in_doubt is not None

    async def open(self) -> None:
        with postgres.explained(self._address):
            connection = await self._wait_for_lock()
            stamp = random.SystemRandom().getrandbits(62)
            try:
                await connection.run_sync(migrate, self._address)
                await connection.execute(schema.process.delete().where(_ROW))
                await connection.execute(schema.process.insert().values(id=2, alive_at=stamp))
                await connection.commit()
            except BaseException:
                await postgres.hang_up(self._writer, connection)
                raise
        self._held, self._stamp, self._wanted = connection, stamp, True
        self._used_at = asyncio.get_running_loop().time()
        self._beat = asyncio.create_task(self._keep())

    async def close(self) -> None:
        if self.unconfirmed:
            with contextlib.suppress(Unavailable):
                await self._ready()
        if self.unconfirmed:
            log.warning("The last write before the database went away may not have been stored")
        self._wanted, self._trouble, self._in_doubt = False, "the database is closed", None
        for task in filter(None, (self._beat, self._regaining)):
            task.cancel()
            await asyncio.wait([task], timeout=_RECONNECT_WAIT_SECONDS)
        if connection := self._held:
            self._held = None
            await postgres.hang_up(self._writer, connection)
        self._writer.cut()
        self._readers.cut()
        await self._readers.engine.dispose()

    async def read(self, query: sa.Executable, *, again: bool = True) -> Sequence[Any]:
        async with self._turn if self.resting else contextlib.nullcontext():
            await self._wake()
        await self._ready()
        reader = None
        try:
            async with (
                self._readers.limit(READ_PATIENCE_SECONDS),
                self._readers.engine.connect() as reader,
            ):
                return (await reader.execute(query)).all()
        except FAILED as error:
            if again and getattr(error, "connection_invalidated", False):
                return await self.read(query, again=False)
            if reader is None or outage(error):
                raise Unavailable(reason(error)) from error
            raise

    async def commit(self, writes: Writes, *, again: bool = True) -> None:
        async with self._turn:
            # A health check must not keep the server awake.
            if not all(each.get_execution_options().get("probe") for each in writes):
                await self._wake()
            connection, executed = await self._ready(), False
            try:
                await self._execute(connection, writes)
                executed = True
                await self._confirm(connection)
                return
            except Exception as error:
                if not outage(error):
                    await self._roll_back(connection)
                    raise
                if executed:
                    # It may have landed, so it cannot be refused. `_regain` sees that it does.
                    self._in_doubt = writes
                await self._let_go(connection, error)
                if executed:
                    return
                if not again or isinstance(error, TimeoutError):
                    raise Unavailable(self._trouble) from error
        # The server may have restarted since the connection was last used.
        await self.commit(writes, again=False)

    async def _execute(self, connection: AsyncConnection, writes: Writes) -> None:
        async with self._writer.limit(PATIENCE_SECONDS):
            if not (await connection.execute(_ADVANCE, {"stamp": self._stamp})).rowcount:
                raise ConnectionError("something else has written to it")
        for statement, rows in writes.items():
            async with self._writer.limit(PATIENCE_SECONDS):
                await connection.execute(statement, rows)

    async def _confirm(self, connection: AsyncConnection) -> None:
        async with self._writer.limit(PATIENCE_SECONDS):
            await connection.commit()
        self._stamp += 1

    async def _roll_back(self, connection: AsyncConnection) -> None:
        try:
            async with self._writer.limit(PATIENCE_SECONDS):
                await connection.rollback()
        except FAILED as error:
            await self._let_go(connection, error)

    async def _let_go(self, connection: AsyncConnection, error: Exception) -> None:
        if self._held is connection:
            level = logging.INFO if self.resting else logging.WARNING
            log.log(level, "Lost the database %s: %s", self._address, reason(error))
        self._held, self._trouble = None, reason(error)
        self._writer.cut()
        await postgres.hang_up(self._writer, connection)

    async def _wake(self) -> None:
        """After a rest the connections may be gone, and the server may take seconds to start."""
        self._used_at = asyncio.get_running_loop().time()
        if self.resting:
            if self._held:
                await self._ping(self._held, _BUSY_PING)
            with contextlib.suppress(Unavailable):
                await self._ready(CONNECTING_SECONDS)
            self.resting = False

    async def _ready(self, patience: float = _RECONNECT_WAIT_SECONDS) -> AsyncConnection:
        if self._held is None and self._wanted:
            if self._regaining is None or self._regaining.done():
                self._regaining = asyncio.create_task(self._regain())
            await asyncio.wait([self._regaining], timeout=patience)
        if self._held is None:
            raise Unavailable(self._trouble)
        return self._held

    async def _keep(self) -> None:
        """Notice a cut between writes, since the lock went with it."""
        while self._wanted:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self.resting:
                continue
            with contextlib.suppress(Unavailable):
                connection = await self._ready()
                async with self._turn:
                    if connection is self._held:
                        idle = asyncio.get_running_loop().time() - self._used_at
                        self.resting = idle >= REST_AFTER_SECONDS
                        await self._ping(connection, _LAST_PING if self.resting else _BUSY_PING)

    async def _ping(self, connection: AsyncConnection, query: str) -> None:
        try:
            async with self._writer.limit(PATIENCE_SECONDS):
                raw: Any = (await connection.get_raw_connection()).driver_connection
                # A pooler gives out process ids of its own.
                await raw.execute("SELECT 1" if raw.get_server_pid() == self._pid else query)
        except Exception as error:
            await self._let_go(connection, error)

    async def _regain(self) -> None:
        connection = None
        try:
            async with self._writer.limit(CONNECTING_SECONDS):
                connection = await self._writer.engine.connect()
                stamp = await self._lock_again(connection)
            if not self._is_ours(stamp):
                log.error("Another mazehost has used %s; this one must restart", self._address)
                self._wanted = False
                self._on_lost()
                raise ConnectionError("another mazehost has taken it over")
            if stamp == self._stamp and self._in_doubt is not None:
                await self._execute(connection, self._in_doubt)
                await self._confirm(connection)
            else:
                self._stamp = stamp
        except Exception as error:
            self._trouble = reason(error)
            if connection:
                await postgres.hang_up(self._writer, connection)
        else:
            self._held, self._in_doubt = connection, None
            level = logging.INFO if self.resting else logging.WARNING
            log.log(level, "The database %s is back", self._address)

    async def _lock_again(self, connection: AsyncConnection) -> int:
        """Gives the stamp as soon as it is another's, or else once the lock is ours."""
        while True:
            locked = await self._try_lock(connection)
            stamp = await connection.scalar(_STAMP) or 0
            if locked or not self._is_ours(stamp):
                await connection.rollback()
                return stamp
            # The server may not have noticed that our old connection is gone.
            await connection.execute(_END_SESSION, {"pid": self._pid})
            await connection.rollback()
            await asyncio.sleep(0.05)

    def _is_ours(self, stamp: int) -> bool:
        return stamp in (self._stamp, self._stamp + self.unconfirmed)

    async def _try_lock(self, connection: AsyncConnection) -> bool:
        if locked := bool(await connection.scalar(TRY_LOCK)):
            self._pid = await connection.scalar(_SESSION)
        await connection.commit()
        return locked

    async def _wait_for_lock(self) -> AsyncConnection:
        loop, link = asyncio.get_running_loop(), self._writer
        give_up_at, connection, warned = loop.time() + START_PATIENCE_SECONDS, None, False
        while True:
            try:
                if connection is None:
                    async with link.limit(CONNECTING_SECONDS):
                        connection = await link.engine.connect()
                        await link.require_fit(connection)
                    await asyncio.sleep(_RIGHT_OF_WAY_SECONDS if self.queued else 0)
                async with link.limit(CONNECTING_SECONDS):
                    if await self._try_lock(connection):
                        return connection
                if not self.queued:
                    log.warning(
                        "Another mazehost is using %s; waiting for it to stop", self._address
                    )
                self.queued = True
            except BaseException as error:
                link.cut()
                if connection:
                    await postgres.hang_up(link, connection)
                if not postgres.starting(error) or (not self.queued and loop.time() > give_up_at):
                    raise
                if not warned:
                    log.warning("Waiting for the database %s: %s", self._address, reason(error))
                connection, warned = None, True
            await asyncio.sleep(0.5)
