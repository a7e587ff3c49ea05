"""The lives of the bot, and what goes wrong in each."""

import asyncio
import socket
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from tests.support.soak.players import Crowd, Player, WithComputer
from tests.support.soak.touch import ByTouch
from tests.support.soak.tournament import Entrants
from tests.support.wire.cluster import Cluster
from tests.support.wire.model import LASTING, Channel
from tests.support.wire.party import Audience, Party, until
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire
from tests.support.wire.weather import Weather

_CAST: list[tuple[type[Player], str, int, dict[str, str | int]]] = [
    (Player, "magicmaze", 4, {"board": "A", "cards": 1, "talk": "silence"}),
    (Player, "magicmaze", 2, {"board": "D", "cards": 1, "talk": "no-planning", "glass": "refill"}),
    (WithComputer, "magicmaze", 1, {"board": "A", "cards": 1, "talk": "no-planning"}),
    (Player, "mazeracers", 2, {"size": 6}),
    (Player, "mazeracers", 3, {"size": 6, "fog": True}),
    (Crowd, "magicmaze", 4, {"board": "A", "cards": 1, "mode": "instant"}),
    (Entrants, "mazeracers", 4, {"rounds": 1, "build": 600, "race": 300, "wait": 600}),
    (ByTouch, "magicmaze", 2, {"board": "A", "cards": 1}),
]
_SPELLS = 0.15
"""The share of lives that meet a long global limit or a lasting refusal."""


async def _bad_spell(wire: Wire, thread: Channel, rng: Random) -> str:
    """It goes on for longer than the bot's patience with any one request."""
    kind, seconds = rng.choice(("global limit", "locked thread", *LASTING)), rng.uniform(4, 14)
    if kind == "global limit":
        wire.limit_globally(seconds)
    wire.discord.lock(thread, kind == "locked thread")
    for guild in wire.discord.guilds.values():
        guild.refusal = kind if isinstance(kind, int) else None
    await asyncio.sleep(seconds)
    wire.discord.lock(thread, False)
    for guild in wire.discord.guilds.values():
        guild.refusal = None
    return f"spells: {kind}"


async def soak(folder: Path, stops: int, seed: int, cluster: Cluster | None = None) -> Counter[str]:
    """Raises AssertionError at the first thing lost. A PostgreSQL server is crashed too."""
    rng, totals = Random(seed), Counter[str]()
    weather = Weather(0.02, 0.08, faults=0.05, duplicates=0.05, rng=Random(seed))
    async with Wire(weather) as wire:
        guilds = [wire.discord.add_guild(count) for count in (2, 3, 1, 1)]
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        database = cluster.url() if cluster else "sqlite:///mazehost.db"
        bot = Bot(wire, folder, DATABASE_URL=database, WEB_PORT=port)
        channels = [channel for guild in guilds for channel in guild.channels[:-1]]
        channels.insert(2, thread := wire.discord.add_thread(channels[0]))
        players = [
            kind(
                (Audience if kind is Crowd else Party)(bot, channel, command, size),
                options,
                Random(rng.random()),
            )
            for channel, (kind, command, size, options) in zip(channels, _CAST, strict=True)
        ]
        voices = [member for player in players[:3] for member in player.party.members]
        room = guilds[0].channels[-1]
        for member in voices:
            guilds[0].rooms[member] = room.id

        async def live(life: asyncio.Future[Any] | None, *, gently: bool) -> None:
            await bot.start()
            playing = asyncio.gather(*(player.play() for player in players))
            try:
                await asyncio.wait(
                    [life or playing, playing], timeout=600, return_when="FIRST_COMPLETED"
                )
                if playing.done() or life is None:
                    playing.result()
                if life is None:
                    await asyncio.sleep(3)
            finally:
                stopping = asyncio.create_task(bot.stop(gently=gently))
                await asyncio.wait([stopping], timeout=0.3)
                playing.cancel()
                await asyncio.gather(playing, return_exceptions=True)
                status = await stopping
            assert status == 0 or not gently, f"SIGTERM gave exit status {status}"
            # Requests that were in flight still land.
            await asyncio.sleep(0.15)
            totals["SIGTERM" if gently else "kill -9"] += 1
            totals["stops with a voice muted"] += bool(guilds[0].muted)
            totals["stops with a chat muted"] += any(channel.overwrites for channel in channels)
            for player in players:
                player.check(totals)

        async def mischief() -> None:
            if rng.random() < _SPELLS:
                await asyncio.sleep(rng.uniform(1, 5))
                totals[await _bad_spell(wire, thread, rng)] += 1
            for _ in range(2):
                await asyncio.sleep(rng.uniform(0, 1.5) if rng.random() < 0.8 else 3.5)
                if cluster and rng.random() < 0.3:
                    # Not in a thread: the players read the database, and must stand still.
                    cluster.stop(rng.choice(("fast", "immediate")))
                    cluster.start()
                    totals["database restarts"] += 1
                    await asyncio.sleep(2)
                elif rng.random() < 0.15:
                    await wire.gateway.drop()
                elif rng.random() < 0.3:
                    member = rng.choice(voices)
                    wire.discord.set_room(
                        guilds[0], member, None if member in guilds[0].rooms else room.id
                    )

        async def after_connecting() -> None:
            await asyncio.sleep(0)
            await wire.gateway.identified.wait()
            await mischief()

        for _ in range(stops):
            wire.gateway.identified.clear()
            await live(asyncio.create_task(after_connecting()), gently=rng.random() < 0.25)

        weather.faults = 0
        for player in players:
            player.finishing = True
        guilds[0].rooms = dict.fromkeys(voices, room.id)
        await live(None, gently=True)
        await until(lambda: not guilds[0].muted, 1)
        assert not any(channel.overwrites for channel in channels), "an overwrite was left"
        assert bot.query("SELECT * FROM mutes") == []
        assert " ERROR " not in bot.log.replace("ERROR discord.", ""), "the bot logged an error"
        totals["games finished"] = sum(player.check_replay() for player in players)
        totals["gateway resumes"] = wire.gateway.resumes
        met = {k: n for k, n in wire.counts.items() if k.startswith(("fault", "refusal"))}
        return totals + Counter(met)
