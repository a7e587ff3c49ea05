"""A job that is done at once if it has rested long enough, and otherwise once, when it has."""

from collections.abc import Callable

from bot.core.tasks import BackgroundTasks, Job


class Throttled:
    def __init__(self, tasks: BackgroundTasks, gap: int, job: Callable[[], Job]) -> None:
        self._tasks, self._gap, self._job = tasks, gap, job
        self._resting = self._wanted = False

    def ask(self) -> None:
        self._wanted = True
        if not self._resting:
            self._resting = True
            self._tasks.start(self._run())

    async def _run(self) -> None:
        self._resting, self._wanted = self._wanted, False
        if self._resting:
            try:
                await self._job()
            finally:
                self._tasks.later(self._gap, self._run)
