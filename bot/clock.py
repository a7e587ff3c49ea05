"""The time on Discord's clock, in milliseconds since 1970.

Presses carry Discord's stamps and timers run on this machine, so the two must agree even when
this machine's clock is wrong, or is set while the bot runs.
"""

import time

import discord

_DRIFT = 0.001
"""The most that this machine's clock is taken to gain."""


def stamp_of(snowflake: int) -> int:
    return (snowflake >> 22) + discord.utils.DISCORD_EPOCH


class Clock:
    def __init__(self) -> None:
        self._offset: float | None = None
        self._observed_at: float | None = None

    def now(self) -> int:
        local = time.monotonic() * 1000
        if self._offset is None:
            self._offset = discord.utils.utcnow().timestamp() * 1000 - local
        return round(local + self._offset)

    def observe(self, stamp: int) -> None:
        """Learn from an event that has just arrived."""
        local = time.monotonic() * 1000
        offset = stamp - local
        # Travel only ever delays a stamp, so a late one says nothing against an earlier reading.
        if self._offset is not None and self._observed_at is not None:
            offset = max(offset, self._offset - (local - self._observed_at) * _DRIFT)
        self._offset, self._observed_at = offset, local
