"""The HTTP side of the wire. It listens on loopback only."""

import asyncio
import math
import time
from collections import Counter, deque
from typing import Self

import msgspec
from aiohttp import web

from tests.support.wire.gateway import Gateway
from tests.support.wire.model import Discord, Failure, Json
from tests.support.wire.routes import ROUTES, Call, Route
from tests.support.wire.weather import Bucket, Weather

_GLOBAL_LIMIT = 50
_LOGIN = ("/users/@me", "/oauth2/applications/@me")


class Wire:
    def __init__(self, weather: Weather | None = None) -> None:
        self.weather = weather or Weather()
        self.gateway = Gateway(self.weather, lambda: list(self.discord.guilds.values()))
        self.discord: Discord = Discord(self.gateway.emit)
        self.url = ""
        self.counts: Counter[str] = Counter()
        """Requests, pictures, rate-limit refusals (`429`), and each kind of fault and refusal."""
        self.connections: Json = {}
        """Changes to the day's allowance of gateway connections."""
        self.busiest_second = 0
        """The most requests under the global limit that arrived within one second."""
        self._limited_until = 0.0
        self._recent: deque[float] = deque()
        self._buckets: dict[tuple[str, str], Bucket] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/api/gateway/bot", self._gateway_address)
        app.router.add_route("*", "/api/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.url = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"ws://{self.url}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def limit_globally(self, seconds: float) -> None:
        self._limited_until = time.monotonic() + seconds

    async def _gateway_address(self, request: web.Request) -> web.Response:
        limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 0,
            "max_concurrency": 1,
        } | self.connections
        return _reply({"url": self.gateway.url, "shards": 1, "session_start_limit": limit})

    async def _serve(self, request: web.Request) -> web.Response:
        path = "/" + request.match_info["path"]
        try:
            call = Call(self.discord, *_parts(await request.read(), request))
        except ConnectionError:
            return _reply(None, 400)
        await self._travel()
        if call.picture and self.weather.upload:
            await asyncio.sleep(self.weather.upload)
        self.counts["requests"] += 1
        fault = None if path in _LOGIN else self.weather.fault()
        if fault:
            self.counts[f"fault {fault}"] += 1
        if fault == "429":
            response = _too_many(0.3, {})
        elif fault in (None, "drop reply"):
            response = self._dispatch(request.method, path, call)
        else:
            response = _reply(
                {"code": 0, "message": "injected"}, int(fault) if fault.isdigit() else 500
            )
        await self._travel()
        if fault and fault.startswith("drop") and request.transport:
            request.transport.abort()
        return response

    async def _travel(self) -> None:
        if delay := self.weather.delay():
            await asyncio.sleep(delay)

    def _dispatch(self, method: str, path: str, call: Call) -> web.Response:
        for route in ROUTES:
            if route.method == method and (found := route.pattern.fullmatch(path)):
                break
        else:
            raise AssertionError(f"the wire has no route for {method} {path}")
        if not path.startswith(("/interactions/", "/webhooks/")) and (wait := self._global_wait()):
            self.counts["429"] += 1
            told = {"X-RateLimit-Global": "true", "Retry-After": str(math.ceil(wait))}
            return _too_many(wait, told, everywhere=True)
        headers: dict[str, str] = {}
        if bucket := self._bucket(route, found.groups(), call):
            allowed, headers = bucket.take(), bucket.headers(route.handle.__name__)
            if not allowed:
                self.counts["429"] += 1
                return _too_many(bucket.reset_after, headers)
        try:
            result = route.handle(call, *found.groups())
        except Failure as failure:
            self.counts[f"refusal {failure.code}"] += 1
            return _reply({"code": failure.code, "message": "refused"}, failure.status, headers)
        self.counts["pictures"] += call.picture is not None
        return _reply(result, 204 if result is None else 200, headers)

    def _global_wait(self) -> float:
        now = time.monotonic()
        if now < self._limited_until:
            return self._limited_until - now
        self._recent.append(now)
        while self._recent[0] <= now - 1:
            self._recent.popleft()
        self.busiest_second = max(self.busiest_second, len(self._recent))
        return 0 if len(self._recent) <= _GLOBAL_LIMIT else 1

    def _bucket(self, route: Route, ids: tuple[str, ...], call: Call) -> Bucket | None:
        name, limit = route.handle.__name__, route.limit
        updates = name == "edit_original" or (name == "first_answer" and call.body["type"] == 7)
        if (
            self.weather.ceiling
            and updates
            and (made := self.discord.interactions.get(int(ids[0])))
        ):
            name, ids, limit = "ceiling", (str(made.channel.id),), (5, 5)
        return limit and self._buckets.setdefault((name, ids[0]), Bucket(*limit))


def _parts(data: bytes, request: web.Request) -> tuple[Json, bytes | None]:
    """The JSON and the one file. aiohttp's own form reader costs more than the rest of the wire."""
    if not request.content_type.startswith("multipart/"):
        return msgspec.json.decode(data) if data else {}, None
    boundary = data[: data.index(b"\r\n")]
    body, *files = (part.partition(b"\r\n\r\n")[2][:-2] for part in data.split(boundary)[1:-1])
    return msgspec.json.decode(body), next(iter(files), None)


def _reply(body: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    if body is None:
        return web.Response(status=status, headers=headers)
    # discord.py wants exactly this type, with no charset.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=msgspec.json.encode(body), status=status, headers=headers)


def _too_many(wait: float, headers: dict[str, str], *, everywhere: bool = False) -> web.Response:
    # Without Via, discord.py takes a 429 for a ban.
    body = {"message": "rate limited", "retry_after": wait, "global": everywhere}
    return _reply(body, 429, {"Via": "1.1 wire", **headers})
