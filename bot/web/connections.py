"""Keeps connections that ask the web port for nothing from using up the process's open files."""

import asyncio
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

MOST_IDLE = 100
"""Connections that are not being served. With the overlays' viewers, well below 1,024 files."""
REQUEST_WITHIN_SECONDS = 10
"""For a first request and for each one after it."""
BACKLOG = 64


class Idle:
    """Closes connections that ask for nothing, and the oldest of them when there are too many."""

    def __init__(self) -> None:
        self._timers: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def add(self, transport: asyncio.Transport) -> None:
        if len(self._timers) >= MOST_IDLE:
            closed = (each for each in self._timers if each.is_closing())
            self._close(next(closed, None) or next(iter(self._timers)))
        later = asyncio.get_running_loop().call_later
        self._timers[transport] = later(REQUEST_WITHIN_SECONDS, self._close, transport)

    @web.middleware
    async def serve(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        transport = request.transport
        if transport and (timer := self._timers.pop(transport, None)):
            timer.cancel()
        try:
            return await handler(request)
        finally:
            if transport and not transport.is_closing():
                self.add(transport)

    def _close(self, transport: asyncio.Transport) -> None:
        self._timers.pop(transport).cancel()
        transport.abort()


class Arrival(asyncio.Protocol):
    """aiohttp has no hook for a new connection, so this notes each one and then hands it over."""

    def __init__(self, idle: Idle, server: web.Server) -> None:
        self._idle = idle
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        self._idle.add(cast(asyncio.Transport, transport))
