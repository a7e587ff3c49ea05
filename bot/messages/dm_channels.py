"""Direct messages are opened one a second, since Discord blocks a bot that opens many at once."""

import asyncio
import logging

import discord
from cachetools import FIFOCache

from bot.core.rate_limiter import RateLimiter
from bot.messages.failures import REQUEST_FAILED
from bot.messages.link import Link

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10


class DmChannels:
    """One for the whole bot, however many tournaments there are."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._limiter = RateLimiter(1, 1)
        self._tries = FIFOCache[int, asyncio.Task[object]](4_096)

    def open(self, member_id: int) -> asyncio.Task[object]:
        """Ahead of need. It sends nothing."""
        if member_id not in self._tries:
            self._tries[member_id] = self._link.tasks.start(self._open(member_id))
        return self._tries[member_id]

    async def channel_of(self, member_id: int) -> int | None:
        """None if it could not be opened, and then their next match tries again."""
        channel_id = await asyncio.shield(self.open(member_id))
        if isinstance(channel_id, int):
            return channel_id
        self._tries.pop(member_id, None)
        return None

    async def _open(self, member_id: int) -> int | None:
        await self._limiter.turn()
        await self._link.pacer.turn()
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return (await self._link.client.create_dm(discord.Object(member_id))).id
        except REQUEST_FAILED as error:
            log.info("Could not open a direct message: %s", error)
            return None
