"""Gives each computer at a running table its looks at the game, one at a time."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from bot.messages.live import Live, luck
from games.table.computer import REACTION, Choice, computer_in

if TYPE_CHECKING:
    from bot.client import MazeBot

log = logging.getLogger(__name__)

_AFTER_A_FAULT_MS = 5_000

_Seat = tuple[Live[Any], int]


@dataclass(frozen=True)
class _Nap:
    timer: asyncio.TimerHandle
    until: int


class Computers:
    def __init__(self, bot: "MazeBot") -> None:
        self._bot = bot
        self._busy: set[_Seat] = set()
        """Those whose next look a change does not bring forward, or they would never get one."""
        self._naps: dict[_Seat, _Nap] = {}

    def follow(self, live: Live[Any]) -> None:
        for number in live.table.computers if live.table.running else ():
            seat = live, number
            nap = self._naps.get(seat)
            if seat in self._busy or (nap and nap.until <= self._bot.clock.now() + REACTION):
                continue
            if nap:
                self._naps.pop(seat).timer.cancel()
            self._look_in(seat, REACTION)

    def _look_in(self, seat: _Seat, wait: int) -> None:
        self._busy.add(seat)
        self._bot.tasks.later(wait, partial(self._look, seat))

    async def _wake(self, seat: _Seat) -> None:
        if self._naps.pop(seat, None):
            self._busy.add(seat)
            await self._look(seat)

    async def _look(self, seat: _Seat) -> None:
        live, number = seat
        table, now, refusal = live.table, self._bot.clock.now, None
        try:
            if not (table.running and number in table.computers):
                return
            choice = await live.game.think(table, number, table.play_time(now()), luck())
            if choice.verb:
                given = table if choice.fragile else None
                refusal = await live.act(choice.verb, computer_in(number), given=given)
        except Exception:
            # The people may be waiting for this seat, and then no change would ever wake it.
            log.exception("A computer at table %s could not play", live.id)
            choice = Choice(wait=_AFTER_A_FAULT_MS)
        finally:
            self._busy.discard(seat)
        if choice.verb and not refusal:
            self._look_in(seat, choice.wait or REACTION)
        elif refusal or live.table is not table:
            self._look_in(seat, REACTION)
        elif choice.wait is not None:
            timer = self._bot.tasks.later(choice.wait, partial(self._wake, seat))
            self._naps[seat] = _Nap(timer, now() + choice.wait)
