"""The time on Discord's clock, in milliseconds since 1970.

Presses carry Discord's stamps and timers run on this machine, so the two must agree even when
this machine's clock is wrong.
"""

import discord

_SAMPLE_LIFE = 60_000


def stamp_of(snowflake: int) -> int:
    return (snowflake >> 22) + discord.utils.DISCORD_EPOCH


class Clock:
    def __init__(self) -> None:
        self._offset = 0
        self._sampled_at: int | None = None

    def now(self) -> int:
        return self._local() + self._offset

    def observe(self, stamp: int) -> None:
        """Learn from an event that has just arrived."""
        local = self._local()
        expired = self._sampled_at is None or abs(local - self._sampled_at) > _SAMPLE_LIFE
        # Travel only ever delays a stamp, so the largest recent offset is the truest.
        if expired or stamp - local >= self._offset:
            self._offset, self._sampled_at = stamp - local, local

    def _local(self) -> int:
        return round(discord.utils.utcnow().timestamp() * 1000)
