"""`/health` and `/metrics`. They may be open to all, so they give counts and no id or name."""

import asyncio
import collections
import hmac
import math
import re
from collections.abc import Iterator
from functools import partial

import aiohttp
from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.messages.link import Link
from bot.silence.keeper import Keeper
from bot.silence.reconciler import Owed
from bot.store import schema
from bot.store.database import Write
from bot.store.engines.faults import PATIENCE_SECONDS, NotStored
from bot.store.ids import stamp_of

_FIRST_ANSWER = re.compile(r"/interactions/(\d+)/[^/]+/callback$")
_ALIVE = schema.process.update().where(schema.process.c.id == 1).execution_options(probe=True)
# A change and its undoing: SQLite skips the disk for a row that is set to what it holds.
_TOUCH: list[Write] = [
    (_ALIVE.values(alive_at=schema.process.c.alive_at + step), {}) for step in (1, -1)
]
_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3)
_FRESH_FOR_SECONDS = 1.0
"""Seconds for which an answer is reused, so that asking often costs the games nothing."""


class Monitor(Collector):
    def __init__(self, link: Link, silence: Keeper) -> None:
        self._link, self._silence = link, silence
        self._registry = registry = CollectorRegistry()
        self.presses = Counter(
            "mazehost_presses", "Presses and commands received.", registry=registry
        )
        self._answers = Histogram(
            "mazehost_press_seconds",
            "From Discord's stamp on a press to its reply to the bot's first answer.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self._responses = Counter(
            "mazehost_discord_responses",
            "Requests to Discord, by HTTP status, or none if no reply came.",
            ["status"],
            registry=registry,
        )
        # An alert on a series that is not there yet would miss its first rise.
        for status in ("403", "429", "none"):
            self._responses.labels(status)
        ProcessCollector(registry=registry)
        registry.register(self)
        self._page, self._page_at = b"", -math.inf
        self._probe: asyncio.Task[object] | None = None
        self._probe_at = -math.inf

    def add_to(self, app: web.Application, trace: aiohttp.TraceConfig, token: str) -> None:
        """Before logging in. Requests are watched only if somebody can read the result."""
        trace.on_request_end.append(self._replied)
        trace.on_request_exception.append(self._unreplied)
        app.router.add_get("/health", self._health)
        app.router.add_get("/metrics", partial(self._metrics, token))

    def collect(self) -> Iterator[GaugeMetricFamily]:
        client, core = self._link.client, self._link.core
        tables = GaugeMetricFamily("mazehost_tables", "Open tables.", labels=["state"])
        states = collections.Counter(
            "lobby" if each.table.in_lobby else "paused" if each.table.paused else "running"
            for each in core.sessions.out
        )
        for state in ("lobby", "running", "paused"):
            tables.add_metric([state], states[state])
        yield tables
        owed = GaugeMetricFamily(
            "mazehost_owed_unmutes", "Mutes that the bot has yet to undo.", labels=["state"]
        )
        playing, overdue = self._silence.tally()
        owed.add_metric(["playing"], playing)
        for why in Owed:
            owed.add_metric([why.value], overdue[why])
        yield owed
        yield GaugeMetricFamily(
            "mazehost_servers", "Servers that the bot is in.", len(client.guilds)
        )
        shards = GaugeMetricFamily(
            "mazehost_gateway_seconds", "The last heartbeat's round trip.", labels=["shard"]
        )
        for shard, latency in client.latencies:
            if math.isfinite(latency):
                shards.add_metric([str(shard)], latency)
        yield shards

    async def _metrics(self, token: str, request: web.Request) -> web.Response:
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if token and not hmac.compare_digest(given, f"Bearer {token}".encode()):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        if (now := asyncio.get_running_loop().time()) - self._page_at >= _FRESH_FOR_SECONDS:
            self._page, self._page_at = generate_latest(self._registry), now
        kind = "text/plain; version=0.0.4; charset=utf-8"
        return web.Response(body=self._page, headers={"Content-Type": kind})

    async def _health(self, _: web.Request) -> web.Response:
        client, core = self._link.client, self._link.core
        if not core.database.is_open:
            # Some hosts stop the copy that holds the database only once this one answers well.
            waiting = {"discord": False, "database": False, "waiting": True}
            return web.json_response(waiting, status=200 if core.database.queued else 503)
        connected = client.is_ready() and not any(
            shard.is_closed() for shard in client.shards.values()
        )
        connected &= not self._link.outages.limited
        parts = {
            "discord": connected and not core.sessions.closing,
            "database": await self._stores(),
        }
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _stores(self) -> bool:
        if self._link.core.database.resting:
            return True
        now = asyncio.get_running_loop().time()
        if self._probe is None or (
            self._probe.done() and now - self._probe_at >= _FRESH_FOR_SECONDS
        ):
            self._probe, self._probe_at = self._link.tasks.start(self._try_a_write()), now
        probe = self._probe
        await asyncio.wait([probe], timeout=2 * PATIENCE_SECONDS)
        return probe.done() and not probe.cancelled() and probe.result() is True

    async def _try_a_write(self) -> bool:
        """A locked, full or read-only database still answers reads."""
        try:
            await self._link.core.database.write(*_TOUCH)
        except NotStored:
            return False
        return True

    async def _replied(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        self._responses.labels(request.response.status).inc()
        if request.response.status != 429 and (found := _FIRST_ANSWER.search(request.url.path)):
            self._answers.observe(max(0, self._link.clock.now() - stamp_of(int(found[1]))) / 1000)

    async def _unreplied(self, *_: object) -> None:
        self._responses.labels("none").inc()
