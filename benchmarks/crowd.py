"""A crowd mashing board D on the wire, in each mode. `python -m benchmarks.crowd [SECONDS]`."""

import asyncio
import sys

import click

from benchmarks.presses import stage
from games.magic_maze.crowd import Mode
from tests.support.wire.crowd import mash
from tests.support.wire.party import Audience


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
