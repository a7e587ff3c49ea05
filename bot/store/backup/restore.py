"""Loading a backup into either kind of database: all of it or none, and nothing is thrown away."""

import asyncio
import contextlib
import shutil
import sqlite3
import tempfile
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from filelock import Timeout
from sqlalchemy.exc import SQLAlchemyError

from bot.config.address import Address, Postgres
from bot.config.setup_error import SetupError
from bot.store import schema
from bot.store.backup import backup, seal
from bot.store.backup.checkup import Checkup, contents
from bot.store.backup.decisions import Carried, carry
from bot.store.engines import sqlite
from bot.store.engines.copies import unused_name
from bot.store.engines.faults import reason
from bot.store.engines.migrating import migrate

_BOOKKEEPING = (schema.process, schema.commands, schema.memberships, schema.dates, schema.identity)
"""Rows in these do not make a database one that is in use."""


@dataclass(frozen=True)
class Restored:
    now: Checkup
    kept: Path | None
    """Where what was replaced went."""
    carried: Carried


async def restore(address: Address, file: Path, *, replace: bool = False) -> Restored:
    with tempfile.TemporaryDirectory(prefix="mazehost-restore-") as folder:
        staged = Path(folder) / "staged.db"
        await asyncio.to_thread(_stage, file, staged)
        if isinstance(address, Postgres):
            return await _into_server(address, staged, replace)
        with sqlite.explained(address), _held(address):
            return await _into_file(address, staged, replace)


def _stage(file: Path, staged: Path) -> None:
    """Check a copy of the backup and bring it up to date. The backup itself never changes."""
    try:
        if not file.is_file():
            raise SetupError(f"There is no file named {file}.")
        if not (size := file.stat().st_size):
            raise SetupError(f"{file} is empty, so it is no backup.")
        with (
            contextlib.closing(sqlite3.connect(sqlite.uri_for_looking(file), uri=True)) as source,
            contextlib.closing(sqlite3.connect(staged)) as copy,
        ):
            source.execute("PRAGMA schema_version")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            # SQLite takes what is missing of a last page for zeros.
            if size % copy.execute("PRAGMA page_size").fetchone()[0]:
                raise sqlite3.DatabaseError("its length is wrong")
        if seal.broken(file):
            raise sqlite3.DatabaseError("its checksum is wrong")
        sqlite.check_whole(staged)
        with sqlite.local(staged) as connection:
            if contents(connection, file).new:
                raise SetupError(f"{file} is a SQLite file, but not one of mazehost's.")
            migrate(connection, file)
            for table in schema.metadata.sorted_tables:
                # So that what cannot be read is found now, and blamed on the right file.
                deque(backup.pages(connection, table), maxlen=0)
            connection.commit()
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise SetupError(
                f"{file} is not a mazehost backup. If it is compressed, unpack it first."
            ) from error
        fault = "is damaged or cut short" if sqlite.damaged(error) else "cannot be read"
        raise SetupError(f"{file} {fault}: {reason(error)}. Nothing was changed.") from error


async def _into_server(address: Postgres, staged: Path, replace: bool) -> Restored:
    from bot.store.engines import postgres

    async with postgres.connected(address) as (link, connection):
        async with link.limit(postgres.CONNECTING_SECONDS):
            await link.require_fit(connection)
            if not await connection.scalar(postgres.TRY_LOCK):
                raise _in_use(address)
        restored = await connection.run_sync(_load, address, staged, replace)
        await connection.commit()
        return restored


async def _into_file(path: Path, staged: Path, replace: bool) -> Restored:
    if await asyncio.to_thread(_is_damaged, path):
        return await asyncio.to_thread(_swap, path, staged, replace)
    await asyncio.to_thread(sqlite.require_known, path)
    sqlite.make_private(path)
    engine = sqlite.engine_of(path)
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(_load, path, staged, replace)
    finally:
        await engine.dispose()


def _load(target: sa.Connection, address: Address, staged: Path, replace: bool) -> Restored:
    migrate(target, address)
    tables, kept = schema.metadata.sorted_tables, None
    if any(target.execute(t.select().limit(1)).first() for t in tables if t not in _BOOKKEEPING):
        if not replace:
            raise SetupError(
                f"{address} already holds data. To put the backup in its place, add --replace; "
                "what it holds now will be saved to a file first."
            )
        backup.write(target, address, kept := unused_name(address, "replaced"))
    with sqlite.local(staged) as source:
        carried = _prepare(target, source)
        for table in reversed(tables):
            target.execute(table.delete())
        for table in tables:
            for rows in backup.pages(source, table):
                target.execute(table.insert(), rows)
    return Restored(contents(target, address), kept, carried)


def _prepare(live: sa.Connection, source: sa.Connection) -> Carried:
    carried = carry(live, source)
    # Discord may have been given other commands since.
    source.execute(schema.commands.delete())
    # A wait before a deletion may have been called off since, so each begins again.
    source.execute(schema.dates.delete())
    source.commit()
    return carried


def _is_damaged(path: Path) -> bool:
    try:
        if path.exists():
            sqlite.check_whole(path)
    except sqlite3.Error as error:
        if not sqlite.damaged(error):
            raise
        return True
    return False


def _swap(path: Path, staged: Path, replace: bool) -> Restored:
    """Nothing can be written into a damaged file, so it is moved aside."""
    if not replace:
        raise SetupError(
            f"{path} is damaged, or is no database. To put the backup in its place, add "
            "--replace; it will be kept under another name."
        )
    path = path.resolve()
    sqlite.make_private(path)
    with sqlite.local(path) as wreck, sqlite.local(staged) as source:
        carried = _prepare(wreck, source)
        now = contents(source, path)
    kept = unused_name(path, "damaged")
    with backup.drafted(path) as draft:
        shutil.copyfile(staged, draft)
        for end in ("-wal", "-shm", "-journal", ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{path}{end}").rename(f"{kept}{end}")
    return Restored(now, kept, carried)


@contextlib.contextmanager
def _held(path: Path) -> Iterator[None]:
    lock = sqlite.lock_of(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise _in_use(path) from None
    try:
        if sqlite.is_open_elsewhere(path):
            raise _in_use(path)
        yield
    finally:
        lock.release()


def _in_use(address: Address) -> SetupError:
    return SetupError(f"A bot, or another program, is using {address}. Stop it, then restore.")
