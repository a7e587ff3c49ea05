"""The connection: one lock per database, migrations at start, and one writer.

Writes that wait together are committed together, grouped by statement, so a caller must await one
write before it makes another that depends on it.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import create_async_engine

from bot.settings import SetupError
from bot.store.address import Address

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds within which a write is either stored or refused."""
_BUSY_WAIT = 0.5

Write = tuple[sa.Executable, Mapping[str, object]]


class NotStored(Exception):
    """The database did not take a write, and nothing changed."""


@dataclass(frozen=True)
class _Request:
    writes: Sequence[Write]
    start_by: float
    done: asyncio.Future[None]


class Database:
    def __init__(self, path: Address) -> None:
        if not isinstance(path, Path):
            raise SetupError("PostgreSQL is not supported yet.")
        self._path = path
        self._lock = FileLock(f"{path}.lock")
        self._engine = create_async_engine(
            sa.URL.create("sqlite+aiosqlite", database=str(path)),
            connect_args={"timeout": _BUSY_WAIT},
        )
        sa.event.listen(self._engine.sync_engine, "connect", _configure)
        self._queue: list[_Request] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Take the lock and migrate. Opening twice is harmless."""
        if self._lock.is_locked:
            return
        try:
            await self._take_lock()
            async with self._engine.begin() as connection:
                await connection.run_sync(_migrate)
        except CommandError as error:
            raise SetupError(
                f"The database {self._path} was written by a newer mazehost ({error}). "
                "It is untouched; upgrade mazehost to use it."
            ) from error
        except (OSError, SQLAlchemyError) as error:
            raise SetupError(
                f"Cannot open the database {self._path}: {getattr(error, 'orig', error)}. "
                "Set DATABASE_URL=sqlite:///PATH to a file that the bot may write."
            ) from error

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])
        await self._engine.dispose()
        self._lock.release(force=True)

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()

    async def write(self, *writes: Write, since: float | None = None) -> None:
        """Store all of these or none. `since` is the loop time at which the caller's wait began."""
        loop = asyncio.get_running_loop()
        start_by = (loop.time() if since is None else since) + PATIENCE - _BUSY_WAIT
        request = _Request(writes, start_by, loop.create_future())
        self._queue.append(request)
        if self._writer is None:
            self._writer = asyncio.create_task(self._drain())
        await request.done

    async def _take_lock(self) -> None:
        warned = False
        while True:
            try:
                self._lock.acquire(blocking=False)
                return
            except Timeout:
                if not warned:
                    log.warning("Another mazehost is using %s; waiting for it to stop", self._path)
                    warned = True
                await asyncio.sleep(0.5)

    async def _drain(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                now = asyncio.get_running_loop().time()
                _answer([r for r in batch if now > r.start_by], "the database is too slow")
                if timely := [r for r in batch if now <= r.start_by]:
                    await self._commit(timely)
        finally:
            self._writer = None

    async def _commit(self, batch: list[_Request]) -> None:
        grouped: defaultdict[sa.Executable, list[Mapping[str, object]]] = defaultdict(list)
        for request in batch:
            for statement, values in request.writes:
                grouped[statement].append(values)
        try:
            async with self._engine.begin() as connection:
                for statement, rows in grouped.items():
                    await connection.execute(statement, rows)
        except Exception as error:
            if isinstance(error, IntegrityError) and len(batch) > 1:
                # One table's bad write must not cost the others theirs.
                for request in batch:
                    await self._commit([request])
            else:
                _answer(batch, str(getattr(error, "orig", error)))
        else:
            _answer(batch, None)


def _answer(batch: list[_Request], failure: str | None) -> None:
    if batch and failure:
        log.warning("%d writes were refused: %s", len(batch), failure)
    for request in batch:
        if request.done.cancelled():
            continue
        if failure:
            request.done.set_exception(NotStored(failure))
        else:
            request.done.set_result(None)


def _configure(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA synchronous=FULL")
    cursor.close()


def _migrate(connection: sa.Connection) -> None:
    # The driver's own transactions leave out schema changes.
    connection.exec_driver_sql("BEGIN")
    config = Config(attributes={"connection": connection})
    scripts = str(files("bot.store.migrations") / "env.py")
    config.set_main_option("script_location", str(Path(scripts).parent).replace("%", "%%"))
    command.upgrade(config, "head")
