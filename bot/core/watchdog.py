"""Makes sure that players lose no time while the bot cannot hear them.

Presses reach the bot by *lines*: a server's by its shard and by the server itself, which can have
an outage of its own, and every direct message's by shard 0. A line is a shard's number or a
server's id. One more line carries the bot's own requests, which a global rate limit cuts.
"""

import asyncio
from typing import TYPE_CHECKING, Any

from bot.core.clock import wall_ahead
from bot.messages.live import BRIEF, Live
from bot.store.engines.faults import NotStored

if TYPE_CHECKING:
    from bot.client import MazeBot

_BEAT_MS = 1_000
_LOBBY_BEAT_MS = 30_000
_SLOW_BEAT_MS = 60 * 60_000
"""While every table is paused. It is seldom, so that a database that sleeps when idle can."""
_LONGEST_GAP_MS = 5_000
_DIRECT_MESSAGES = 0
_REQUESTS = -1


def _pace_for(live: Live[Any]) -> int:
    return (
        _BEAT_MS if live.table.ticking else _LOBBY_BEAT_MS if live.table.in_lobby else _SLOW_BEAT_MS
    )


class Watchdog:
    def __init__(self, bot: "MazeBot") -> None:
        self.away = 0
        """For how long the bot was last switched off, asleep or frozen."""
        self._bot = bot
        self._timer: asyncio.TimerHandle | None = None
        self._pace = self._beat_at = 0
        self._wall_ahead = 0.0
        self._unstored_at: int | None = None
        self._heard_at: dict[int, int] = {}
        self._gaps: dict[int, tuple[int, asyncio.TimerHandle]] = {}

    def follow(self, live: Live[Any]) -> None:
        """While any table is open, keep storing that the bot is alive."""
        if not 0 < self._pace <= _pace_for(live):
            self.check()
            self._next_beat(_pace_for(live))

    def check(self) -> None:
        """Hold every table if the process has been frozen or asleep since the last beat."""
        bot, since = self._bot, self._beat_at
        if not self._pace:
            return
        slept = wall_ahead() - self._wall_ahead > _LONGEST_GAP_MS
        if slept or bot.clock.now() - since > self._pace + _LONGEST_GAP_MS:
            bot.clock.in_doubt |= slept
            self.away = bot.clock.now() - since
            self._next_beat(self._pace)
            for live in bot.tables:
                live.hold(since)
            bot.tasks.start(bot.tables.make_good())

    async def store_time(self) -> None:
        """The next start takes this for the moment at which the bot stopped."""
        now = self._bot.clock.now()
        try:
            await self._bot.store.mark_alive(now)
        except NotStored:
            self._unstored_at = self._unstored_at or now
            self._hold_if_unstored()
        else:
            self._hold_if_unstored()
            self._unstored_at = None

    def disconnected_since(self, guild_id: int, *, direct: bool = True) -> int | None:
        """Since when a server has gone unheard, or with `direct` its members' direct messages."""
        gaps = (self._gaps.get(line) for line in self._lines(guild_id, direct))
        return min((gap[0] for gap in gaps if gap), default=None)

    def disconnected(self, shard: int) -> None:
        """A line is down."""
        if shard not in self._gaps:
            lost_at = self._bot.clock.now()
            timer = self._bot.tasks.later(_LONGEST_GAP_MS, lambda: self._interrupt(shard, lost_at))
            self._gaps[shard] = lost_at, timer

    def connected(self, shard: int) -> None:
        if gap := self._gaps.pop(shard, None):
            gap[1].cancel()

    def gate_changed(self, is_open: bool) -> None:
        (self.connected if is_open else self.disconnected)(_REQUESTS)

    @property
    def limited(self) -> bool:
        """Whether Discord has taken none of the bot's requests for a while."""
        gap = self._gaps.get(_REQUESTS)
        return gap is not None and self._bot.clock.now() - gap[0] > _LONGEST_GAP_MS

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

        self._bot.tasks.later(_LONGEST_GAP_MS, check)

    def _shard(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._bot.shard_count or 1)

    def _lines(self, guild_id: int, direct: bool) -> tuple[int, ...]:
        return _REQUESTS, guild_id, self._shard(guild_id), *([_DIRECT_MESSAGES] if direct else [])

    async def _interrupt(self, line: int, at: int) -> None:
        await self._bot.tables.interrupt(
            at, lambda live: line in self._lines(live.guild_id, live.direct)
        )

    def _hold_if_unstored(self) -> None:
        if self._unstored_at and self._bot.clock.now() - self._unstored_at > BRIEF:
            for live in self._bot.tables:
                if live.table.ticking:
                    live.hold(self._unstored_at)

    def _next_beat(self, pace: int) -> None:
        if self._timer:
            self._timer.cancel()
        if pace != self._pace:
            self._unstored_at = None
        self._pace, self._beat_at, self._wall_ahead = pace, self._bot.clock.now(), wall_ahead()
        self._timer = self._bot.tasks.later(pace, self._beat) if pace else None

    async def _beat(self) -> None:
        bot = self._bot
        self.check()
        self._next_beat(min(map(_pace_for, bot.tables), default=0))
        if self._pace:
            await self.store_time()
        await bot.tables.make_good()
        # A game can be started or resumed by one line while another is still down.
        for line, (lost_at, _) in list(self._gaps.items()):
            if bot.clock.now() - lost_at > _LONGEST_GAP_MS:
                await self._interrupt(line, lost_at)
