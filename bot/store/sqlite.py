"""A SQLite file, held by a lock file beside it."""

import asyncio
import contextlib
import logging
import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import aiosqlite
import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.exc import OperationalError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.setup_error import SetupError
from bot.store.faults import Unavailable, reason, root
from bot.store.migrating import migrate, revision_of

log = logging.getLogger(__name__)

BUSY_WAIT = 0.5


class SqliteFile:
    unconfirmed = False

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = lock_of(path)
        self._engine = engine_of(path)

    async def open(self) -> None:
        with explained(self._path):
            await self._take_lock()
            await asyncio.to_thread(require_known, self._path)
            async with self._engine.begin() as connection:
                await connection.run_sync(migrate, self._path)

    async def close(self) -> None:
        await self._engine.dispose()
        self._lock.release(force=True)

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        with _outages():
            async with self._engine.connect() as connection:
                return (await connection.execute(query)).all()

    async def commit(self, writes: Mapping[sa.Executable, Sequence[Mapping[str, object]]]) -> None:
        with _outages():
            async with self._engine.begin() as connection:
                for statement, rows in writes.items():
                    await connection.execute(statement, rows)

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


def lock_of(path: Path) -> FileLock:
    # Beside the real file, so that a link to it leads to the same lock.
    return FileLock(f"{os.path.realpath(path)}.lock")


def files_of(path: Path) -> list[Path]:
    return [Path(f"{path}{end}") for end in ("", ".lock", "-wal", "-shm", "-journal")]


def engine_of(path: Path) -> AsyncEngine:
    engine = create_async_engine(
        sa.URL.create("sqlite+aiosqlite", database=str(path)), connect_args={"timeout": BUSY_WAIT}
    )
    sa.event.listen(engine.sync_engine, "connect", _configure)
    return engine


@contextlib.asynccontextmanager
async def looking(path: Path) -> AsyncIterator[AsyncConnection]:
    """A connection for reading, which leaves the file and its folder as they were."""
    engine = create_async_engine(
        "sqlite+aiosqlite://",
        async_creator=lambda: aiosqlite.connect(uri_for_looking(path), uri=True),
        poolclass=sa.NullPool,
    )
    async with engine.connect() as connection:
        yield connection


@contextlib.contextmanager
def local(path: Path) -> Iterator[sa.Connection]:
    """A plain connection to an existing file. It is read-only if a crash left the file a log."""
    engine = sa.create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(uri_for_looking(path), uri=True),
        poolclass=sa.NullPool,
    )
    with engine.connect() as connection:
        yield connection


def uri_for_looking(path: Path) -> str:
    # A connection that may write folds a crash's log into the file. One that may not leaves an
    # empty log behind where there was none.
    path = path.resolve()
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    return f"file:{quote(os.fsencode(path))}?mode={mode}"


def require_known(path: Path) -> None:
    """Refuse a newer file before a connection that writes has changed a byte of it."""
    if path.exists():
        # Not aiosqlite, whose thread outlives a connection that fails to open.
        with local(path) as connection:
            revision_of(connection, path)


def check_whole(path: Path, seconds: float = float("inf")) -> None:
    """Raise sqlite3.DatabaseError if damage is found within this time."""
    stop_at = time.monotonic() + seconds
    with contextlib.closing(sqlite3.connect(uri_for_looking(path), uri=True)) as connection:
        connection.set_progress_handler(lambda: time.monotonic() > stop_at, 10_000)
        try:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                return
            raise
    if verdict != "ok":
        raise sqlite3.DatabaseError("database disk image is malformed")


def damaged(error: BaseException) -> bool:
    # Its subclasses are for locks, rights, disks and constraints.
    return type(root(error)) is sqlite3.DatabaseError


@contextlib.contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        advice = (
            "If DATABASE_URL names the right file, put a backup in its place with: "
            "mazehost restore FILE --replace"
            if damaged(error)
            else "Set DATABASE_URL=sqlite:///PATH to a file that the bot may write."
        )
        raise SetupError(f"Cannot open the database {path}: {reason(error)}. {advice}") from error


@contextlib.contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        raise Unavailable(reason(error)) from error


def _configure(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA synchronous=FULL")
    # Only some builds do this unasked. Without it, an erased member stays in the free pages.
    cursor.execute("PRAGMA secure_delete=ON")
    cursor.close()
