"""What gives way when the bot has more work than CPU: pictures first, then moves."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Callable

_LATE_MS = 1_000
_LATE_IN_A_ROW = 50
_LATE_FOR_SECONDS = 5
"""Reactions and computers bring no press that would show the overload to be over."""
_LONG_WAIT_SECONDS = 0.08
_BUSY_FOR_SECONDS = 3


class Load:
    def __init__(self) -> None:
        # Two at least: while one waits for the interpreter, the other can be compressing.
        self._render_slots = asyncio.Semaphore(max(2, min(4, (os.cpu_count() or 2) - 1)))
        self._busy_until = float("-inf")
        self._rest_until = float("-inf")
        self.upload_ms = 0
        """How long the latest picture took to reach Discord."""
        self._late = 0
        self._late_until = float("-inf")

    @property
    def busy(self) -> bool:
        """Pictures have lately had to queue, so spectators get fewer."""
        return asyncio.get_running_loop().time() < self._busy_until

    @property
    def overloaded(self) -> bool:
        """Presses keep reaching the bot so late that their answers would miss Discord's 3 s."""
        return self._late >= _LATE_IN_A_ROW and asyncio.get_running_loop().time() < self._late_until

    def note(self, age: int) -> None:
        """A press has been picked up, this many milliseconds after it was made."""
        self._late = self._late + 1 if age > _LATE_MS else 0
        if self._late:
            self._late_until = asyncio.get_running_loop().time() + _LATE_FOR_SECONDS

    @contextlib.asynccontextmanager
    async def render_slot(self, if_slow: Callable[[], None]) -> AsyncIterator[None]:
        """A turn to draw. Whoever reads their state only then covers more with one picture."""
        loop = asyncio.get_running_loop()

        def slow() -> None:
            self._busy_until = loop.time() + _BUSY_FOR_SECONDS
            if_slow()

        if self.busy and self._render_slots.locked():
            if_slow()
        timer = loop.call_later(_LONG_WAIT_SECONDS, slow)
        try:
            async with self._render_slots:
                if (rest := self._rest_until - loop.time()) > 0:
                    await asyncio.sleep(rest)
                timer.cancel()
                began = loop.time()
                yield
                if self.busy:
                    # Resting as long as they work leaves the CPU to the presses.
                    self._rest_until = 2 * loop.time() - began
        finally:
            timer.cancel()
