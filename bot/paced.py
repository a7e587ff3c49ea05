"""A chore that is done at once if it has rested long enough, and otherwise once, when it has."""

from collections.abc import Callable

from bot.chores import Chore, Chores


class Paced:
    def __init__(self, chores: Chores, gap: int, chore: Callable[[], Chore]) -> None:
        self._chores, self._gap, self._chore = chores, gap, chore
        self._resting = self._wanted = False

    def ask(self) -> None:
        self._wanted = True
        if not self._resting:
            self._resting = True
            self._chores.start(self._run())

    async def _run(self) -> None:
        self._resting, self._wanted = self._wanted, False
        if self._resting:
            try:
                await self._chore()
            finally:
                self._chores.later(self._gap, self._run)
