"""Keeps the bot under Discord's 50 requests a second. Answers to interactions do not count."""

import asyncio


class _Lane:
    """At most `burst + rate` requests in any second."""

    def __init__(self, rate: int, burst: int) -> None:
        self._gap = 1 / rate
        self._allowance = (burst - 1) / rate
        self._free_at = float("-inf")

    async def turn(self) -> None:
        now = asyncio.get_running_loop().time()
        slot = max(self._free_at, now - self._allowance)
        self._free_at = slot + self._gap
        if slot > now:
            await asyncio.sleep(slot - now)


class Pacer:
    """Unmutes have a lane of their own, so that no queue of pictures can hold one up."""

    def __init__(self) -> None:
        self._ordinary = _Lane(rate=20, burst=10)
        self._urgent = _Lane(rate=8, burst=11)

    async def turn(self, *, urgent: bool = False) -> None:
        await (self._urgent if urgent else self._ordinary).turn()
