"""Direct messages are opened one a second, since Discord blocks a bot that opens many at once."""

import asyncio
import logging

import discord

from bot.client import MazeBot
from bot.messages.failures import REQUEST_FAILED

log = logging.getLogger(__name__)

GAP = 1_000
_REMEMBERED = 4_096
_PATIENCE = 10


class Turnstile:
    """Lets callers through in order, so many milliseconds apart."""

    def __init__(self, gap: int) -> None:
        self._gap = gap / 1000
        self._free_at = float("-inf")

    async def turn(self) -> None:
        now = asyncio.get_running_loop().time()
        slot = max(now, self._free_at)
        self._free_at = slot + self._gap
        if slot > now:
            await asyncio.sleep(slot - now)


class Doors:
    """One for the whole bot, however many tournaments there are."""

    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._turnstile = Turnstile(GAP)
        self._tries: dict[int, asyncio.Task[object]] = {}

    def knock(self, member_id: int) -> asyncio.Task[object]:
        """Open one ahead of need. It sends nothing."""
        if member_id not in self._tries:
            if len(self._tries) >= _REMEMBERED:
                del self._tries[next(iter(self._tries))]
            self._tries[member_id] = self._bot.tasks.start(self._open(member_id))
        return self._tries[member_id]

    async def channel_of(self, member_id: int) -> int | None:
        """None if it could not be opened, and then their next match tries again."""
        channel_id = await asyncio.shield(self.knock(member_id))
        if isinstance(channel_id, int):
            return channel_id
        self._tries.pop(member_id, None)
        return None

    async def _open(self, member_id: int) -> int | None:
        await self._turnstile.turn()
        await self._bot.pacer.turn()
        try:
            async with asyncio.timeout(_PATIENCE):
                return (await self._bot.create_dm(discord.Object(member_id))).id
        except REQUEST_FAILED as error:
            log.info("Could not open a direct message: %s", error)
            return None
