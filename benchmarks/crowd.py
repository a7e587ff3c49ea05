"""A crowd mashing board D on the wire, in each mode. `python -m benchmarks.crowd [SECONDS]`."""

import asyncio
import statistics
import sys
import time
from random import Random

import click
import psutil

from benchmarks.presses import cpu_seconds, stage
from benchmarks.wire.model import Interaction
from benchmarks.wire.party import Audience
from benchmarks.wire.process import Bot
from benchmarks.wire.routes import FIRST_ANSWER
from games.grid import Direction
from games.magic_maze.crowd import Mode
from games.magic_maze.pieces import Pawn

_MOVES = [
    f"move:{pawn}:{way}" if pawn.is_hero else f"move:{pawn}" for pawn in Pawn for way in Direction
]


async def mash(bot: Bot, audience: Audience, seconds: float, rate: float = 2) -> dict[str, float]:
    """Everybody arrives at once and presses any move, answered or not."""
    wire, rng, presses = bot.wire, Random(1), list[Interaction]()
    await asyncio.sleep(1.5)
    before, began, own = wire.counts.copy(), time.monotonic(), psutil.Process()
    process = psutil.Process(bot.process.pid)
    cpu, work = cpu_seconds(own), cpu_seconds(process)

    async def masher(member: int) -> None:
        for count in range(round(seconds * rate)):
            await asyncio.sleep(began + (count + rng.random()) / rate - time.monotonic())
            presses.append(audience.tap(member, rng.choice(_MOVES)))

    await asyncio.gather(*map(masher, audience.members))
    cpu = (cpu_seconds(own) - cpu) / (time.monotonic() - began)
    await asyncio.sleep(FIRST_ANSWER + 0.1)
    counts, table = wire.counts - before, audience.table
    assert table
    waits = [press.answered_at - press.sent_at for press in presses if press.answered_at]
    sizes = "SELECT count(*), sum(length(entry)) FROM log WHERE table_id = ?"
    ((commits, log_bytes),) = bot.query(sizes, audience.id)
    return {
        "presses": len(presses),
        "unanswered": len(presses) - len(waits),
        "ack_p99_ms": statistics.quantiles(waits, n=100)[-1] * 1000,
        "429s": counts["429"],
        "moves": table.game.game.moves,
        "pictures": counts["pictures"],
        "whispers": sum(press.kind == 4 or press.followed_up for press in presses),
        "requests_per_press": counts["requests"] / len(presses),
        "members_stored": len(table.game.crowd.roster),
        "commits": commits,
        "log_kb": log_bytes / 1000,
        "cpu_ms_per_press": (cpu_seconds(process) - work) / len(presses) * 1000,
        "wire_cpu": cpu,
    }


async def measure(seconds: float = 60, members: int = 200) -> dict[str, float]:
    results: dict[str, float] = {}
    for mode in Mode:
        async with stage(1) as bot:
            channel = next(iter(bot.wire.discord.channels.values()))
            audience = Audience(bot, channel, "magicmaze", members)
            await audience.start(board="D", cards=10, mode=mode.value)
            bot.wire.weather.latency, bot.wire.weather.ceiling = 0.05, True
            measured = await mash(bot, audience, seconds)
            results |= {f"crowd_{mode}_{key}": value for key, value in measured.items()}
    return results


if __name__ == "__main__":
    duration = float(sys.argv[1]) if sys.argv[1:] else 60
    for name, figure in asyncio.run(measure(duration)).items():
        click.echo(f"{name:36}{figure:>10.6g}")
