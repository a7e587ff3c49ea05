"""Wakes a tournament at its deadlines, and knows whether the bot could hear until then."""

import asyncio
from collections.abc import Callable

from bot.core.core import Core
from bot.services.tournaments.event import Event
from bot.services.tournaments.steps import Step, report
from bot.services.tournaments.venue import Later
from games.tournament import actions
from games.tournament.apply import deadline

_LATE_MS = 5_000


class Timekeeper:
    def __init__(self, core: Core, event: Event, run: Callable[[Step], None]) -> None:
        self._core = core
        self._event = event
        self._run = run
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at: int | None = None
        self._deaf = not event.state.ended

    def set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self._core.clock.now()
        self._note_stall()
        if (due := now if self._deaf else deadline(self._event.state)) is not None:
            self._wake_at = max(due, now)
            self._timer = self._core.tasks.later(max(1, due - now), self._wake)

    def _note_stall(self) -> None:
        """A timer that is long overdue shows that the process was frozen."""
        if self._wake_at is not None and self._core.clock.now() > self._wake_at + _LATE_MS:
            self._deaf = True
        self._wake_at = None

    async def _wake(self) -> None:
        self._note_stall()
        self._run(self._time_out)

    async def _time_out(self) -> None:
        """Nobody forfeits for a time in which the bot could not have heard them."""
        if self._event.venue.cut_off:
            self._deaf = True
            raise Later
        reprieve = actions.Reprieve(self._core.watchdog.away_ms)
        await report(self._event, reprieve if self._deaf else actions.Timeout())
        self._deaf = False
