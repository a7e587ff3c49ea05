"""`python -m benchmarks.databases`: from a press to its picture, on SQLite and on PostgreSQL."""

import asyncio
import statistics
import tempfile
from pathlib import Path
from random import Random

import click

from benchmarks.presses import parties, start_all
from tests.support.wire.cluster import Cluster
from tests.support.wire.mashing import HEROES
from tests.support.wire.party import Party, answer_to
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire

_RATE, _SECONDS = 2, 20


async def _waits(party: Party, rng: Random) -> list[float]:
    hands, board, waits = list(party.holders().items()), party.board(), []
    await asyncio.sleep(1 + rng.random())
    for _ in range(_RATE * _SECONDS):
        way, member = rng.choice(hands)
        made = await answer_to(party.press(member, f"move:{rng.choice(HEROES)}:{way}", board))
        assert made.answered_at, "a press went unanswered"
        assert made.kind in (6, 7), "a press was refused"
        waits.append(1000 * (made.answered_at - made.sent_at))
        await asyncio.sleep(rng.uniform(0, 2 / _RATE))
    return waits


async def _on(name: str, url: str) -> dict[str, float]:
    results: dict[str, float] = {}
    with tempfile.TemporaryDirectory(prefix="mazehost-bench-") as folder:
        async with Wire() as wire:
            for _ in range(5):
                wire.discord.add_guild(10)
            async with Bot(wire, Path(folder), DATABASE_URL=url) as bot:
                tables = parties(bot, lambda _: ("magicmaze", 4))
                await start_all(tables, board="D", cards=10, minutes=10, glass="refill")
                await asyncio.sleep(5)
                for count in (5, 50):
                    runs = (_waits(party, Random(n)) for n, party in enumerate(tables[:count]))
                    waits = [wait for run in await asyncio.gather(*runs) for wait in run]
                    cuts, key = statistics.quantiles(waits, n=100), f"{name}_{count * _RATE}_per_s"
                    results |= {f"{key}_p50_ms": cuts[49], f"{key}_p99_ms": cuts[-1]}
    return results


async def measure() -> dict[str, float]:
    results = await _on("sqlite", "sqlite:///mazehost.db")
    with Cluster(durable=True) as cluster:
        return results | await _on("postgres", cluster.url())


if __name__ == "__main__":
    for key, value in asyncio.run(measure()).items():
        click.echo(f"{key:36}{value:>12.1f}")
