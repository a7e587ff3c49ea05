"""Keeps the bot under Discord's 50 requests a second. Answers to interactions do not count."""

import asyncio
from collections import deque

from bot.messages.gate import Gate


class _Lane:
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


class Pacer:
    """Unmutes have a lane of their own, so that no queue of pictures can hold one up."""

    def __init__(self) -> None:
        self.gate = Gate()
        # Well under the limit, since requests bunch up while their pictures are drawn.
        self._ordinary = _Lane(16, 0.65)
        self._urgent = _Lane(16, 1.1)

    async def turn(self, *, urgent: bool = False) -> None:
        # First, so that what has waited for the gate does not all set off at once.
        await self.gate.wait()
        await (self._urgent if urgent else self._ordinary).turn()
