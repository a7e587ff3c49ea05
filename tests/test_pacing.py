"""The clock and the request pacer."""

import asyncio
from datetime import UTC, datetime

from bot.clock import Clock
from bot.pacer import Pacer
from tests import virtual_time


def test_the_clock_follows_the_least_delayed_recent_stamp(monkeypatch):
    local = 1_000_000
    monkeypatch.setattr("discord.utils.utcnow", lambda: datetime.fromtimestamp(local / 1000, UTC))
    clock, skew = Clock(), -90_000

    for delay in (300, 40, 900):
        clock.observe(local + skew - delay)
    assert clock.now() == local + skew - 40

    local += 61_000
    clock.observe(local - 200_000)
    assert clock.now() == local - 200_000


def test_requests_stay_under_fifty_a_second_and_unmutes_pass_the_queue():
    async def flood():
        pacer = Pacer()

        async def request(urgent):
            await pacer.turn(urgent=urgent)
            return asyncio.get_running_loop().time()

        return await asyncio.gather(*(request(index >= 500) for index in range(600)))

    times = virtual_time.run(flood())

    assert max(sum(start <= time <= start + 1 for time in times) for start in times) < 50
    assert times[500] == 0 < times[499]
