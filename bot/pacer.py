"""Keeps the bot under Discord's 50 requests a second. Answers to interactions do not count."""

import asyncio
from collections import deque

_WINDOW = 1.1
"""Longer than Discord's second, since requests bunch up on their way."""


class _Lane:
    def __init__(self, most: int) -> None:
        self._slots = deque([float("-inf")] * most, maxlen=most)

    async def turn(self) -> None:
        now = asyncio.get_running_loop().time()
        slot = max(now, self._slots[0] + _WINDOW)
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)


class Pacer:
    """Unmutes have a lane of their own, so that no queue of pictures can hold one up."""

    def __init__(self) -> None:
        self._ordinary = _Lane(30)
        self._urgent = _Lane(16)

    async def turn(self, *, urgent: bool = False) -> None:
        await (self._urgent if urgent else self._ordinary).turn()
