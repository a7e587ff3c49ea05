"""Discord's global rate limit, during which every request but an answer to a press must wait."""

import asyncio
import contextlib
from collections.abc import Callable

import aiohttp

_IF_UNTOLD_SECONDS = 5.0
"""If that is too soon, the next request only closes the gate again."""


class Gate(asyncio.Event):
    """Takes the place of discord.py's, which stays shut for ever if its keeper is cancelled."""

    def __init__(self) -> None:
        super().__init__()
        super().set()
        self.on_change: Callable[[bool], None] = lambda is_open: None
        self._opens_at = 0.0
        self._opener: asyncio.TimerHandle | None = None

    async def read_limit(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        headers = end.response.headers
        if end.response.status == 429 and "X-RateLimit-Global" in headers:
            with contextlib.suppress(KeyError, ValueError):
                opens_at = asyncio.get_running_loop().time() + float(headers["Retry-After"])
                self._opens_at = max(self._opens_at, opens_at)

    def clear(self) -> None:
        loop = asyncio.get_running_loop()
        if self._opener:
            self._opener.cancel()
        wait = self._opens_at - loop.time()
        self._opener = loop.call_later(wait if wait > 0 else _IF_UNTOLD_SECONDS, self.set)
        super().clear()
        self.on_change(False)

    def set(self) -> None:
        super().set()
        self.on_change(True)
