"""PostgreSQL restarts, freezes and is cut off; memory and database always end up agreeing."""

import asyncio
import time
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.config.setup_error import SetupError
from bot.store import schema
from bot.store.backup.checkup import examine
from bot.store.database import Database
from bot.store.engines import lease, postgres
from bot.store.engines.faults import NotStored
from bot.store.mute_record import Mute, Target
from bot.store.mutes import MuteStore
from tests.support.postgres import on_postgres, sql
from tests.support.relay import Relay
from tests.support.stored import entry, opened, until_logged
from tests.support.wire.party import until

pytestmark = on_postgres

SEQUENCES = schema.log.select().with_only_columns(schema.log.c.sequence).order_by("sequence")


@pytest.fixture(autouse=True)
def quick_beat(monkeypatch):
    monkeypatch.setattr(lease, "HEARTBEAT_SECONDS", 0.05)


@pytest.fixture
async def relay(cluster):
    async with Relay(cluster.port) as relay:
        yield relay


@pytest.fixture
async def database(address, cluster, relay):
    url = address.url.replace(f":{cluster.port}/", f":{relay.port}/")
    async with opened(replace(address, url=url)) as database:
        await database.write(entry(1, 0))
        assert await database.read(SEQUENCES) == [(0,)]
        yield database


async def refuses_everything(database):
    for attempt in (database.write(entry(1, 99)), database.read(SEQUENCES)):
        with pytest.raises(NotStored):
            await attempt


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_a_restart_is_ridden_out_and_the_lock_taken_again(address, cluster, caplog, mode):
    async with opened(address) as database:
        await database.write(entry(1, 0))
        await database.read(SEQUENCES)

        await asyncio.to_thread(cluster.stop, mode)
        try:
            await refuses_everything(database)
        finally:
            await asyncio.to_thread(cluster.start)

        await until_logged(caplog, "is back")
        assert (await examine(address)).held
        await database.write(entry(1, 1))
        assert await database.read(SEQUENCES) == [(0,), (1,)]


async def test_a_cut_that_nobody_noticed_costs_no_write(address, monkeypatch):
    monkeypatch.setattr(lease, "HEARTBEAT_SECONDS", 1000)
    monkeypatch.setattr(lease, "_RECONNECT_WAIT_SECONDS", 60)
    async with opened(address) as database:
        await database.read(SEQUENCES)
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        sql(
            address, f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE {others}"
        )

        await database.write(entry(1, 0))

        assert await database.read(SEQUENCES) == [(0,)]


async def test_a_start_waits_for_a_server_that_is_on_its_way_up(address, cluster, caplog):
    cluster.stop()
    database = Database(address)
    opening = asyncio.create_task(database.open())
    try:
        await until_logged(caplog, "Waiting for the database")
    finally:
        await asyncio.to_thread(cluster.start)

    await opening
    await database.write(entry(1, 0))
    await database.close()


async def test_a_waiting_copy_outlasts_a_restart_and_leaves_the_first_its_lock(
    address, cluster, caplog, monkeypatch
):
    monkeypatch.setattr(lease, "_RIGHT_OF_WAY_SECONDS", 2)
    second = Database(address)
    async with opened(address) as first:
        opening = asyncio.create_task(second.open())
        await until_logged(caplog, "waiting for it to stop")

        cluster.stop()
        cluster.start()

        await until_logged(caplog, "is back")
        await first.write(entry(1, 0))
        assert not opening.done()
    await opening
    assert await second.read(SEQUENCES) == [(0,)]
    await second.close()


@pytest.mark.parametrize("half_open", [False, True])
@pytest.mark.parametrize("commit", ["lost", "unanswered"])
async def test_a_write_cut_off_in_its_commit_is_stored_exactly_once(
    address, database, relay, caplog, commit, half_open
):
    relay.at_commit, relay.half_open = commit, half_open

    await database.write(entry(1, 1))

    assert database.unconfirmed
    await until(lambda: len(sql(address, "SELECT * FROM log")) == (1 if commit == "lost" else 2))
    await refuses_everything(database)
    relay.down = False
    await until_logged(caplog, "is back")
    await database.write(entry(1, 2))
    assert await database.read(SEQUENCES) == [(0,), (1,), (2,)]
    assert not database.unconfirmed


async def test_a_stop_completes_a_write_that_was_cut_off(address, database, relay, monkeypatch):
    monkeypatch.setattr(lease, "_RECONNECT_WAIT_SECONDS", 60)
    relay.at_commit = "lost"
    await database.write(entry(1, 1))
    relay.down = False

    await database.close()

    assert len(sql(address, "SELECT * FROM log")) == 2


async def test_nobody_is_muted_on_a_record_that_is_in_doubt(address, database, relay, caplog):
    mutes, target = MuteStore(database), Target(1, 0, 2)
    relay.at_commit = "lost"

    with pytest.raises(NotStored):
        await mutes.add(target, Mute("quiet"))

    relay.down = False
    await until_logged(caplog, "is back")
    assert list(mutes.held) == sql(address, "SELECT guild_id, channel_id, member_id FROM mutes")
    await mutes.remove(target)
    assert sql(address, "SELECT * FROM mutes") == []


async def test_a_frozen_server_holds_up_no_write_no_read_and_no_stop(
    database, relay, caplog, monkeypatch
):
    monkeypatch.setattr(lease, "READ_PATIENCE_SECONDS", 0.3)
    monkeypatch.setattr(lease, "CONNECTING_SECONDS", 2)
    relay.frozen = True

    first = await asyncio.gather(
        database.write(entry(1, 99)), database.read(SEQUENCES), return_exceptions=True
    )

    assert [isinstance(each, NotStored) for each in first] == [True, True]
    await refuses_everything(database)
    relay.frozen = False
    await until_logged(caplog, "is back")
    await database.write(entry(1, 1))
    monkeypatch.setattr(lease, "READ_PATIENCE_SECONDS", 60)
    assert await database.read(SEQUENCES) == [(0,), (1,)]
    relay.frozen = True
    await asyncio.wait_for(database.close(), 60)


async def test_a_stall_of_the_bot_s_own_is_not_blamed_on_the_server(address):
    async with postgres.connected(address) as (link, connection):
        raw = (await connection.get_raw_connection()).driver_connection
        asyncio.get_running_loop().call_soon(time.sleep, 1.7)

        async with link.limit(1.5):
            assert await raw.execute("SELECT 1") == "SELECT 1"


@pytest.mark.parametrize("still_running", [True, False])
async def test_a_copy_that_was_replaced_while_cut_off_never_writes_again(
    address, database, relay, still_running
):
    relay.at_commit = "lost"
    await database.write(entry(1, 1, "first copy"))

    async with opened(address) as second:
        await second.write(entry(1, 1, "second copy"))
        if not still_running:
            await second.close()
        relay.down = False

        with pytest.raises(SetupError, match="another one used it"):
            await asyncio.wait_for(database.lost(), 60)
        await refuses_everything(database)
        assert (await examine(address)).held == still_running

    assert sql(address, "SELECT entry FROM log WHERE sequence > 0") == [("second copy",)]


async def test_the_stamp_stops_a_copy_that_only_believes_it_has_the_lock(address, database):
    sql(address, "UPDATE process SET alive_at = 7 WHERE id = 2")

    await refuses_everything(database)

    assert len(sql(address, "SELECT * FROM log")) == 1


async def test_an_idle_bot_lets_the_server_sleep_and_wakes_it_unrefused(
    database, cluster, address, monkeypatch
):
    last_heard = (
        "SELECT max(state_change) FROM pg_stat_activity WHERE application_name = 'mazehost'"
    )
    monkeypatch.setattr(lease, "REST_AFTER_SECONDS", 0.2)
    await until(lambda: database.resting)
    await asyncio.sleep(0.2)
    before = sql(address, last_heard)
    await asyncio.sleep(0.5)
    assert sql(address, last_heard) == before

    sql(address, last_heard.replace("max(state_change)", "pg_terminate_backend(pid)"))
    await database.write(entry(1, 1))

    assert await database.read(SEQUENCES) == [(0,), (1,)]


async def test_behind_a_pooler_the_server_is_told_to_drop_a_silent_copy(database, monkeypatch):
    held = database._backend
    # As with a pooler, the driver now knows another process id than the server does.
    monkeypatch.setattr(held, "_pid", -1)
    await asyncio.sleep(0.3)

    async with held._turn:
        limit = await held._held.scalar(sa.text("SHOW idle_session_timeout"))

    assert limit == "25s"
