"""Makes sure that players lose no sand while the bot cannot hear them."""

import asyncio
import contextlib
from typing import TYPE_CHECKING, Any

from bot.live import Live
from bot.store.database import NotStored

if TYPE_CHECKING:
    from bot.client import MazeBot

_BEAT = 1_000
_LONGEST_GAP = 5_000


class Watchdog:
    def __init__(self, bot: "MazeBot") -> None:
        self._bot = bot
        self._beat_at: int | None = None
        self._gaps: dict[int, asyncio.TimerHandle] = {}

    def follow(self, live: Live[Any]) -> None:
        """While any game runs, store each second that the bot is alive."""
        if live.table.ticking and self._beat_at is None:
            self._next_beat()

    def stalled_since(self) -> int | None:
        """When the process was last awake, if it has been frozen or its machine asleep."""
        last = self._beat_at
        return last if last and self._bot.clock.now() - last > _BEAT + _LONGEST_GAP else None

    def disconnected(self, shard: int) -> None:
        if shard in self._gaps:
            return
        bot, lost_at = self._bot, self._bot.clock.now()

        def on_shard(live: Live[Any]) -> bool:
            return (live.guild_id >> 22) % (bot.shard_count or 1) == shard

        self._gaps[shard] = bot.chores.later(
            _LONGEST_GAP, lambda: bot.tables.interrupt(lost_at, on_shard)
        )

    def connected(self, shard: int) -> None:
        if timer := self._gaps.pop(shard, None):
            timer.cancel()

    def _next_beat(self) -> None:
        self._beat_at = self._bot.clock.now()
        self._bot.chores.later(_BEAT, self._beat)

    async def _beat(self) -> None:
        bot = self._bot
        if (stalled := self.stalled_since()) is not None:
            await bot.tables.interrupt(stalled)
        if not any(live.table.ticking for live in bot.tables):
            self._beat_at = None
            return
        self._next_beat()
        with contextlib.suppress(NotStored):
            await bot.store.mark_alive(bot.clock.now())
