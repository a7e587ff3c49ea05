"""The lock, the migrations, and writes that are all or nothing."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.settings import SetupError
from bot.store import schema
from bot.store.database import Database, NotStored

LOG = schema.log.insert()


def entry(table, sequence):
    return LOG, {"table_id": table, "sequence": sequence, "entry": ""}


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "x.db")
    await database.open()
    yield database
    await database.close()


async def test_the_migrations_build_the_schema_that_the_code_expects(database, tmp_path):
    engine = sa.create_engine(f"sqlite:///{tmp_path / 'x.db'}", poolclass=sa.NullPool)

    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


async def test_one_bad_write_is_refused_whole_and_costs_its_neighbours_nothing(database):
    await database.write(entry(1, 0))

    results = await asyncio.gather(
        database.write(entry(1, 1), entry(1, 0)),
        database.write(entry(2, 0)),
        return_exceptions=True,
    )

    assert [type(result) for result in results] == [NotStored, type(None)]
    assert [row[:2] for row in await database.read(schema.log.select())] == [(1, 0), (2, 0)]


async def test_a_write_that_has_waited_too_long_is_not_made(database):
    with pytest.raises(NotStored):
        await database.write(entry(1, 0), since=asyncio.get_running_loop().time() - 2)

    assert await database.read(schema.log.select()) == []


async def test_a_second_copy_waits_for_the_first(database, tmp_path, caplog):
    second = Database(tmp_path / "x.db")
    opening = asyncio.create_task(second.open())
    await asyncio.sleep(0)
    assert "waiting for it to stop" in caplog.text
    assert not opening.done()

    await database.close()

    await opening
    await second.close()


async def test_a_newer_database_is_refused_untouched(database, tmp_path):
    await database.close()
    with closing(sqlite3.connect(tmp_path / "x.db")) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / "x.db").read_bytes()

    with pytest.raises(SetupError, match="newer mazehost"):
        await database.open()

    await database.close()
    assert (tmp_path / "x.db").read_bytes() == before


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/x.db", "."])
async def test_what_is_no_database_is_refused_with_the_cause(tmp_path, name):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "notes.txt").write_text("my shopping list, " * 20)
    database = Database(tmp_path / "in" / name)

    with pytest.raises(SetupError, match="Cannot open the database"):
        await database.open()
    await database.close()
