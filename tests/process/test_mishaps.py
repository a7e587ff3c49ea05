"""The real process, when its host loses the database, or its machine loses the time."""

import asyncio
import contextlib
import os
import re
import signal
import sqlite3
import stat

import pytest

from bot.store.ids import stamp_of
from tests.bot.cli.test_command_line import MAIN, free_port, mazehost
from tests.process.test_operation import eventually, fetch, silent_game
from tests.support.wire.party import answer_to, until
from tests.support.wire.process import MAZEHOST, Bot
from tests.support.wire.server import Wire

WRONG_CLOCK = """
import datetime, discord
discord.utils.utcnow = lambda: datetime.datetime.now(datetime.UTC) + datetime.timedelta(days=8)
"""
# SIGUSR1 comes while the process is stopped, and takes that time off the timers' clock.
ASLEEP = """
import signal, time
real, lost = time.monotonic, [0]
time.monotonic = lambda: real() - lost[0]
signal.signal(signal.SIGUSR1, lambda *_: lost.__setitem__(0, 7))
"""
WINDOW_CLOSED = """
import signal, threading, bot.cli.run
closing = threading.Thread(target=bot.cli.run.on_console_event, args=[2], daemon=True)
signal.signal(signal.SIGUSR1, lambda *_: closing.start())
"""


@pytest.fixture
async def wire():
    async with Wire() as wire:
        wire.guild = wire.discord.add_guild(1)
        yield wire


def everyone_can_talk(party):
    return not (party.bot.wire.guild.muted or party.channel.overwrites)


async def test_a_start_in_another_folder_is_refused_until_the_host_begins_again(wire, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    async with Bot(wire, tmp_path):
        await until(lambda: wire.discord.commands)
    lost = Bot(wire, elsewhere)

    assert await lost.run_to_the_end() == 1

    assert f"has run before, but its database, {elsewhere / 'mazehost.db'}, is missing" in lost.log
    assert all(way in lost.log for way in ("folder", "mazehost restore", "mazehost new-database"))
    assert os.listdir(elsewhere) == ["bot.log"]  # noqa: PTH208
    (elsewhere / "mazehost.db").touch()
    assert await lost.run_to_the_end() == 1

    assert (await mazehost(MAIN, "new-database", folder=elsewhere))[0] == 0
    async with lost:
        assert lost.process.returncode is None


@pytest.mark.parametrize("harm", ["deleted", "cut short"])
async def test_a_file_lost_under_the_bot_frees_the_players_and_is_named(wire, tmp_path, harm):
    port, file = free_port(), tmp_path / "mazehost.db"
    async with Bot(wire, tmp_path, WEB_PORT=str(port)) as bot:
        party = await silent_game(bot)

        file.unlink() if harm == "deleted" else os.truncate(file, 0)

        await until(lambda: everyone_can_talk(party))
        await until(lambda: "the game is held" in str(party.board().body))
        assert (await fetch(port, "/health"))[0] == 503
        await answer_to(party.press(party.members[0], "resume"))
        assert everyone_can_talk(party)
        assert f"The database mazehost.db has been {harm}" in bot.log
        assert await bot.stop(gently=True) == 0
    if harm == "deleted":
        advice = re.search(r"run: mazehost (restore .*)", bot.log)[1]
        _, output = await mazehost(MAIN, *advice.split(), folder=tmp_path)
        assert "(open tables: 1; owed unmutes: 0)" in output
        async with bot:
            assert party.table.paused


async def test_deleting_the_lock_file_lets_no_restore_in(wire, tmp_path):
    async with Bot(wire, tmp_path) as bot:
        assert (await mazehost(MAIN, "backup", "b.db", folder=tmp_path))[0] == 0
        # Stopped, it cannot make the lock again in time.
        bot.process.send_signal(signal.SIGSTOP)
        (tmp_path / "mazehost.db.lock").unlink()

        status, output = await mazehost(MAIN, "restore", "b.db", "--replace", folder=tmp_path)

        assert (status, "Stop it, then restore" in output) == (1, True)


async def test_damaged_rows_stop_nobody_and_are_named(wire, tmp_path):
    async with Bot(wire, tmp_path) as bot:
        party = await silent_game(bot)
    bot.query("UPDATE mutes SET record = '{\"reas'")
    bot.query("INSERT INTO servers VALUES (77, CAST(x'7bff' AS TEXT))")

    status, output = await mazehost(MAIN, "backup", "b.db", folder=tmp_path)
    assert (status, output.count("cannot be read")) == (0, 5)
    _, output = await mazehost(MAIN, "doctor", folder=tmp_path)
    assert re.search(r"FAULT +A stored row cannot be read[^:]*: the\s+settings\s+of", output)
    async with bot:
        await until(lambda: everyone_can_talk(party))
    assert "The settings of server 77 cannot be read" in bot.log


async def test_a_locked_database_is_waited_for_and_every_file_becomes_private(wire, tmp_path):
    async with Bot(wire, tmp_path) as bot:
        pass
    (tmp_path / ".env").touch()
    for file in (*tmp_path.glob("mazehost.db*"), tmp_path / ".env"):
        file.chmod(0o644)
    with contextlib.closing(sqlite3.connect(tmp_path / "mazehost.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        starting = asyncio.create_task(bot.start())
        await until(lambda: "Another program has locked mazehost.db" in bot.log)
    try:
        await starting
        modes = {f.name: stat.S_IMODE(f.stat().st_mode) for f in tmp_path.glob("mazehost.db*")}
    finally:
        await bot.stop(gently=False)

    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o640
    assert modes == {f"mazehost.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")}


async def test_a_new_copy_answers_its_health_check_while_the_old_one_runs(wire, tmp_path):
    port = free_port()
    async with Bot(wire, tmp_path) as old:
        new = Bot(wire, tmp_path, WEB_PORT=str(port))
        starting = asyncio.create_task(new.start())
        await until(lambda: "waiting for it to stop" in new.log)
        waiting = await fetch(port, "/health")
        await old.stop(gently=True)
        try:
            await starting
            await eventually(lambda: fetch(port, "/health"), lambda got: "false" not in got[1])
        finally:
            await new.stop(gently=False)

    assert waiting == (200, '{"discord": false, "database": false, "waiting": true}')


async def test_a_second_bot_on_the_token_is_named(wire, tmp_path):
    async with Bot(wire, tmp_path) as bot:
        party = await silent_game(bot)

        party.press(party.members[0], "menu").kind = 4

        await until(lambda: "a second bot is running on the same token" in bot.log)


async def test_a_clock_that_is_days_fast_is_not_believed(wire, tmp_path):
    async with Bot(wire, tmp_path) as bot:
        party = await silent_game(bot)
    before = party.table.now

    async with Bot(wire, tmp_path, WRONG_CLOCK + MAZEHOST) as bot:
        await until(lambda: everyone_can_talk(party))
        await answer_to(party.press(party.members[0], "resume"))

        assert party.table.running
        assert party.table.now - before < 3_600_000


async def test_a_sleep_pauses_the_game_as_of_its_start(wire, tmp_path):
    async with Bot(wire, tmp_path, ASLEEP + MAZEHOST) as bot:
        party = await silent_game(bot)
        bot.process.send_signal(signal.SIGSTOP)
        fell_asleep = stamp_of(wire.discord.snowflake())
        await asyncio.sleep(7)
        bot.process.send_signal(signal.SIGUSR1)
        bot.process.send_signal(signal.SIGCONT)

        await until(lambda: everyone_can_talk(party))

        assert party.table.paused_at <= fell_asleep + 1000


async def test_closing_the_window_on_windows_is_a_clean_stop(wire, tmp_path):
    async with Bot(wire, tmp_path, WINDOW_CLOSED + MAZEHOST) as bot:
        party = await silent_game(bot)

        bot.process.send_signal(signal.SIGUSR1)

        assert await bot.process.wait() == 0
        assert everyone_can_talk(party)
        assert party.table.paused
