"""The lock, the migrations, and writes that are all or nothing, on both databases."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest
import sqlalchemy as sa
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.config.setup_error import SetupError
from bot.store import schema
from bot.store.database import Database
from bot.store.engines import migrating
from bot.store.engines.faults import NotStored, Unavailable
from tests.support.postgres import on_both, sql
from tests.support.stored import at_revision, changing, entry, opened, until_logged


@pytest.fixture
async def database(address):
    async with opened(address) as database:
        yield database


@on_both
async def test_the_migrations_build_the_schema_that_the_code_expects(database, address):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    assert await changing(address, differences) == []


@on_both
@pytest.mark.parametrize("bad", [entry(1, 0), entry(1, 2**63), entry(1, 2, "\ud800")])
async def test_one_bad_write_is_refused_whole_and_costs_its_neighbours_nothing(database, bad):
    await database.write(entry(1, 0))

    results = await asyncio.gather(
        database.write(entry(2, 0)),
        database.write(entry(1, 1), bad),
        database.write(entry(2**63 - 1, 0, "🦉")),
        return_exceptions=True,
    )

    assert [type(result) for result in results] == [type(None), NotStored, type(None)]
    stored = await database.read(schema.log.select())
    assert sorted(stored) == [(1, 0, ""), (2, 0, ""), (2**63 - 1, 0, "🦉")]


@on_both
@pytest.mark.parametrize("trouble", ["slow", "away"])
async def test_a_late_write_is_refused_only_after_trouble_with_the_database(
    database, trouble, monkeypatch
):
    async def commit(_):
        if trouble == "away":
            raise Unavailable("away")
        await asyncio.sleep(0.02)

    long_ago = asyncio.get_running_loop().time() - 2
    await database.write(entry(1, 0), since=long_ago)
    with monkeypatch.context() as patched, suppress(NotStored):
        patched.setattr("bot.store.database._START_WITHIN_SECONDS", 0.01)
        patched.setattr(database._backend, "commit", commit)
        await database.write(entry(1, 1))

    with pytest.raises(NotStored, match="too slow"):
        await database.write(entry(1, 2), since=long_ago)

    assert await database.read(schema.log.select()) == [(1, 0, "")]


@on_both
async def test_a_second_copy_waits_for_the_first(database, address, caplog):
    second = Database(address)
    opening = asyncio.create_task(second.open())
    await until_logged(caplog, "waiting for it to stop")
    await database.write(entry(1, 0))
    assert not opening.done()

    await database.close()

    await opening
    await second.write(entry(1, 1))
    await second.close()


@on_both
async def test_a_failing_migration_takes_the_earlier_ones_back_with_it(address, monkeypatch):
    await at_revision(address, "0001")
    create = op.create_table

    def clash(name, *columns):
        return create("log" if name == "tournaments" else name, *columns)

    with monkeypatch.context() as patch:
        patch.setattr(op, "create_table", clash)
        with pytest.raises(SetupError, match="already exists"):
            await Database(address).open()

    assert sql(address, "SELECT * FROM alembic_version") == [("0001",)]
    assert "records" not in await changing(address, lambda c: sa.inspect(c).get_table_names())
    async with opened(address):
        assert sql(address, "SELECT * FROM alembic_version") == [(migrating.revisions()[-1],)]


@on_both
@pytest.mark.parametrize(
    ("version", "cause"), [("9999", "newer mazehost"), ("ae1027a6acf", "another program")]
)
async def test_an_unknown_schema_is_refused_untouched(database, address, version, cause):
    await database.close()
    sql(address, "UPDATE alembic_version SET version_num = ?", version)
    before = sql(address, "SELECT * FROM process")

    for _ in range(2):
        with pytest.raises(SetupError, match=cause):
            await database.open()

    assert sql(address, "SELECT * FROM process") == before


@pytest.mark.parametrize("left", ["closed", "killed", "as a backup"])
async def test_not_a_byte_of_a_newer_file_changes(tmp_path, left):
    await at_revision(tmp_path / "x.db", "head")
    (folder := tmp_path / "newer").mkdir()
    with closing(sqlite3.connect(tmp_path / "x.db", isolation_level=None)) as raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
        if left == "killed":
            shutil.copy(tmp_path / "x.db-wal", folder)
        else:
            raw.execute(f"PRAGMA {'wal_checkpoint' if left == 'closed' else 'journal_mode=DELETE'}")
        shutil.copy(tmp_path / "x.db", folder)
    before = {path: path.read_bytes() for path in folder.iterdir()}

    with pytest.raises(SetupError, match="newer mazehost"):
        await Database(folder / "x.db").open()

    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/x.db", "."])
async def test_what_is_no_database_is_refused_with_the_cause(tmp_path, name):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "notes.txt").write_text("my shopping list, " * 20)
    database = Database(tmp_path / "in" / name)

    with pytest.raises(SetupError, match="Cannot open the database"):
        await database.open()
    await database.close()


async def test_a_vacuum_beside_the_bot_is_not_taken_for_damage(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("bot.store.engines.sqlite_file.WATCH_EVERY_SECONDS", 0.01)
    async with opened(path := tmp_path / "x.db") as database:
        await database.write(entry(1, 0, "x" * 100_000))
        await database.flush()
        await database.write((schema.log.delete(), {}))
        for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
            sql(path, statement)
        await asyncio.sleep(0.5)

        await database.write(entry(1, 1))

    assert caplog.records == []
