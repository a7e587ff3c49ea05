"""Putting a database, of either kind, in a given state."""

import contextlib
import sqlite3
from pathlib import Path

from bot.store import schema
from bot.store.database import Database
from bot.store.engines import migrating, postgres, sqlite
from tests.support import ROOT
from tests.support.wire.party import until

_LOG = schema.log.insert()


def fixture(name, path, **ids):
    """Make a file as an earlier release left it. The script has names in capitals for its ids."""
    script = (ROOT / "tests" / "fixtures" / name).read_text(encoding="utf-8")
    for word, number in ids.items():
        script = script.replace(word, str(number))
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous=OFF")
        database.executescript(script)
    return path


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
