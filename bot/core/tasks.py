"""Background tasks and timers: kept alive, logged when they fail, and ended at shutdown."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)

Job = Coroutine[Any, Any, object]


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._closed = False

    def start(self, job: Job) -> asyncio.Task[object]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    def later(self, milliseconds: float, job: Callable[[], Job]) -> asyncio.TimerHandle:
        """Start a job after a delay. Cancelling the timer never interrupts a started one."""

        def fire() -> None:
            if not self._closed:
                self.start(job())

        return asyncio.get_running_loop().call_later(max(0, milliseconds) / 1000, fire)

    async def close(self) -> None:
        self._closed = True
        others = self._tasks - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
