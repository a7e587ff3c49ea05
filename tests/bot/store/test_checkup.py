"""What `mazehost doctor` learns of a database, and what a start says of one that is unfit."""

import os
import socket
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.config.address import parse
from bot.config.setup_error import SetupError
from bot.store.backup.checkup import Checkup, examine
from bot.store.database import Database
from bot.store.engines import lease, migrating, postgres
from tests.support.postgres import on_both, sql
from tests.support.stored import at_revision, entry, opened
from tests.support.wire.cluster import PASSWORD


@on_both
async def test_a_database_is_new_then_behind_then_in_use(address):
    assert await examine(address) == Checkup()

    await at_revision(address, "0001")
    for number, ended in enumerate((False, False, True)):
        sql(address, "INSERT INTO tables VALUES (?, '', 1, 1, 1, 1, '', ?, true)", number, ended)
    sql(address, "INSERT INTO mutes VALUES (1, 0, 2, '{}')")
    assert str(await examine(address)) == (
        "the next start will migrate it; no bot is using it; open tables: 2; owed unmutes: 1"
    )

    async with opened(address) as database:
        damaged = ("a mute of member 2 in server 1", "table 0", "table 1")
        found = await examine(address)
        assert found == Checkup(migrating.revisions()[-1], True, 2, 1, False, damaged)
        await database.write(entry(1, 0))
    assert str(await examine(address)).startswith("up to date; no bot is using it")


async def test_nothing_is_created_or_changed(tmp_path):
    await at_revision(tmp_path / "é #?%41.db", "0001")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    assert (await examine(tmp_path / "é #?%41.db")).revision == "0001"
    assert (await examine(tmp_path / "not" / "yet.db")).new

    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    async with opened(tmp_path / "not" / "yet.db"):
        assert (await examine(tmp_path / "not" / "yet.db")).up_to_date


@on_both
async def test_a_newer_schema_is_named(address):
    await at_revision(address, "head")
    sql(address, "UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(SetupError, match="newer mazehost"):
        await examine(address)


@on_both
async def test_another_program_s_table_is_named(address):
    sql(address, "CREATE TABLE log (line TEXT)")

    with pytest.raises(SetupError, match="table named log"):
        await examine(address)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: b"my shopping list, " * 20, "not a database.*mazehost restore"),
        (lambda data: data[:-4096] + bytes(4096), "malformed.*mazehost restore"),
    ],
)
async def test_a_damaged_file_is_found(tmp_path, harm, cause):
    await at_revision(path := tmp_path / "x.db", "head")
    path.write_bytes(harm(path.read_bytes()))

    with pytest.raises(SetupError, match=cause):
        await examine(path)


async def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    # Root may write anywhere.
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path)

    with pytest.raises(SetupError, match=r"may not write to .*Set DATABASE_URL"):
        await examine(tmp_path / "new" / "x.db")


async def refused(address, cause):
    for attempt in (examine(address), Database(address).open()):
        with pytest.raises(SetupError, match=cause) as refusal:
            await attempt
        assert address.parameters["password"] not in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (PASSWORD, "s3cret", "password authentication failed.*Check the user and the password"),
        ("/nowhere", "/absent", '"absent" does not exist.*createdb'),
        ("/nowhere", "/postgres?sslmode=require", "Check sslmode"),
        ("/nowhere", "/postgres?sslrootcert=system", "Check sslmode"),
        ("/nowhere", "/postgres?sslrootcert=absent.crt", "Cannot read absent.crt"),
        ("/nowhere", "/postgres?target_session_attrs=x", "DATABASE_URL cannot be used"),
    ],
)
async def test_a_wrong_address_says_which_part(cluster, old, new, cause):
    await refused(parse(cluster.url("nowhere").replace(old, new)), cause)


async def test_a_user_without_rights_is_told_what_to_grant(cluster, postgres_database):
    cluster.sql("CREATE ROLE guest LOGIN PASSWORD 'p@ss/w%rd +é'")
    sql(postgres_database, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    guest = parse(postgres_database.url.replace("maze@", "guest:p@ss/w%rd +é@"))

    await refused(guest, "GRANT ALL ON SCHEMA public")

    await at_revision(postgres_database, "head")
    sql(postgres_database, "GRANT SELECT ON ALL TABLES IN SCHEMA public TO guest")
    await refused(guest, "GRANT ALL ON ALL TABLES")


async def test_a_read_only_database_is_refused(postgres_database):
    options = {"options": "-c default_transaction_read_only=on", **postgres_database.parameters}

    await refused(replace(postgres_database, parameters=options), "read-only.*primary")


class Pooled:
    """A client of a pooler in transaction mode, which has a session only until it rolls back."""

    def __init__(self, idle, in_turn):
        self._idle, self._in_turn, self._session = idle, in_turn, None

    async def scalar(self, _):
        self._session = self._session or self._idle.pop(0 if self._in_turn else -1)
        return self._session

    async def execute(self, query):
        row = await self.scalar(query), "UTF8", "off"
        return SimpleNamespace(one=lambda: row)

    async def rollback(self):
        self._idle += filter(None, [self._session])
        self._session = None


@pytest.mark.parametrize("in_turn", [False, True])
@pytest.mark.parametrize("sessions", [1, 2, 3])
async def test_a_pooler_in_transaction_mode_is_refused(sessions, in_turn):
    idle, link = list(range(1, sessions + 1)), postgres.Link(parse("postgres://127.0.0.1/x"))
    link.engine = SimpleNamespace(connect=lambda: nullcontext(Pooled(idle, in_turn)))

    with pytest.raises(SetupError, match="transaction mode"):
        await link.require_fit(Pooled(idle, in_turn))


async def test_an_encoding_without_emoji_is_refused(cluster):
    with cluster.database("ENCODING LATIN1 TEMPLATE template0") as url:
        await refused(parse(url), "encoded in LATIN1")


@pytest.mark.parametrize("listening", [False, True])
async def test_a_server_that_is_off_or_silent_is_given_up_on(monkeypatch, listening):
    monkeypatch.setattr(lease, "START_PATIENCE_SECONDS", 0)
    for module in (lease, postgres):
        monkeypatch.setattr(module, "CONNECTING_SECONDS", 0.1)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()

        address = parse(f"postgres://me:s3cret@127.0.0.1:{port.getsockname()[1]}/x")
        await refused(address, "Check that PostgreSQL is running")


def test_without_the_driver_the_extra_is_named():
    code = """
import asyncio, sys
sys.modules["asyncpg"] = None
from bot.config import address
from bot.store.backup import checkup
asyncio.run(checkup.examine(address.parse("postgres://127.0.0.1:1/x")))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)

    assert done.stderr.strip().endswith("pip install '.[postgres]'")


def test_supabases_direct_address_is_explained():
    address = parse("postgres://me@db.abcdef.supabase.co/postgres")

    with (
        pytest.raises(SetupError, match=r"needs IPv6.*Session pooler"),
        postgres.explained(address),
    ):
        raise OSError("Network is unreachable")


async def test_trusting_the_system_does_not_drop_the_clients_certificate(tmp_path):
    (certificate := tmp_path / "client.pem").write_text("no certificate")
    address = parse(f"postgres://127.0.0.1:1/x?sslrootcert=system&sslcert={certificate}")

    with pytest.raises(SetupError, match="certificate files"):
        await examine(address)
