"""What gives way when the bot has more work than CPU: pictures first, then moves."""

import asyncio
from collections import deque

_LATE_MS = 1_000
_LATE_IN_A_ROW, _LATE_WITHIN_SECONDS = 50, 5
"""Fewer late presses than this would swamp no machine, so Discord must have delayed them."""
_PROMPT_SECONDS = 0.2
_REST_SHARE = 0.2
"""Painters rest between two pictures for this share of the time by which presses are not prompt."""
_LONGEST_REST_SECONDS = 0.1
_RESTING_SECONDS = 1
_MOST_AT_ONCE = 16
_QUEUED_SECONDS, _QUEUED_IN_A_ROW = 0.04, 20
_BUSY_FOR_SECONDS = 3


class Load:
    def __init__(self) -> None:
        self._painters = deque[tuple[float, asyncio.Future[None]]]()
        self._dealing: asyncio.TimerHandle | None = None
        self._rest = self._rest_until = self._last_turn = 0.0
        self._busy_until = float("-inf")
        self.upload_ms = 0
        """How long the latest picture took to reach Discord."""
        self._queued = 0
        self._late = deque[float](maxlen=_LATE_IN_A_ROW)
        self._overloaded_at = 0.0

    @property
    def busy(self) -> bool:
        """Presses have lately had to queue, so spectators get fewer pictures."""
        return asyncio.get_running_loop().time() < self._busy_until

    @property
    def overloaded(self) -> bool:
        """Presses keep reaching the bot so late that their answers would miss Discord's 3 s."""
        lately = asyncio.get_running_loop().time() - _LATE_WITHIN_SECONDS
        return len(self._late) == _LATE_IN_A_ROW and self._late[0] > lately

    @property
    def overloaded_ms(self) -> int:
        """For how long the overload has lasted, or 0 if there is none."""
        now = asyncio.get_running_loop().time()
        return round((now - self._overloaded_at) * 1000) if self.overloaded else 0

    @property
    def stalled_ms(self) -> int:
        """For how long moves have been refused, or the oldest picture has waited for its turn."""
        now = asyncio.get_running_loop().time()
        waiting_since = self._painters[0][0] if self._painters else now
        return max(self.overloaded_ms, round((now - waiting_since) * 1000))

    def note(self, age: int) -> None:
        """A press has been picked up, this many milliseconds after it was made."""
        if age <= _LATE_MS:
            self._late.clear()
            return
        now = asyncio.get_running_loop().time()
        if not self.overloaded:
            self._overloaded_at = now
        self._late.append(now)

    def note_handled(self, picked_up_at: float) -> None:
        """A press has been stored. It is timed from the bot's side, so Discord's lag is no part."""
        now = asyncio.get_running_loop().time()
        slow_by = max(0, now - picked_up_at - _PROMPT_SECONDS)
        self._rest = min(slow_by * _REST_SHARE, _LONGEST_REST_SECONDS)
        self._rest_until = now + _RESTING_SECONDS
        self._queued = self._queued + 1 if now - picked_up_at > _QUEUED_SECONDS else 0
        if self._queued >= _QUEUED_IN_A_ROW:
            self._busy_until = now + _BUSY_FOR_SECONDS

    async def turn_to_draw(self) -> None:
        """Whoever reads their state only then covers more with one picture."""
        loop = asyncio.get_running_loop()
        if self._painters or not self._take_turn():
            self._painters.append((loop.time(), turn := loop.create_future()))
            self._dealing = self._dealing or loop.call_later(self._rest, self._deal)
            await turn

    def _take_turn(self) -> bool:
        now = asyncio.get_running_loop().time()
        if now > self._rest_until:
            self._rest = 0
        due = max(self._last_turn, now - _MOST_AT_ONCE * self._rest) + self._rest
        if self._rest and due > now:
            return False
        self._last_turn = min(due, now)
        return True

    def _deal(self) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(_MOST_AT_ONCE):
            if self._painters and self._take_turn():
                _, turn = self._painters.popleft()
                if not turn.cancelled():
                    turn.set_result(None)
        self._dealing = loop.call_later(self._rest, self._deal) if self._painters else None
