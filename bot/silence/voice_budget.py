"""Discord's allowance of voice mutes: about ten in ten seconds for a whole server.

Counting them here keeps requests out of discord.py's queue, where they could be neither reordered
nor dropped once out of date.
"""

from collections import deque

_LIMIT = 10
_WINDOW_SECONDS = 10.0
_KEPT_FOR_UNMUTES = 4


class VoiceBudget:
    def __init__(self) -> None:
        self._spent: deque[float] = deque()

    def take(self, now: float, *, owed: int = 0) -> bool:
        """Spend one request, if that leaves enough to give `owed` members their voices back."""
        self._forget(now)
        if len(self._spent) + min(owed, _KEPT_FOR_UNMUTES) >= _LIMIT:
            return False
        self._spent.append(now)
        return True

    def next_refill(self, now: float) -> float | None:
        self._forget(now)
        return self._spent[0] + _WINDOW_SECONDS if self._spent else None

    def _forget(self, now: float) -> None:
        while self._spent and self._spent[0] + _WINDOW_SECONDS <= now:
            self._spent.popleft()
