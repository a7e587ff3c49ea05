"""Replays are made one at a time, each once, with a bounded queue and a bounded cache."""

import asyncio
import logging
import time
from enum import StrEnum
from functools import partial
from typing import Any

from cachetools import LRUCache

from bot.core.film import Camera, pack
from bot.core.tasks import BackgroundTasks
from bot.core.workers import Workers
from bot.store.database import Database
from bot.store.history import log_pages
from render.gif import TooLarge

log = logging.getLogger(__name__)

LARGEST = 7_900_000
"""Bytes. It leaves the rest of the message room under 8 MB."""
MOST_ACTIONS = 200_000
MOST_QUEUED = 8
"""The one being made included."""
PATIENCE_SECONDS = 10 * 60
"""Seconds from the request. An interaction can be answered for 15 minutes."""
CACHE_BYTES = 24_000_000
_REST = 9
"""How many times as long as a page of the log took, the reading then waits."""
_LONGEST_REST_SECONDS = 0.2


class Setback(StrEnum):
    BUSY = "busy"
    TOO_LARGE = "too-large"
    FAILED = "failed"


Order = tuple[int, int]
"""A table, and the bytes that its replay may take."""


class Studio:
    def __init__(self, database: Database, tasks: BackgroundTasks, workers: Workers) -> None:
        self._database = database
        self._tasks = tasks
        self._workers = workers
        self._turn = asyncio.Lock()
        self._queued: dict[Order, asyncio.Future[bytes | Setback]] = {}
        self._made = LRUCache[Order, bytes](CACHE_BYTES, getsizeof=len)

    def order(
        self, camera: Camera[Any, Any], table_id: int, limit: int
    ) -> asyncio.Future[bytes | Setback] | None:
        """The replay to come, or None if the queue is full. It is cancelled if the bot stops."""
        order = table_id, min(limit, LARGEST)
        if order in self._queued:
            return asyncio.shield(self._queued[order])
        coming: asyncio.Future[bytes | Setback] = asyncio.get_running_loop().create_future()
        if order in self._made:
            coming.set_result(self._made[order])
        elif len(self._queued) >= MOST_QUEUED:
            return None
        else:
            self._queued[order] = coming
            job = self._tasks.start(self._fill(camera, order))
            job.add_done_callback(lambda _: coming.cancel())
        return asyncio.shield(coming)

    async def _fill(self, camera: Camera[Any, Any], order: Order) -> None:
        outcome: bytes | Setback
        try:
            async with asyncio.timeout(PATIENCE_SECONDS), self._turn:
                outcome = await self._make(camera, *order)
            self._made[order] = outcome
        except TimeoutError:
            log.warning(
                "The replay of table %s was given up after %d s", order[0], PATIENCE_SECONDS
            )
            outcome = Setback.BUSY
        except TooLarge:
            outcome = Setback.TOO_LARGE
        except Exception:
            log.exception("Could not make the replay of table %s", order[0])
            outcome = Setback.FAILED
        self._queued.pop(order).set_result(outcome)

    async def _make(self, camera: Camera[Any, Any], table_id: int, limit: int) -> bytes:
        pages, since = [], time.perf_counter()
        async for page in log_pages(self._database, table_id):
            pages.append(await asyncio.to_thread(_pack_and_rest, page, since))
            since = time.perf_counter()
        return await self._workers.run_aside(partial(camera.film, pages, limit))


def _pack_and_rest(page: list[str], since: float) -> bytes:
    """Reading is the one part done at the bot's own priority, so it is spread thin."""
    packed = pack(page)
    time.sleep(min(_REST * (time.perf_counter() - since), _LONGEST_REST_SECONDS))
    return packed
