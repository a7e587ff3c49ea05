"""The connection: one lock per database, migrations at start, and one writer.

Writes that wait together are committed together, grouped by statement, so a caller must await one
write before it makes another that depends on it.
"""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import sqlalchemy as sa

from bot.catch_up import CatchUp
from bot.config.address import Address, Postgres
from bot.config.setup_error import SetupError
from bot.store.engines.faults import PATIENCE_SECONDS, NotStored, Unavailable, reason
from bot.store.engines.sqlite import BUSY_WAIT_SECONDS
from bot.store.engines.sqlite_file import SqliteFile

if TYPE_CHECKING:
    from bot.store.engines.lease import Lease

log = logging.getLogger(__name__)

Write = tuple[sa.Executable, Mapping[str, object]]
_START_WITHIN_SECONDS = PATIENCE_SECONDS - BUSY_WAIT_SECONDS


@dataclass(frozen=True)
class _Request:
    writes: Sequence[Write]
    start_by: float
    done: asyncio.Future[None]


class Database:
    def __init__(self, path: Address) -> None:
        self.address = path
        self._lost = asyncio.Event()
        self._backend: SqliteFile | Lease
        if isinstance(path, Postgres):
            # Only now, since its driver is an extra.
            from bot.store.engines import lease

            self._backend = lease.Lease(path, self._lost.set)
        else:
            self._backend = SqliteFile(Path(path), self._lost.set)
        self.struggling = False
        """Whether the last commit was slow, or found the database away."""
        self._open = False
        self._writing = asyncio.Lock()
        self._queue: list[_Request] = []
        self._writer = CatchUp(asyncio.create_task, lambda: self._queue, self._write_waiting)

    @property
    def unconfirmed(self) -> bool:
        """Whether the last write was cut off during its commit.

        It counts as stored, and will be when the database is back, unless this process dies first.
        """
        return self._backend.unconfirmed

    @property
    def is_open(self) -> bool:
        return self._open

    @property
    def queued(self) -> bool:
        """Whether the start has had to wait for another copy of the bot."""
        return self._backend.queued

    @property
    def resting(self) -> bool:
        """Whether a server that sleeps when idle is being left alone."""
        return self._backend.resting

    async def open(self) -> None:
        """Take the lock and migrate. Opening twice is harmless."""
        if self._open:
            return
        try:
            await self._backend.open()
        except Exception:
            await self._backend.close()
            raise
        self._open = True

    async def close(self) -> None:
        await self._writer.settle()
        self._open = False
        await self._backend.close()

    async def lost(self) -> NoReturn:
        """Raises if the database is ever taken over. From then on, it refuses everything."""
        await self._lost.wait()
        raise SetupError(
            f"While this mazehost was cut off from {self.address}, another one used it, or it "
            "was put back to an earlier state. Start the bot again, and run only one."
        )

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        """Raises `Unavailable`, which is a `NotStored`, while the database is away."""
        return await self._backend.read(query)

    async def write(self, *writes: Write, since: float | None = None) -> None:
        """Store all of these or none. `since` is the loop time at which the caller's wait began."""
        loop = asyncio.get_running_loop()
        start_by = (loop.time() if since is None else since) + _START_WITHIN_SECONDS
        request = _Request(writes, start_by, loop.create_future())
        self._queue.append(request)
        self._writer.ask()
        await request.done

    async def flush(self) -> None:
        """Leave no old copy of a deleted row on the disk, if that can be done just now."""
        if isinstance(self._backend, SqliteFile):
            # Before 3.51.3, SQLite can be damaged by a checkpoint beside a write.
            async with self._writing:
                with contextlib.suppress(NotStored):
                    await self._backend.flush()

    async def _write_waiting(self) -> None:
        batch, self._queue = self._queue, []
        async with self._writing:
            await self._commit(batch)

    async def _commit(self, batch: list[_Request]) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        # A busy bot makes writes late too, and refusing those would pause games for no fault.
        if self.struggling:
            _answer([r for r in batch if now > r.start_by], "the database is too slow")
            if not (batch := [r for r in batch if now <= r.start_by]):
                return
        grouped: defaultdict[sa.Executable, list[Mapping[str, object]]] = defaultdict(list)
        for request in batch:
            for statement, values in request.writes:
                grouped[statement].append(values)
        try:
            await self._backend.commit(grouped)
        except Exception as error:
            self.struggling = isinstance(error, Unavailable)
            if self.struggling or len(batch) == 1:
                _answer(batch, reason(error))
            else:
                # One table's bad write must not cost the others theirs.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
        else:
            self.struggling = loop.time() - now > _START_WITHIN_SECONDS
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
