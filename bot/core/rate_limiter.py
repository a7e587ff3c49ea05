"""Lets callers through in order, at most so many in so many seconds."""

import asyncio
from collections import deque


class RateLimiter:
    def __init__(self, most: int, seconds: float) -> None:
        self._seconds = seconds
        self._slots = deque([float("-inf")] * most, maxlen=most)
        self._granted = self._slots.copy()

    async def turn(self) -> None:
        clock = asyncio.get_running_loop().time
        now = clock()
        slot = max(now, self._slots[0] + self._seconds)
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)
        # After a stall of the event loop, several slots come due together.
        while (wait := self._granted[0] + self._seconds - clock()) > 0.001:  # noqa: ASYNC110
            await asyncio.sleep(wait)
        self._granted.append(clock())
