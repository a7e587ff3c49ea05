"""Private messages. Each pushes the board up the screen, so a member has at most one of a kind.

A *notice* is a short answer that removes itself. A *panel* has controls, and stays until it is
used or another takes its place. One that lies under a member's own board goes before Discord
stops letting the bot remove it, since it could then hide the start of a race.
"""

import asyncio
import io
from collections.abc import Sequence
from typing import Any

import discord
from cachetools import TTLCache

from bot.core.clock import Clock
from bot.core.tasks import BackgroundTasks
from bot.messages.failures import REQUEST_FAILED, Cause, Remedy, cause_of, remedy_for
from bot.messages.live import Live
from bot.messages.press import Eraser, Press

_SHORTEST_MS = 6_000
_PER_CHARACTER_MS = 80
TOKEN_LIFE_MS = 14 * 60_000
_TOO_LATE_MS = 2_000
_OVERLOAD_TOLD_EVERY_MS = 10_000


class _Slots:
    """One message for each member."""

    def __init__(self, tasks: BackgroundTasks) -> None:
        self._tasks = tasks
        self._showing: dict[int, tuple[Eraser, asyncio.TimerHandle, bool]] = {}

    async def show(
        self,
        press: Press,
        message: str | discord.ui.LayoutView,
        life: int,
        *,
        fades: bool,
        files: Sequence[discord.File] = (),
    ) -> None:
        member = press.interaction.user.id

        async def expire() -> None:
            self.vacate(member, erase=fades)

        self.vacate(member)
        if eraser := await press.whisper(message, files):
            # Another may have gone up while this one was on its way.
            self.vacate(member)
            self._showing[member] = eraser, self._tasks.later(life, expire), fades

    def vacate(self, member: int, *, erase: bool = True) -> None:
        if shown := self._showing.pop(member, None):
            eraser, timer, _ = shown
            timer.cancel()
            if erase:
                self._tasks.start(eraser())

    async def close(self) -> None:
        showing, self._showing = self._showing, {}
        await asyncio.gather(*(eraser() for eraser, _, fades in showing.values() if fades))


class Notices:
    def __init__(self, tasks: BackgroundTasks, clock: Clock) -> None:
        self._clock = clock
        self._notices = _Slots(tasks)
        self._panels = _Slots(tasks)
        self._told_of_overload = TTLCache[int, None](10_000, _OVERLOAD_TOLD_EVERY_MS, clock.now)

    async def tell(self, press: Press, text: str) -> None:
        await self._notices.show(
            press, text, max(_SHORTEST_MS, len(text) * _PER_CHARACTER_MS), fades=True
        )

    async def tell_of_overload(self, press: Press, text: str) -> None:
        """Most presses get no answer, since an answer costs as much as the move that was refused.

        An answer that would miss Discord's 3 s only makes the presses behind it miss them too.
        """
        member = press.interaction.user.id
        too_late = not press.answered and self._clock.now() - press.stamp >= _TOO_LATE_MS
        if too_late or member in self._told_of_overload:
            press.abandon()
        else:
            self._told_of_overload[member] = None
            await press.whisper(text)

    async def panel(
        self, press: Press, layout: discord.ui.LayoutView | str, files: Sequence[discord.File] = ()
    ) -> None:
        if press.on_panel and not isinstance(layout, str):
            try:
                await press.update(layout, files)
                return
            except REQUEST_FAILED as error:
                # Another press may just have closed the panel, and then a new one takes its place.
                if (cause := cause_of(error)) is not Cause.MESSAGE_GONE:
                    if remedy_for(cause) is Remedy.TELL:
                        await press.say_why(cause)
                    return
            files = [discord.File(_rewound(file), file.filename) for file in files]
        await self._panels.show(press, layout, TOKEN_LIFE_MS, fades=press.on_own_game, files=files)

    async def dismiss(self, press: Press) -> None:
        """Answer a press by closing the panel that it was made on, if any."""
        if press.on_panel:
            self._panels.vacate(press.interaction.user.id, erase=False)
        await press.dismiss()

    def close_panel(self, member: int) -> None:
        self._panels.vacate(member)

    def follow(self, live: Live[Any]) -> None:
        """Clear the players' screens when a clock is about to start."""
        if live.table.running and live.game.needs_the_screen(live.table.game):
            for member in live.table.members:
                self._notices.vacate(member.id)
                self._panels.vacate(member.id)

    async def close(self) -> None:
        """Other panels stay, since their buttons outlive a restart."""
        await asyncio.gather(self._notices.close(), self._panels.close())


def _rewound(file: discord.File) -> io.BufferedIOBase:
    file.reset()
    return file.fp
