"""simcord, adjusted for this bot. All use of simcord's private API is in this file."""

import asyncio
import base64
import contextlib
import io
from collections.abc import AsyncIterator, Iterator, Mapping
from datetime import datetime
from typing import Any

import simcord
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker

from bot.client import MazeBot

_PUMP = 0.1


class _QuickPictures(MediaWorker):
    """simcord starts a process to convert each picture; the bot's own need no converting."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        if blob.startswith(b"GIF") and media_time is None:
            # Nor need every frame of a replay be decoded before the browser may have it.
            film, first = Image.open(io.BytesIO(blob)), io.BytesIO()
            film.save(first, "PNG")
            kind, size, frames = "GIF", film.size, getattr(film, "n_frames", 1)
            poster = first.getvalue()
        elif blob.startswith(b"\x89PNG"):
            kind, size, frames, poster = "PNG", Image.open(io.BytesIO(blob)).size, 1, blob
        else:
            return await super().validate(key, blob, media_time=media_time)
        mime = f"image/{kind.lower()}"
        return MediaInfo(
            kind, *size, frames, len(blob), blob, mime, poster=poster, memory_limited=True
        )


def _hurry(bot: MazeBot) -> None:
    """simcord waits for every worker, so one that gave way to others would only freeze it."""
    bot.workers.gives_way = False


class StandIn(simcord.Env):
    """Time stands still unless it is advanced, so nothing ever waits on the wall clock."""

    bot: MazeBot
    shards = 1

    def __init__(self, bot: MazeBot, *, epoch: datetime | None = None) -> None:
        super().__init__(bot, shard_count=self.shards, settle_timeout=120)
        self.backend.bot_user.name = "mazehost"
        _hurry(bot)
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

    async def crash(self, successor: MazeBot, *, downtime: float = 0) -> None:
        """End the bot with no warning, and start another on the same database."""
        await self._detach_bot()
        await self.bot.release()
        self.backend.advance_clock(downtime)
        _hurry(successor)
        await self.restart_bot(successor)

    @contextlib.contextmanager
    def as_bot(self) -> Iterator[None]:
        """Tasks started here are the bot's own, and run on its time."""
        with self._bot_scope():
            yield

    @contextlib.contextmanager
    def holding_events(self) -> Iterator[list[tuple[str, Any]]]:
        """Keep gateway events back, then deliver the list, however edited, all at once."""
        held: list[tuple[str, Any]] = []
        listeners = self.backend.subscribers[:]
        self.backend.subscribers[:] = [lambda event, payload: held.append((event, payload))]
        try:
            yield held
        finally:
            self.backend.subscribers[:] = listeners
        for event, payload in held:
            self.backend.emit(event, payload)

    def listen_on(self, shard: int) -> list[tuple[str, Any]]:
        """The events that this shard's connection brings from now on."""
        heard: list[tuple[str, Any]] = []
        gateway = self._socket(shard)._gateway
        feed = gateway.feed

        def noting(event: str, payload: Any) -> None:
            heard.append((event, payload))
            feed(event, payload)

        gateway.feed = noting
        return heard

    def cut_unnoticed(self, shard: int) -> None:
        self._socket(shard).open = False

    def _socket(self, shard: int) -> Any:
        return self.bot.shards[shard]._parent.ws

    def keep_icons(self) -> None:
        """simcord throws uploaded emoji images away, and the browser needs them."""
        ids = {emoji.name: id_ for id_, emoji in self.backend.application_emojis.items()}
        for request in self.http_requests:
            if request.method == "POST" and request.path.endswith("/emojis") and request.json:
                image = base64.b64decode(request.json["image"].partition(",")[2])
                self.backend.cdn._blobs[f"{CDN_BASE}/emojis/{ids[request.json['name']]}.png"] = (
                    image
                )

    async def keep_live(self, preview: Preview) -> None:
        """Run time at its real speed and push each change to the browser, until cancelled."""
        act, turn = preview._action, asyncio.Lock()

        async def queued(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
            async with turn:
                page = preview._pages.get(context_id or "")
                # As on Discord, a click counts even if the message has changed since it was drawn.
                if page and isinstance(body, Mapping) and "published_revision" in body:
                    body = {**body, "published_revision": page.revision}
                return await act(context_id, body)

        preview._action = queued  # type: ignore[method-assign]
        preview._media_worker = _QuickPictures()
        loop = asyncio.get_running_loop()
        seen, last = 0, loop.time()
        while True:
            await asyncio.sleep(_PUMP)
            async with turn:
                elapsed, last = loop.time() - last, loop.time()
                await self.advance_time(elapsed)
                if seen != len(self.backend.transcript):
                    seen = len(self.backend.transcript)
                    await preview.refresh()

    def _schedule_timer(self, *_: Any, **__: Any) -> None:
        """simcord would also let the bot's timers fire in real time."""

    async def _settle_internal(self, **options: Any) -> None:
        await super()._settle_internal(**{**options, "idle": 0.001})
