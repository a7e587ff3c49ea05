"""Short private answers. A member has at most one on screen, and it removes itself."""

import asyncio

from bot.chores import Chores
from bot.press import Eraser, Press

_SHORTEST = 6_000
_PER_CHARACTER = 80


class Notices:
    def __init__(self, chores: Chores) -> None:
        self._chores = chores
        self._showing: dict[int, tuple[Eraser, asyncio.TimerHandle]] = {}

    async def tell(self, press: Press, text: str) -> None:
        member = press.interaction.user.id
        self._remove(member)
        if erase := await press.whisper(text):
            # Another notice may have gone up while this one was on its way.
            self._remove(member)
            life = max(_SHORTEST, len(text) * _PER_CHARACTER)
            self._showing[member] = erase, self._chores.later(life, lambda: self._expire(member))

    async def close(self) -> None:
        showing, self._showing = self._showing, {}
        await asyncio.gather(*(erase() for erase, _ in showing.values()))

    async def _expire(self, member: int) -> None:
        self._remove(member)

    def _remove(self, member: int) -> None:
        if notice := self._showing.pop(member, None):
            erase, timer = notice
            timer.cancel()
            self._chores.start(erase())
