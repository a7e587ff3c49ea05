"""Asks each computer at a running table for its next move, one question at a time."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.core.session import Session, luck
from bot.core.sessions import Sessions
from bot.core.workers import Workers
from games.table.computer import REACTION, Choice, computer_in

log = logging.getLogger(__name__)

_AFTER_A_FAULT_MS = 5_000

_Seat = tuple[Session[Any], int]


@dataclass(frozen=True)
class _Nap:
    timer: asyncio.TimerHandle
    until: int


class Computers:
    def __init__(self, sessions: Sessions, workers: Workers) -> None:
        self._clock, self._tasks, self._workers = sessions.clock, sessions.tasks, workers
        self._busy: set[_Seat] = set()
        """Those whose next look a change does not bring forward, or they would never get one."""
        self._naps: dict[_Seat, _Nap] = {}

    def follow(self, session: Session[Any]) -> None:
        for number in session.table.computers if session.table.running else ():
            seat = session, number
            nap = self._naps.get(seat)
            if seat in self._busy or (nap and nap.until <= self._clock.now() + REACTION):
                continue
            if nap:
                self._naps.pop(seat).timer.cancel()
            self._look_in(seat, REACTION)

    def _look_in(self, seat: _Seat, wait: int) -> None:
        self._busy.add(seat)
        self._tasks.later(wait, partial(self._look, seat))

    async def _wake(self, seat: _Seat) -> None:
        if self._naps.pop(seat, None):
            self._busy.add(seat)
            await self._look(seat)

    async def _look(self, seat: _Seat) -> None:
        session, number = seat
        table, now, refusal = session.table, self._clock.now, None
        try:
            if not (table.running and number in table.computers):
                return
            thought = session.spec.think(table, number, table.play_time(now()), luck())
            choice = thought if isinstance(thought, Choice) else await self._workers.run(thought)
            if choice.verb:
                given = table if choice.fragile else None
                refusal = await session.act(choice.verb, computer_in(number), given=given)
        except Exception:
            # The people may be waiting for this seat, and then no change would ever wake it.
            log.exception("A computer at table %s could not play", session.id)
            choice = Choice(wait=_AFTER_A_FAULT_MS)
        finally:
            self._busy.discard(seat)
        if choice.verb and not refusal:
            self._look_in(seat, choice.wait or REACTION)
        elif refusal or session.table is not table:
            self._look_in(seat, REACTION)
        elif choice.wait is not None:
            timer = self._tasks.later(choice.wait, partial(self._wake, seat))
            self._naps[seat] = _Nap(timer, now() + choice.wait)
