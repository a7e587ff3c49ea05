"""Putting a database, of either kind, in a given state."""

import contextlib
from pathlib import Path

from benchmarks.wire.party import until
from bot.store import migrating, postgres, schema, sqlite
from bot.store.database import Database

_LOG = schema.log.insert()


def entry(table, sequence, text=""):
    return _LOG, {"table_id": table, "sequence": sequence, "entry": text}


@contextlib.asynccontextmanager
async def opened(address):
    database = Database(address)
    await database.open()
    try:
        yield database
    finally:
        await database.close()


async def changing(address, work):
    """Call `work(connection)` in a transaction, with no lock and no migration."""
    file = isinstance(address, Path)
    engine = sqlite.engine_of(address) if file else postgres.Link(address).engine
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(work)
    finally:
        await engine.dispose()


async def at_revision(address, revision):
    await changing(address, lambda connection: migrating.migrate(connection, address, revision))


async def until_logged(caplog, words):
    await until(lambda: words in caplog.text)
