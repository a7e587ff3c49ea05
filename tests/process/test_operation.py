"""What a host sees of the real process: its log, its commands, its health and its stopping."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.messages.permissions import INVITED_WITH
from tests.bot.cli.test_command_line import free_port
from tests.support.wire.party import Party, answer_to, until
from tests.support.wire.process import MAZEHOST, Bot
from tests.support.wire.server import Wire

AS_ON_WINDOWS = """
import asyncio
def refuse(*_):
    raise NotImplementedError
asyncio.SelectorEventLoop.add_signal_handler = refuse
"""


@pytest.fixture
async def wire():
    async with Wire() as wire:
        yield wire


async def silent_game(bot):
    """Two players, muted in text and in voice."""
    (guild,) = bot.wire.discord.guilds.values()
    party = Party(bot, guild.channels[0], "magicmaze", 2)
    for member in party.members:
        bot.wire.discord.set_room(guild, member, guild.channels[-1].id)
    await party.start(board="A", talk="no-planning")
    await until(lambda: len(guild.muted) == len(party.channel.overwrites) == 2)
    return party


async def fetch(port, path):
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}{path}") as reply:
        return reply.status, await reply.text()


async def eventually(read, check):
    async with asyncio.timeout(60):
        while not check(found := await read()):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    return found


@pytest.mark.parametrize(
    ("prelude", "stop"),
    [(AS_ON_WINDOWS, "SIGINT"), (AS_ON_WINDOWS, "SIGTERM"), ("", "SIGHUP")],
    ids=["Ctrl-C without handlers", "SIGTERM without handlers", "a closed terminal"],
)
async def test_stopping_pauses_the_game_and_gives_voices_back(wire, tmp_path, prelude, stop):
    guild = wire.discord.add_guild(1)
    # The tests themselves may be running under nohup.
    code = f"import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)\n{prelude}{MAZEHOST}"
    async with Bot(wire, tmp_path, code) as bot:
        party = await silent_game(bot)

        bot.process.send_signal(getattr(signal, stop))

        assert await bot.process.wait() == 0
        assert (guild.muted, party.channel.overwrites) == (set(), {})
        assert party.table.paused
    assert f"scope=bot+applications.commands&permissions={INVITED_WITH.value}" in bot.log
    told = [
        line.rpartition(": ")[2] for line in bot.log.splitlines() if f"Table {party.id}" in line
    ]
    assert told == ["running", "paused by the bot"]
    assert "Traceback" not in bot.log
    assert f"with the database {tmp_path / 'mazehost.db'}" in bot.log
    assert "not.a.token" not in bot.log


async def test_health_and_metrics_follow_what_happens(wire, tmp_path):
    guild, port = wire.discord.add_guild(1), free_port()

    async def metrics():
        _, page = await fetch(port, "/metrics")
        assert str(guild.id) not in page
        samples = (s for family in text_string_to_metric_families(page) for s in family.samples)
        return {(s.name.removeprefix("mazehost_"), *s.labels.values()): s.value for s in samples}

    async def health(status, body):
        await eventually(lambda: fetch(port, "/health"), lambda found: found == (status, body))

    async with Bot(wire, tmp_path, WEB_PORT=str(port)) as bot:
        await health(200, '{"discord": true, "database": true}')
        party = await silent_game(bot)

        found = await eventually(metrics, lambda m: m["owed_unmutes", "playing"] == 4)
        assert found["tables", "running"] == found[("servers",)] == 1
        assert found[("presses_total",)] == found[("press_seconds_count",)] == 3
        assert found[("press_seconds_sum",)] > 0

        wire.discord.set_room(guild, party.members[1], None)
        faults = iter(["429"] * 2)
        wire.weather.fault = lambda: next(faults, None)
        await answer_to(party.press(party.members[0], "pause"))
        found = await eventually(
            metrics,
            lambda m: [n for key, n in m.items() if key[0] == "owed_unmutes"] == [0, 1, 0, 0],
        )
        assert found["owed_unmutes", "away"] == found["tables", "paused"] == 1
        assert found["discord_responses_total", "429"] == 2 + wire.counts["429"]

        with closing(sqlite3.connect(tmp_path / "mazehost.db", timeout=30)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            await health(503, '{"discord": true, "database": false}')
        await health(200, '{"discord": true, "database": true}')

        wire.gateway.down = True
        await wire.gateway.drop()
        await health(503, '{"discord": false, "database": true}')
        await until(lambda: "WARNING discord.shard: Attempting a reconnect" in bot.log)
        wire.gateway.down = False
        await health(200, '{"discord": true, "database": true}')
    assert "Traceback" not in bot.log


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a running process")
async def test_a_full_disk_is_not_healthy(wire, tmp_path):
    port = free_port()
    async with Bot(wire, tmp_path, WEB_PORT=str(port)) as bot:
        await eventually(lambda: fetch(port, "/health"), lambda found: found[0] == 200)

        psutil.Process(bot.process.pid).rlimit(psutil.RLIMIT_FSIZE, (0, 0))

        found = await eventually(lambda: fetch(port, "/health"), lambda found: found[0] != 200)
    assert found == (503, '{"discord": true, "database": false}')


async def test_a_crash_loop_waits_rather_than_have_its_token_reset(wire, tmp_path):
    wire.connections = {"remaining": 10, "reset_after": 36_000_000}
    bot = Bot(wire, tmp_path)
    await bot.spawn()
    try:
        await until(lambda: "only 10 more connections today; waiting 3600 s" in bot.log)
        assert await bot.stop(gently=True) == 0
        assert not wire.gateway.identified.is_set()
    finally:
        await bot.stop(gently=False)
