"""Makes sure that players lose no time while the bot cannot hear them.

Presses reach the bot by *lines*: a server's by its shard and by the server itself, which can have
an outage of its own, and every direct message's by shard 0. A line is a shard's number or a
server's id.
"""

import asyncio
from typing import TYPE_CHECKING, Any

from bot.live import Live
from bot.store.database import NotStored

if TYPE_CHECKING:
    from bot.client import MazeBot

_BEAT = 1_000
_LONGEST_GAP = 5_000
_DIRECT_MESSAGES = 0


class Watchdog:
    def __init__(self, bot: "MazeBot") -> None:
        self._bot = bot
        self._beat_at: int | None = None
        self._unstored_at: int | None = None
        self._heard_at: dict[int, int] = {}
        self._gaps: dict[int, tuple[int, asyncio.TimerHandle]] = {}

    def follow(self, live: Live[Any]) -> None:
        """While any game runs, store each second that the bot is alive."""
        if live.table.ticking and self._beat_at is None:
            self._next_beat()

    def stalled_since(self) -> int | None:
        """Since when the process has been frozen or asleep, or the database has taken no write."""
        last = self._unstored_at or self._beat_at
        return last if last and self._bot.clock.now() - last > _BEAT + _LONGEST_GAP else None

    def disconnected_since(self, guild_id: int, *, direct: bool = True) -> int | None:
        """Since when a server has gone unheard, or with `direct` its members' direct messages."""
        gaps = (self._gaps.get(line) for line in self._lines(guild_id, direct))
        return min((gap[0] for gap in gaps if gap), default=None)

    def disconnected(self, shard: int) -> None:
        """A line is down."""
        if shard not in self._gaps:
            lost_at = self._bot.clock.now()
            timer = self._bot.chores.later(_LONGEST_GAP, lambda: self._interrupt(shard, lost_at))
            self._gaps[shard] = lost_at, timer

    def connected(self, shard: int) -> None:
        if gap := self._gaps.pop(shard, None):
            gap[1].cancel()

    def heard(self, guild_id: int) -> None:
        self._heard_at[self._shard(guild_id)] = self._bot.clock.now()

    def expect_echo(self, guild_id: int, since: int) -> None:
        """The gateway reports our own edits, so its silence after one gives away a dead socket.

        discord.py itself needs a minute or more to notice.
        """
        shard = self._shard(guild_id)

        async def check() -> None:
            if (heard_at := self._heard_at.get(shard, 0)) < since:
                await self._interrupt(shard, heard_at)

        self._bot.chores.later(_LONGEST_GAP, check)

    def _shard(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._bot.shard_count or 1)

    def _lines(self, guild_id: int, direct: bool) -> tuple[int, ...]:
        return guild_id, self._shard(guild_id), *([_DIRECT_MESSAGES] if direct else [])

    async def _interrupt(self, line: int, at: int) -> None:
        await self._bot.tables.interrupt(
            at, lambda live: line in self._lines(live.guild_id, live.direct)
        )

    def _next_beat(self) -> None:
        self._beat_at = self._bot.clock.now()
        self._bot.chores.later(_BEAT, self._beat)

    async def _beat(self) -> None:
        bot = self._bot
        if (stalled := self.stalled_since()) is not None:
            await bot.tables.interrupt(stalled)
        # A game can be started or resumed by one line while another is still down.
        for line, (lost_at, _) in list(self._gaps.items()):
            if bot.clock.now() - lost_at > _LONGEST_GAP:
                await self._interrupt(line, lost_at)
        if not any(live.table.ticking for live in bot.tables):
            self._beat_at = self._unstored_at = None
            return
        self._next_beat()
        now = bot.clock.now()
        try:
            await bot.store.mark_alive(now)
        except NotStored:
            self._unstored_at = self._unstored_at or now
        else:
            if self._unstored_at and (stalled := self.stalled_since()) is not None:
                await bot.tables.interrupt(stalled)
            self._unstored_at = None
