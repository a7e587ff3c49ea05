"""The time on Discord's clock, in milliseconds since 1970.

Presses carry Discord's stamps and timers run on this machine, so the two must agree even when
this machine's clock is wrong, or is set while the bot runs.
"""

import contextlib
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime

_DRIFT = 0.001
"""The most that this machine's clock is taken to gain."""


class Clock:
    def __init__(self, wall: Callable[[], float] = time.time) -> None:
        self._wall = wall
        self._offset: float | None = None
        self._observed_at: float | None = None
        self.in_doubt = True
        """At the start and after a sleep, until Discord has said what time it is."""

    def wall_ahead(self) -> float:
        """It grows when the machine sleeps, since on most systems the timers' clock then stops."""
        return (self._wall() - time.monotonic()) * 1000

    def now(self) -> int:
        local = time.monotonic() * 1000
        if self._offset is None:
            self._offset = self.wall_ahead()
        return round(local + self._offset)

    def observe(self, stamp: int) -> None:
        """Learn from an event that has just arrived."""
        local = time.monotonic() * 1000
        offset = stamp - local
        # Travel only ever delays a stamp, so a late one says nothing against an earlier reading.
        if self._offset is not None and self._observed_at is not None:
            offset = max(offset, self._offset - (local - self._observed_at) * _DRIFT)
        self._offset, self._observed_at, self.in_doubt = offset, local, False

    def read_date(self, header: str) -> None:
        """Learn from a reply's Date header, so that the login sets the clock before any timer."""
        if self.in_doubt:
            with contextlib.suppress(ValueError):
                second = parsedate_to_datetime(header).timestamp() * 1000
                # It is cut to the second, so a clock that agrees with it is the finer of the two.
                if not second <= self.now() < second + 2000:
                    self.observe(round(second))
                self.in_doubt = False
