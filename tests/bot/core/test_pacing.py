"""The clock and the request pacer."""

import asyncio
from types import SimpleNamespace

from bot.core.clock import Clock
from bot.messages.pacer import Pacer
from tests.support import virtual_time


def test_the_clock_follows_the_least_delayed_stamp_and_no_late_one_sets_it_back(monkeypatch):
    seconds, clock = 50.0, Clock()
    monkeypatch.setattr("bot.core.clock.time", SimpleNamespace(monotonic=lambda: seconds))

    for stamp in (999_700, 999_960, 999_100):
        clock.observe(stamp)
    assert clock.now() == 999_960

    seconds += 100
    clock.observe(1_092_000)
    assert clock.now() == 1_099_860


def test_a_stalled_loop_lets_no_burst_through():
    async def stall():
        pacer, loop = Pacer(), asyncio.get_running_loop()

        async def request():
            await pacer.turn()
            return loop.time()

        loop.call_later(0.1, loop.stall, 5)
        return await asyncio.gather(*(request() for _ in range(300)))

    times = virtual_time.run(stall())

    assert max(sum(start <= time <= start + 1 for time in times) for start in times) < 50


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
