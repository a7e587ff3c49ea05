"""A second process for heavy thinking, so that the solver never delays a press."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

T = TypeVar("T")


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], T]) -> T:
        try:
            return await self._submit(job)
        except BrokenProcessPool:
            self.close()
            return await self._submit(job)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _submit(self, job: Callable[[], T]) -> asyncio.Future[T]:
        if self._pool is None:
            # A forked worker would inherit the database lock and the sockets.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(2, context, initializer=_follow_parent)
        return asyncio.get_running_loop().run_in_executor(self._pool, job)


def _follow_parent() -> None:
    """Leave Ctrl-C to the bot, and end with it even when it is killed outright."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
