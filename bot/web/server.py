"""The bot's web server. It has no routes of its own, and never logs an address: they are secret."""

import asyncio
import contextvars
import errno
import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from bot.config.settings import WebSettings
from bot.config.setup_error import SetupError
from bot.core.tasks import Job
from bot.web.connections import Arrival, Connections, raise_file_limit

log = logging.getLogger(__name__)
# aiohttp quotes a malformed request in its complaint.
log.addFilter(lambda r: not (r.exc_info and isinstance(r.exc_info[1], HttpProcessingError)))

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class PortTaken(SetupError):
    pass


class Web:
    def __init__(self, settings: WebSettings | None) -> None:
        self.connections = Connections(raise_file_limit())
        self.app = web.Application(
            client_max_size=1024, middlewares=[self.connections.serve, hung_up]
        )
        """Routes are added before it opens."""
        self.app.on_response_prepare.append(_guard)
        if settings and settings.only_play_for_others:
            self.app.middlewares.append(_only_play_for_others)
        self.url: str | None = None
        """Its address for the outside, with no slash at the end. None while it is off."""
        self._settings = settings
        self._runner: web.AppRunner | None = None
        self._listener: asyncio.Server | None = None

    @property
    def play_url(self) -> str | None:
        """The address of the touch page."""
        base = self.url and ((self._settings and self._settings.play_url) or self.url)
        return base and f"{base}/play/"

    def has_room(self, sparing: int = 0) -> bool:
        """For the socket that is being served to stay, leaving room for so many others."""
        return self.connections.room >= sparing

    async def open(self) -> None:
        """Listen, if the settings ask for it. Opening twice is harmless."""
        if self._settings and not self._runner:
            await apart(self._listen(self._settings))

    async def close(self) -> None:
        runner, self._runner, self.url = self._runner, None, None
        if runner and self._listener:
            self._listener.close()
            await apart(runner.cleanup())

    async def _listen(self, settings: WebSettings) -> None:
        runner = web.AppRunner(self.app, access_log=None, logger=log, shutdown_timeout=1)
        await runner.setup()
        try:
            server, loop = runner.server, asyncio.get_running_loop()
            assert server
            self._listener = await loop.create_server(
                lambda: Arrival(self.connections, server),
                settings.host,
                settings.port,
                backlog=self.connections.most_idle,
            )
        except (OSError, UnicodeError) as error:
            await runner.cleanup()
            raise _complaint(settings, error) from error
        host, port = (
            _EVERY_ADDRESS.get(settings.host, settings.host),
            self._listener.sockets[0].getsockname()[1],
        )
        self._runner = runner
        self.url = settings.url or f"http://{f'[{host}]' if ':' in host else host}:{port}"
        log.info(
            "Serving touch pages, overlays, /health and /metrics on %s, port %d, as %s",
            settings.host,
            port,
            self.url,
        )


def apart(work: Job) -> asyncio.Task[object]:
    """Outside the bot's context, or the demo would take each connection for unfinished work."""
    return contextvars.Context().run(asyncio.create_task, work)


def _complaint(settings: WebSettings, error: Exception) -> SetupError:
    code, port = error.errno if isinstance(error, OSError) else None, settings.port
    if code == errno.EADDRINUSE:
        return PortTaken(f"Port {port} is taken. Stop what uses it, or choose another WEB_PORT.")
    if code == errno.EACCES:
        return SetupError(f"The bot may not listen on port {port}. Choose a WEB_PORT above 1023.")
    return SetupError(
        f"Cannot listen on {settings.host}, port {port} ({error}). "
        "WEB_HOST must be one of this machine's own addresses."
    )


@web.middleware
async def hung_up(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Left alone, aiohttp logs an error for a socket whose client leaves during the handshake."""
    try:
        response = await handler(request)
    except (ConnectionError, AssertionError):  # An older aiohttp raises the second.
        if request.transport and not request.transport.is_closing():
            raise
        return web.Response()
    unopened = isinstance(response, web.WebSocketResponse) and not response.prepared
    return web.Response() if unopened else response


@web.middleware
async def _only_play_for_others(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.remote not in _EVERY_ADDRESS.values() and not request.path.startswith("/play/"):
        raise web.HTTPNotFound
    return await handler(request)


async def _guard(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
