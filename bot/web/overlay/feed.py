"""One watched overlay. Each state is drawn and encoded once, and viewers take the newest.

Nothing is queued for a viewer, so a slow one skips states and holds on to one at most.
"""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from bot.core.clock import Clock
from bot.core.tasks import BackgroundTasks
from bot.store.overlays import Overlay
from bot.web.overlay.show import Picture, Show

log = logging.getLogger(__name__)

_TICK_MS = 1_000
"""Between looks at what changes with no action. The page also takes them as a sign of life."""
_KEPT_PICTURES = 48


@dataclass(frozen=True)
class Edition:
    show: bytes
    """JSON, in which each picture is a number."""
    pictures: dict[int, bytes]
    """Each is its number in four bytes, then a PNG."""
    at: int
    made: float

    def now(self) -> int:
        return self.at + round((time.perf_counter() - self.made) * 1000)


class Feed:
    def __init__(
        self,
        overlay: Overlay,
        direct: Callable[[Overlay, int], Show],
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self.overlay = overlay
        self.viewers: set[asyncio.Event] = set()
        """Each is set when there is news."""
        self.edition: Edition | None = None
        self.revoked = False
        self._direct = direct
        self._clock = clock
        self._tasks = tasks
        self._drawn: dict[Picture, tuple[int, bytes]] = {}
        self._numbers = itertools.count(1)
        self._stale = self._busy = self._failing = False
        self._timer: asyncio.TimerHandle | None = None

    def refresh(self) -> None:
        self._stale = True
        if not self._busy:
            self._busy = True
            self._tasks.start(self._catch_up())

    def configure(self, overlay: Overlay | None) -> None:
        # What was made under the old settings may hold a name that is now hidden.
        self.edition = None
        if overlay and overlay.token == self.overlay.token:
            self.overlay = overlay
            self.refresh()
        else:
            self.revoked = True
            self._wake()

    async def _catch_up(self) -> None:
        if self._timer:
            self._timer.cancel()
        try:
            while self._stale and self.viewers and not self.revoked:
                self._stale = False
                await self._publish()
        finally:
            self._busy = False
        if self.viewers and not self.revoked:
            self._timer = self._tasks.later(_TICK_MS, self._tick)

    async def _tick(self) -> None:
        self.refresh()

    async def _publish(self) -> None:
        overlay, now, made = self.overlay, self._clock.now(), time.perf_counter()
        try:
            show, pictures = await self._encode(self._direct(overlay, now))
        except Exception:
            if not self._failing:
                log.exception("Cannot show the overlay of channel %s", overlay.channel_id)
            show, pictures, self._failing = b"null", {}, True
        else:
            self._failing = False
        if overlay is self.overlay:
            self.edition = Edition(show, pictures, now, made)
            self._wake()

    async def _encode(self, show: Show) -> tuple[bytes, dict[int, bytes]]:
        wanted: dict[Picture, int] = {}

        def number(picture: Picture) -> int:
            if picture not in wanted:
                known = self._drawn.get(picture)
                wanted[picture] = known[0] if known else next(self._numbers)
            return wanted[picture]

        text = msgspec.json.encode(show, enc_hook=number)
        if new := [picture for picture in wanted if picture not in self._drawn]:
            pngs = await asyncio.to_thread(lambda: [picture.draw() for picture in new])
            for picture, png in zip(new, pngs, strict=True):
                self._drawn[picture] = wanted[picture], wanted[picture].to_bytes(4) + png
        # Those in use go to the back, and the front is forgotten.
        used = {picture: self._drawn.pop(picture) for picture in wanted}
        self._drawn = dict(list(self._drawn.items())[-_KEPT_PICTURES:]) | used
        return text, dict(used.values())

    def _wake(self) -> None:
        for news in self.viewers:
            news.set()
