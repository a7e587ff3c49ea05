"""Work that goes on for as long as there is any, in one task at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any


class CatchUp:
    def __init__(
        self,
        start: Callable[[Coroutine[Any, Any, None]], asyncio.Task[Any]],
        behind: Callable[[], object],
        step: Callable[[], Awaitable[object]],
    ) -> None:
        self._start, self._behind, self._step = start, behind, step
        self._task: asyncio.Task[Any] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def ask(self) -> None:
        if not self.running and self._behind():
            self._task = self._start(self._run())

    async def settle(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        while self._behind():
            await self._step()
