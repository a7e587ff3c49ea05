"""`mazehost backup` and `mazehost restore`, from and to both databases."""

import asyncio
import gzip
import os
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from bot.cli import backup_commands
from bot.config.setup_error import SetupError
from bot.store import schema
from bot.store.backup import backup
from bot.store.backup.backup import back_up
from bot.store.backup.checkup import examine
from bot.store.backup.restore import restore
from bot.store.dailies import DailyStore
from bot.store.engines import migrating
from bot.store.overlays import Overlay
from tests.support.postgres import on_both, on_postgres, sql
from tests.support.stored import at_revision, changing, entry, fixture, opened
from tests.support.traces import days_later, use, win


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def old(tmp_path):
    words = ("GUILD", "CHANNEL", "ALICE", "BOB", "CAROL", "DAVE", "ERIN")
    return fixture("release-2.sql", tmp_path / "old.db", **{w: n for n, w in enumerate(words, 1)})


async def everything(address):
    """Less the two marks that a restore sets: boards to be drawn again, and overlays on hold."""

    def rows(connection):
        tables = (t for t in schema.metadata.sorted_tables if t is not schema.process)
        return {t.name: set(map(tuple, connection.execute(t.select()))) for t in tables}

    def overlay(text):
        return replace(msgspec.json.decode(text, type=Overlay), on_hold=False)

    found = await changing(address, rows)
    found["tables"] = {row[:-1] for row in found["tables"]}
    found["overlays"] = {(*ids, overlay(t) if "{" in t else t) for *ids, t in found["overlays"]}
    return found


def names(folder):
    return {path.name for path in folder.iterdir() if path.suffix != ".lock"}


@on_both
async def test_an_old_backup_goes_in_and_comes_out_whole(address, old, tmp_path):
    untouched = old.read_bytes()

    done = await restore(address, old)
    await back_up(address, tmp_path / "again.db")

    assert (done.now.up_to_date, done.now.open_tables, done.kept) == (True, 1, None)
    assert old.read_bytes() == untouched
    await at_revision(old, "head")
    assert len((expected := await everything(old))["log"]) == 34
    assert await everything(address) == await everything(tmp_path / "again.db") == expected
    assert sql(tmp_path / "again.db", "SELECT * FROM process") == [(1, 1767225650000)]
    assert os.name == "nt" or (tmp_path / "again.db").stat().st_mode & 0o777 == 0o600


async def test_a_daily_that_an_earlier_release_ranked_keeps_its_puzzle(old):
    sql(old, "UPDATE records SET day = 20000")

    async with opened(old) as database:
        seeds = [await DailyStore(database).seed(day) for day in (20_000, 20_001)]

    assert seeds[0] == 20_000
    assert seeds[1] != 20_001


@on_both
async def test_every_column_of_every_table_goes_out_and_comes_back(address, tmp_path):
    values = {
        sa.BigInteger: 2**63 - 1,
        sa.Integer: -(2**31),
        sa.Boolean: True,
        sa.Text: "'🦉\\\r\n",
    }
    tables = [table for table in schema.metadata.sorted_tables if table is not schema.process]
    async with opened(address) as database:
        await database.write(
            *((t.insert(), {c.name: values[type(c.type)] for c in t.c}) for t in tables)
        )
    before = await everything(address)

    await back_up(address, file := tmp_path / "all.db")

    assert await everything(file) == before
    for target in (address, tmp_path / "other.db"):
        await restore(target, file, replace=True)
        sql(target, "UPDATE amendments SET applied = TRUE")
        assert await everything(target) == before | {"commands": set(), "dates": set()}


@on_both
async def test_a_bot_that_was_only_started_holds_no_data(world, old):
    await use(world)
    await world.close()

    assert (await restore(world.database, old)).kept is None


@on_both
async def test_games_that_are_restored_late_are_not_deleted_without_warning(
    world, tmp_path, caplog
):
    await use(world)
    table = await win(world)
    await back_up(world.database, file := tmp_path / "then.db")
    await days_later(world, 100)
    assert await world.bot.core.store.get(table) is None
    await world.close()

    await restore(world.database, file, replace=True)

    await days_later(world, 0)
    assert "In 30 days, 1 games will be over 90 days old" in caplog.text
    await days_later(world, 29)
    assert await world.bot.core.store.get(table)
    await days_later(world, 2)
    assert await world.bot.core.store.get(table) is None


@on_both
async def test_a_backup_is_one_moment_of_a_database_in_use(address, tmp_path, monkeypatch):
    pages, moves = backup.pages, iter(range(1, 100))

    def while_playing(source, table):
        sequence = next(moves)
        sql(address, "INSERT INTO log VALUES (1, ?, '')", sequence)
        sql(address, "INSERT INTO recorded VALUES (?)", sequence)
        return pages(source, table)

    monkeypatch.setattr(backup, "pages", while_playing)
    async with opened(address) as database:
        await database.write(*(entry(2, number) for number in range(1200)))
        await back_up(address, tmp_path / "now.db")
        await database.write(entry(3, 0))

    assert sql(tmp_path / "now.db", "SELECT table_id, count(*) FROM log GROUP BY 1") == [(2, 1200)]
    assert sql(tmp_path / "now.db", "SELECT * FROM recorded") == []


@on_both
async def test_a_backup_before_an_upgrade_keeps_the_old_schema(address, tmp_path):
    await at_revision(address, "0002")

    await back_up(address, tmp_path / "before.db")

    for each in (address, tmp_path / "before.db"):
        assert (await examine(each)).revision == "0002"


@on_both
async def test_a_database_with_nothing_in_it_makes_no_backup(address, tmp_path):
    with pytest.raises(SetupError, match="DATABASE_URL"):
        await back_up(address, tmp_path / "x.db")

    assert names(tmp_path) == set()


@pytest.mark.parametrize(
    ("name", "overwrite", "cause"),
    [
        ("notes.txt", False, "exists already"),
        ("old.db", True, "the database itself"),
        ("old.db-wal", True, "the database itself"),
        ("absent/x.db", True, "Cannot write absent"),
        (".", True, "not a file"),
        ("-", True, "not a file"),
    ],
)
async def test_a_backup_never_overwrites_by_accident(old, tmp_path, name, overwrite, cause):
    (tmp_path / "notes.txt").write_text("mine")

    with pytest.raises(SetupError, match=cause):
        await back_up(old, Path(name), overwrite=overwrite)

    assert names(tmp_path) == {"notes.txt", "old.db"}
    assert (tmp_path / "notes.txt").read_text() == "mine"


async def test_an_interrupted_backup_leaves_the_last_one(old, tmp_path, monkeypatch):
    def interrupted(source, table):
        raise asyncio.CancelledError

    (tmp_path / "last.db").write_text("the last one")
    monkeypatch.setattr(backup, "pages", interrupted)

    with pytest.raises(asyncio.CancelledError):
        await back_up(old, tmp_path / "last.db", overwrite=True)

    assert names(tmp_path) == {"last.db", "old.db"}
    assert (tmp_path / "last.db").read_text() == "the last one"


@on_both
async def test_nothing_is_restored_under_a_running_bot(address, old):
    async with opened(address) as database:
        with pytest.raises(SetupError, match="Stop it, then restore"):
            await restore(address, old, replace=True)

        assert await database.read(schema.tables.select()) == []
    assert (await restore(address, old)).now.open_tables == 1


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
async def test_a_link_to_a_running_bot_s_file_is_the_same_database(old, tmp_path):
    (link := tmp_path / "link.db").symlink_to("real.db")

    async with opened(tmp_path / "real.db"):
        with pytest.raises(SetupError, match="Stop it, then restore"):
            await restore(link, old, replace=True)


@on_both
async def test_replacing_needs_the_flag_keeps_a_copy_and_still_owes_every_unmute(address, old):
    await at_revision(old, "head")
    await at_revision(address, "head")
    sql(old, "INSERT INTO mutes VALUES (1, 0, 3, 'then'), (1, 0, 4, 'then')")
    sql(old, "INSERT INTO commands VALUES (1, 'registered then')")
    sql(address, "INSERT INTO mutes VALUES (1, 0, 4, 'now'), (1, 0, 5, 'now')")
    sql(address, "INSERT INTO log VALUES (9, 0, 'mine')")
    before = await everything(address)

    with pytest.raises(SetupError, match=r"already holds data.*--replace"):
        await restore(address, old)
    assert await everything(address) == before
    done = await restore(address, old, replace=True)

    assert await everything(done.kept) == before
    assert await everything(address) == await everything(old) | {
        "mutes": {(1, 0, 3, "then"), (1, 0, 4, "now"), (1, 0, 5, "now")},
        "commands": set(),
    }


@on_both
async def test_a_restore_that_fails_half_way_changes_nothing(address, old):
    await at_revision(address, "0001")
    sql(address, "INSERT INTO log VALUES (9, 0, 'mine')")
    sql(address, "CREATE UNIQUE INDEX in_the_way ON tables (game)")

    with pytest.raises(SetupError, match=r"(?i)unique"):
        await restore(address, old, replace=True)

    assert sql(address, "SELECT * FROM log") == [(9, 0, "mine")]
    assert (await examine(address)).revision == "0001"


@on_both
async def test_a_newer_database_is_neither_saved_nor_replaced(address, old, tmp_path):
    await at_revision(address, "head")
    sql(address, "UPDATE alembic_version SET version_num = '9999'")

    for attempt in (restore(address, old, replace=True), back_up(address, tmp_path / "x.db")):
        with pytest.raises(SetupError, match="newer mazehost"):
            await attempt

    assert sql(address, "SELECT * FROM tables") == []


async def test_a_damaged_database_is_kept_aside_and_its_unmutes_are_saved(old, tmp_path):
    await at_revision(path := tmp_path / "x.db", "head")
    sql(path, "INSERT INTO mutes VALUES (1, 0, 5, 'now')")
    path.write_bytes(wreck := path.read_bytes()[:-4096] + bytes(4096))

    with pytest.raises(SetupError, match="malformed"):
        await back_up(path, tmp_path / "no.db")
    with pytest.raises(SetupError, match=r"is damaged.*--replace"):
        await restore(path, old)
    done = await restore(path, old, replace=True)

    assert done.kept.read_bytes() == wreck
    assert (await examine(path)).counts == "open tables: 1; owed unmutes: 1"


async def test_one_changed_letter_is_noticed_but_a_backup_may_be_used(old, tmp_path):
    await back_up(old, file := tmp_path / "saved.db")
    (rotten := tmp_path / "rotten.db").write_bytes(file.read_bytes().replace(b"Alice", b"Alica", 1))
    async with opened(file) as database:
        await database.write(entry(9, 0))

    with pytest.raises(SetupError, match="checksum is wrong"):
        await restore(tmp_path / "x.db", rotten)
    await restore(tmp_path / "x.db", file)

    assert await everything(tmp_path / "x.db") == await everything(file)


def rewritten(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (Path.unlink, "no file named"),
        (rewritten(lambda data: b""), "is empty"),
        (rewritten(lambda data: data[:-1]), "cut short"),
        (rewritten(lambda data: data[:-4096]), "cut short"),
        (rewritten(lambda data: data[:-4096] + bytes(4096)), "damaged"),
        (rewritten(gzip.compress), "not a mazehost backup"),
        (lambda file: (file.unlink(), sql(file, "CREATE TABLE x (y)")), "not one of mazehost's"),
        (lambda file: sql(file, "DROP TABLE wins"), "no such table: wins"),
        (lambda file: sql(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
async def test_a_bad_backup_is_refused_before_anything_is_touched(old, tmp_path, harm, cause):
    harm(old)

    with pytest.raises(SetupError, match=cause):
        await restore(tmp_path / "x.db", old, replace=True)

    assert names(tmp_path) <= {"old.db"}


@on_postgres
def test_the_commands_move_a_bot_to_postgres_with_no_token(address, old, tmp_path):
    def run(command, *arguments, url):
        return CliRunner().invoke(command, arguments, env={"DATABASE_URL": url})

    password = address.parameters["password"]
    url = f"{address}?password={password}"

    saved = run(backup_commands.backup, "moving.db", url="sqlite:///old.db")
    loaded = run(backup_commands.restore, "moving.db", url=url)
    again = run(backup_commands.restore, "moving.db", url=url)

    assert saved.output == "Saved old.db to moving.db (open tables: 1; owed unmutes: 0).\n"
    assert loaded.output.startswith(
        f"Restored moving.db to {address} (open tables: 1; owed unmutes: 0).\nOverlays on hold"
    )
    assert (again.exit_code, "--replace" in again.output) == (1, True)
    assert sql(address, "SELECT * FROM alembic_version") == [(migrating.revisions()[-1],)]
