"""Compares what a tournament should have (threads, calls, tables) with what it has.

Every step is chosen from the stored state alone, so a crash at any point only repeats a comparison.
A match has one step in hand at a time, and a slow one holds up no other match.
"""

import asyncio
import logging
from collections.abc import Hashable
from functools import partial
from typing import Any

import discord
from sqlalchemy.exc import SQLAlchemyError

from bot.client import MazeBot
from bot.messages.dm_channels import Doors
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of, passing
from bot.messages.live import Live
from bot.services.tournaments import programme
from bot.services.tournaments.event import Event
from bot.services.tournaments.matches import Steward
from bot.services.tournaments.steps import RETRY_SECONDS, Later, Step, report, tell
from bot.services.tournaments.timekeeper import Timekeeper
from bot.store.engines.faults import NotStored
from cogs.tournament import public
from cogs.tournament.calls import Call
from cogs.tournament.open_panels import OpenPanels
from games.table.actions import Stop
from games.tournament import actions
from games.tournament.state import Bout, Phase

log = logging.getLogger(__name__)


class Director:
    def __init__(self, bot: MazeBot, event: Event, doors: Doors) -> None:
        self.event = event
        self.panels = OpenPanels(bot.tasks, event)
        self.calls: dict[int, Call] = {}
        self._bot = bot
        self._started = False
        self._in_hand: set[Hashable] = set()
        self._steward = Steward(bot, event, doors)
        self._timekeeper = Timekeeper(bot, event, partial(self._run, "clock"))
        event.followers.append(self.compare)

    def start(self) -> None:
        """Once the stored tables are back."""
        self._started = True
        if not (self.event.state.ended and self.event.state.announced):
            self.event.surface.show()
        self.compare()

    def retire(self) -> None:
        """Another tournament has the channel, and its stage."""
        self._started = False

    def compare(self) -> None:
        state = self.event.state
        if not self._started or self._bot.tables.closing:
            return
        programme.post(self._bot, self.event)
        self._timekeeper.set_timer()
        playing = state.phase is Phase.PLAY
        wanted = {bout.table_id for bout in state.bouts if playing and bout.under_way}
        for live in self._bot.tables:
            if live.table.event == self.event.id and live.id not in wanted:
                self._run(live.id, partial(tell, live, Stop()))
        for bout in state.bouts:
            self._show_call(bout)
            self._tend(bout)
        if state.ended and not state.announced:
            self._run("ending", self._announce)

    def follow(self, live: Live[Any]) -> None:
        """One of its tables has changed."""
        for bout in self.event.state.bouts:
            if bout.table_id == live.id and self._started:
                self._tend(bout)

    def _tend(self, bout: Bout) -> None:
        playing = self.event.state.phase is Phase.PLAY and not self._bot.tables.closing
        if step := self._steward.next_step(bout) if playing and bout.open else None:
            self._run(bout.number, step)
        elif self.event.trouble.pop(bout.number, None):
            self.event.surface.show()

    def _run(self, key: Hashable, step: Step) -> None:
        async def run() -> None:
            try:
                await step()
            except (Later, NotStored, SQLAlchemyError, *REQUEST_FAILED) as error:
                log.info("Tournament %s will try %s again: %r", self.event.id, key, error)
                if isinstance(key, int) and (trouble := _trouble(error)):
                    self.event.trouble[key] = trouble
                    self.event.surface.show()
                await asyncio.sleep(RETRY_SECONDS)
            finally:
                self._in_hand.discard(key)
            self.compare()

        if key not in self._in_hand:
            self._in_hand.add(key)
            self._bot.tasks.start(run())

    def _show_call(self, bout: Bout) -> None:
        call = self.calls.get(bout.number)
        if call and call.bout.attempt != bout.attempt:
            del self.calls[bout.number]
            if call.bout.thread_id == bout.thread_id:
                self._bot.tasks.start(call.retract(call.surface.message_id))
            call = None
        if call is None and bout.message_id and bout.open and not self.event.state.ended:
            call = self.calls[bout.number] = Call(self._bot, self.event, bout)
        if call:
            call.bout = bout
            call.surface.show()

    async def _announce(self) -> None:
        event, state = self.event, self.event.state
        await event.surface.settle()
        if state.phase is Phase.OVER:
            view, file = public.closing(state)
            await self._bot.pacer.turn()
            try:
                await event.channel.send(view=view, file=file, nonce=f"podium-{state.now}")
            except discord.HTTPException as error:
                if passing(error):
                    raise
                log.warning("Could not post the podium in channel %s: %s", event.channel_id, error)
                event.obstacle = cause_of(error)
        await report(event, actions.Announced(state.now))


def _trouble(error: BaseException) -> str | None:
    if isinstance(error, Later):
        return next(iter(error.args), None)
    if (cause := cause_of(error)) is Cause.PERMISSION:
        return "tournament-trouble-threads"
    return None if cause is Cause.PASSING else f"tournament-trouble-refused cause-{cause}"
