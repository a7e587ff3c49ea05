"""simcord, adjusted for this bot. The demo's use of its private API is all in this file."""

import asyncio
import base64
import contextlib
from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import Any

import simcord
from simcord._settlement import _active_callbacks, _run_due_virtual_callbacks

from bot.client import MazeBot


class StandIn(simcord.Env):
    """Time stands still unless it is advanced, so nothing ever waits on the wall clock."""

    bot: MazeBot
    shards = 1

    def __init__(self, bot: MazeBot, *, epoch: datetime | None = None) -> None:
        super().__init__(bot, shard_count=self.shards, settle_timeout=120)
        self.backend.bot_user.name = "mazehost"
        # simcord waits for every worker, so one that gave way to others would only freeze it.
        bot.core.workers.gives_way = False
        if epoch:
            self.backend.clock._epoch = epoch

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator["StandIn"]:
        await self.start()
        try:
            # The icons go up at the pacer's speed.
            await self.advance_time(5)
            yield self
        finally:
            await self.shutdown()
            await self.bot.release()

    @contextlib.contextmanager
    def as_bot(self) -> Iterator[None]:
        """Tasks started here are the bot's own, and run on its time."""
        with self._bot_scope():
            yield

    def _schedule_timer(self, *_: Any, **__: Any) -> None:
        """simcord would also let the bot's timers fire in real time."""

    async def _settle_internal(self, **options: Any) -> None:
        # simcord gives a bot only 5 s to start, which a busy machine may not manage.
        options |= {"idle": 0.001, "timeout": None}
        await super()._settle_internal(**options)


class RealTime(StandIn):
    """Once it is let go, nothing waits for the bot, so a slow job freezes no other."""

    _last: float | None = None

    def let_go(self) -> dict[str, bytes]:
        """Gives the icons that went up, by id, since simcord throws their images away."""
        self._last = asyncio.get_running_loop().time()
        self.bot.core.workers.gives_way = True
        ids = {emoji.name: str(id_) for id_, emoji in self.backend.application_emojis.items()}
        return {
            ids[request.json["name"]]: base64.b64decode(request.json["image"].partition(",")[2])
            for request in self.http_requests
            if request.method == "POST" and request.path.endswith("/emojis") and request.json
        }

    def catch_up(self) -> bool:
        """Move the clock to the present. Tells whether anything has happened since last time."""
        now = asyncio.get_running_loop().time()
        self.backend.advance_clock(now - (self._last or now))
        self._last = now
        _run_due_virtual_callbacks(self._settlement_state(), now + 1)
        _active_callbacks(self._settlement_state())
        happened = bool(self.backend.transcript)
        self.backend.transcript.clear()
        self.http_requests.clear()
        return happened

    def forget_file(self, url: str) -> None:
        self.backend.cdn._blobs.pop(url, None)

    async def _settle_internal(self, **options: Any) -> None:
        if self._last is None:
            await super()._settle_internal(**options)
