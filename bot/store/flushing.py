"""SQLite keeps old copies of changed pages in its write-ahead log, until that is emptied."""

import asyncio
import contextlib
import sqlite3
import time

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from bot.store.database import Database, NotStored

_TRIES = 10


class _File(FunctionElement[str]):
    inherit_cache = True


@compiles(_File)
def _none(*_: object, **__: object) -> str:
    return "NULL"


@compiles(_File, "sqlite")
def _main(*_: object, **__: object) -> str:
    return "(SELECT file FROM pragma_database_list WHERE name = 'main')"


async def flush(database: Database) -> None:
    """If a backup is reading just now, the log is left to be written over in the usual way."""
    with contextlib.suppress(NotStored, sqlite3.OperationalError):
        ((path,),) = await database.read(sa.select(_File()))
        if path:
            await asyncio.to_thread(_empty_log, path)


def _empty_log(path: str) -> None:
    # With no timeout: while it waited for a reader, presses could not write.
    with contextlib.closing(sqlite3.connect(path, timeout=0)) as connection:
        for _ in range(_TRIES):
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                return
            time.sleep(0.02)
