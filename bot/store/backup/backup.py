"""A backup is a SQLite file that holds one moment of a database, of either kind."""

import asyncio
import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator, Set
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from bot.config.address import Address, Postgres
from bot.config.setup_error import SetupError
from bot.store import identity, schema
from bot.store.backup.checkup import Checkup, contents
from bot.store.backup.seal import seal
from bot.store.engines import sqlite
from bot.store.engines.faults import reason, root
from bot.store.engines.migrating import migrate

_ROWS_AT_ONCE = 500


async def back_up(address: Address, file: Path, *, overwrite: bool = False) -> Checkup:
    """Takes no lock, and does not hold up a bot that is running."""
    await asyncio.to_thread(_require_room, address, file, overwrite)
    former = await asyncio.to_thread(_marks_in, file)
    if isinstance(address, Postgres):
        from bot.store.engines import postgres

        async with postgres.connected(address) as (_, connection):
            await connection.execution_options(isolation_level="REPEATABLE READ")
            return await connection.run_sync(write, address, file, former)
    with sqlite.explained(address):
        await asyncio.to_thread(sqlite.check_whole, address)
        async with sqlite.looking(address) as connection:
            # The driver starts no transaction for reads, and each would see a different moment.
            await connection.exec_driver_sql("BEGIN")
            return await connection.run_sync(write, address, file, former)


def write(
    source: sa.Connection, name: object, file: Path, former: Set[int] = frozenset()
) -> Checkup:
    """Put what this transaction sees in a file, which appears whole or not at all.

    `former` has the marks of the backup that is there now.
    """
    found = contents(source, name)
    if found.revision is None:
        raise SetupError(f"{name} holds nothing to back up. Is it the right DATABASE_URL?")
    if former and former.isdisjoint(identity.marks(source)):
        raise SetupError(
            f"{file} is a backup of a different database from {name}, so it was left as it is. "
            "Check the folder and DATABASE_URL, or choose another name."
        )
    with drafted(file) as draft, sqlite.local(draft) as copy:
        with _writing(file):
            migrate(copy, file, found.revision)
        # Its tables as of that revision, which may be older than this release's.
        tables = sa.MetaData()
        tables.reflect(copy, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            copy.execute(table.delete())
            for rows in pages(source, table):
                with _writing(file):
                    copy.execute(table.insert(), rows)
        with _writing(file):
            copy.commit()
            copy.close()
            seal(draft)
    return found


def pages(source: sa.Connection, table: sa.Table) -> Iterator[list[dict[str, object]]]:
    query = table.select().execution_options(yield_per=_ROWS_AT_ONCE)
    if table.name == schema.process.name:
        # The other row belongs to whoever holds the database.
        query = query.where(table.c.id == 1)
    with source.execute(query) as result:
        for rows in result.partitions():
            yield [row._asdict() for row in rows]


@contextlib.contextmanager
def drafted(file: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, which becomes `file` if all goes well."""
    with _writing(file):
        # A link stays a link.
        real = file.resolve()
        handle, name = tempfile.mkstemp(".part", ".mazehost-", real.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with _writing(file):
            draft.replace(real)
    finally:
        draft.unlink(missing_ok=True)
        Path(f"{draft}-journal").unlink(missing_ok=True)


@contextlib.contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SQLAlchemyError) as error:
        cause = getattr(error, "strerror", None) or reason(error)
        raise SetupError(f"Cannot write {file}: {cause}.") from error


def _marks_in(file: Path) -> set[int]:
    if not file.exists():
        return set()
    try:
        with sqlite.local(file) as connection:
            return identity.marks(connection)
    except SQLAlchemyError as error:
        if getattr(root(error), "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            return set()
        raise SetupError(
            f"Cannot tell whose backup {file} is: {reason(error)}. Choose another name."
        ) from error


def _require_room(address: Address, file: Path, overwrite: bool) -> None:
    with _writing(file):
        if isinstance(address, Path):
            if not address.exists():
                raise SetupError(
                    f"There is no database at {address.absolute()}. Run this in the bot's folder, "
                    "or with its DATABASE_URL."
                )
            if file.resolve() in sqlite.files_of(address.resolve()):
                raise SetupError(f"{file} is part of the database itself. Choose another name.")
        if str(file) == "-" or (file.exists() and not file.is_file()):
            raise SetupError(f"{file} is not a file. Name one, such as backup.db.")
        if Path(f"{file}-wal").exists():
            # SQLite would apply that log to the new file.
            raise SetupError(f"{file} is a database that a bot has open. Choose another name.")
        if file.exists() and not overwrite:
            raise SetupError(f"{file} exists already. Choose another name, or add --overwrite.")
