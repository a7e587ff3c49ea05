"""A crowd that presses any move, answered or not."""

import asyncio
import statistics
import time
from random import Random

import psutil

from games.grid import Direction
from games.magic_maze.pieces import Pawn
from tests.support.wire.mashing import cpu_seconds
from tests.support.wire.model import Interaction
from tests.support.wire.party import Audience
from tests.support.wire.process import Bot
from tests.support.wire.routes import FIRST_ANSWER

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
