"""Makes sure that players lose no time while the bot is off, frozen, swamped or cannot store."""

import asyncio
import logging
from typing import Any

from bot.core.session import BRIEF_MS, Session
from bot.core.sessions import Sessions
from bot.core.subscribers import Subscribers
from bot.store.engines.faults import NotStored

log = logging.getLogger(__name__)

LONGEST_GAP_MS = 5_000
_BEAT_MS = 1_000
_LOBBY_BEAT_MS = 30_000
_SLOW_BEAT_MS = 60 * 60_000
"""While every table is paused. It is seldom, so that a database that sleeps when idle can."""


def _pace_for(session: Session[Any]) -> int:
    table = session.table
    return _BEAT_MS if table.ticking else _LOBBY_BEAT_MS if table.in_lobby else _SLOW_BEAT_MS


class Watchdog:
    def __init__(self, sessions: Sessions) -> None:
        self.away_ms = 0
        """For how long the bot was last switched off, asleep or frozen."""
        self.on_beat: Subscribers[[]] = Subscribers()
        self._sessions = sessions
        self._clock = sessions.clock
        self._timer: asyncio.TimerHandle | None = None
        self._pace = self._beat_at = 0
        self._wall_ahead = 0.0
        self._unstored_at: int | None = None
        sessions.on_change.add(self._follow)
        # A timer or a press can come before the next beat.
        sessions.before_action.add(lambda *_: self.check())

    def check(self) -> None:
        """Hold every table if the process has been frozen or asleep since the last beat."""
        clock, since = self._clock, self._beat_at
        if not self._pace:
            return
        slept = clock.wall_ahead() - self._wall_ahead > LONGEST_GAP_MS
        if slept or clock.now() - since > self._pace + LONGEST_GAP_MS:
            clock.in_doubt |= slept
            self.away_ms = clock.now() - since
            self._next_beat(self._pace)
            for session in self._sessions:
                session.hold(since)
            self._sessions.tasks.start(self._sessions.make_good())

    async def store_time(self) -> None:
        """The next start takes this for the moment at which the bot stopped."""
        now = self._clock.now()
        try:
            await self._sessions.store.mark_alive(now)
        except NotStored:
            self._unstored_at = self._unstored_at or now
            self._hold_if_unstored()
        else:
            self._hold_if_unstored()
            self._unstored_at = None

    def _follow(self, session: Session[Any]) -> None:
        """While any table is open, keep storing that the bot is alive."""
        if not 0 < self._pace <= _pace_for(session):
            self.check()
            self._next_beat(_pace_for(session))

    def _hold_if_unstored(self) -> None:
        if self._unstored_at and self._clock.now() - self._unstored_at > BRIEF_MS:
            for session in self._sessions:
                if session.table.ticking:
                    session.hold(self._unstored_at)

    async def _pause_if_stalled(self) -> None:
        """Players keep their time, and the bot can catch up while nobody moves."""
        sessions, stalled_ms = self._sessions, self._sessions.load.stalled_ms
        if stalled_ms > LONGEST_GAP_MS and any(each.table.ticking for each in sessions):
            log.warning("There is more play than this machine can keep up with, so games pause")
            await sessions.interrupt(self._clock.now() - stalled_ms)

    def _next_beat(self, pace: int) -> None:
        if self._timer:
            self._timer.cancel()
        if pace != self._pace:
            self._unstored_at = None
        self._pace, self._beat_at = pace, self._clock.now()
        self._wall_ahead = self._clock.wall_ahead()
        self._timer = self._sessions.tasks.later(pace, self._beat) if pace else None

    async def _beat(self) -> None:
        self.check()
        self._next_beat(min(map(_pace_for, self._sessions), default=0))
        await self._pause_if_stalled()
        if self._pace:
            await self.store_time()
        await self._sessions.make_good()
        self.on_beat.tell()
