"""Compares what a tournament should have (threads, calls, tables) with what it has.

Every step is chosen from the stored state alone, so a crash at any point only repeats a comparison.
A match has one step in hand at a time, and a slow one holds up no other match.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any

import discord
from sqlalchemy.exc import SQLAlchemyError

from bot.client import MazeBot
from bot.failures import REQUEST_FAILED, Code, code_of, passing
from bot.live import HostRefusal, Live, luck
from bot.store.database import NotStored
from bot.tables import InTheWay
from cogs.tournament import calls, programme, public
from cogs.tournament.calls import Call
from cogs.tournament.doors import Doors, Turnstile
from cogs.tournament.event import Event
from games.records.kinds import RACERS
from games.table.actions import Pause, Resume, Stop, Verb
from games.tournament import actions, tables
from games.tournament.apply import deadline
from games.tournament.settings import CALL_GAP
from games.tournament.state import Bout, Phase

log = logging.getLogger(__name__)

RETRY = 10
"""Seconds. It is also how long players get to come back after the bot was away."""
_LATE = 5_000
_MOST_NOTICES = 4

Step = Callable[[], Awaitable[object]]


class _Later(Exception):
    """A step cannot be taken yet. It may carry the key of a sentence that says why."""


class Director:
    def __init__(self, bot: MazeBot, event: Event, doors: Doors) -> None:
        self.event = event
        self.calls: dict[int, Call] = {}
        self._bot = bot
        self._doors = doors
        self._threads = Turnstile(CALL_GAP)
        self._started = False
        self._in_hand: set[Hashable] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at: int | None = None
        self._doubtful = {bout.number for bout in event.state.bouts if bout.open}
        """Matches that may have a thread which was never stored."""
        self._unmade: set[int | None] = set()
        """Tables that are known not to exist yet."""
        self._frozen: set[int] = set()
        """Tables that the organiser paused, which need no time for players to come back."""
        self._in_words: set[int] = set()
        """Players who ended their last match in the text view."""
        self._notices = 0
        """Discord's notices of new threads, since the message last moved below them."""
        self._deaf = not event.state.gathering and not event.state.ended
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
        self._set_timer()
        playing = state.phase is Phase.PLAY
        wanted = {bout.table_id for bout in state.bouts if playing and bout.under_way}
        for live in self._bot.tables:
            if live.table.event == self.event.id and live.id not in wanted:
                self._run(live.id, partial(self._tell, live, Stop()))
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
        if step := self._step(bout) if playing and bout.open else None:
            self._run(bout.number, step)
        elif self.event.trouble.pop(bout.number, None):
            self.event.surface.show()

    def _step(self, bout: Bout) -> Step | None:
        frozen = self.event.state.frozen(bout)
        if bout.table_id is None:
            return None if frozen else partial(self._call if bout.thread_id else self._house, bout)
        if not bout.under_way:
            return None
        if (live := self._bot.tables.get(bout.table_id)) is None:
            if bout.table_id not in self._unmade:
                return partial(self._collect, bout)
            return None if frozen else partial(self._seat, bout)
        if (wins := tables.score(live.table)) != bout.wins:
            return partial(self._report, actions.Scored(bout.number, bout.attempt, wins))
        if frozen:
            self._frozen.add(live.id)
            return partial(self._tell, live, Pause()) if live.table.ticking else None
        return None if live.table.ticking else partial(self._resume, bout, live)

    def _run(self, key: Hashable, step: Step) -> None:
        async def run() -> None:
            try:
                await step()
            except (_Later, NotStored, SQLAlchemyError, *REQUEST_FAILED) as error:
                log.info("Tournament %s will try %s again: %r", self.event.id, key, error)
                if isinstance(key, int) and (trouble := _trouble(error)):
                    self.event.trouble[key] = trouble
                    self.event.surface.show()
                await asyncio.sleep(RETRY)
            finally:
                self._in_hand.discard(key)
            self.compare()

        if key not in self._in_hand:
            self._in_hand.add(key)
            self._bot.chores.start(run())

    def _stands(self, bout: Bout) -> bool:
        """Whether, after a wait, this attempt is still to go ahead."""
        state = self.event.state
        now = state.bout(bout.number)
        if now is None or state.phase is not Phase.PLAY or self._bot.tables.closing:
            return False
        return now.open and now.attempt == bout.attempt and not state.frozen(now)

    async def _report(self, action: actions.Action) -> bool:
        """False if it came too late to matter."""
        if (refusal := await self.event.act(action)) is HostRefusal.NOT_STORED:
            raise _Later
        return refusal is None

    async def _tell(self, live: Live[Any], verb: Verb) -> None:
        if await live.act(verb) is HostRefusal.NOT_STORED:
            raise _Later

    async def _house(self, bout: Bout) -> None:
        await self._threads.turn()
        if not self._stands(bout):
            return
        may_exist = bout.number in self._doubtful
        self._doubtful.add(bout.number)
        thread_id = await calls.thread_for(self._bot, self.event, bout, may_exist=may_exist)
        await self._report(actions.Housed(bout.number, bout.attempt, thread_id))
        self._notices += 1
        state = self.event.state
        more = any(b.open and not (b.thread_id or b.held) for b in state.bouts)
        if self._notices >= _MOST_NOTICES and not more:
            self._notices = 0
            self.event.surface.repost()

    async def _call(self, bout: Bout) -> None:
        call = Call(self._bot, self.event, bout)
        try:
            message_id = await call.post()
        except discord.HTTPException as error:
            if code_of(error) != Code.UNKNOWN_CHANNEL:
                raise
            await self._report(actions.Lost(bout.number, bout.attempt, thread_too=True))
            return
        if not await self._report(actions.Called(bout.number, bout.attempt, message_id)):
            await call.retract(message_id)

    async def _collect(self, bout: Bout) -> None:
        if (live := await self._bot.tables.find(bout.table_id or 0)) is None:
            self._unmade.add(bout.table_id)
        elif live.table.ending:
            for member in live.table.members:
                (self._in_words.add if member.in_words else self._in_words.discard)(member.id)
            await self._report(actions.Scored(bout.number, bout.attempt, tables.score(live.table)))
            await self._report(tables.outcome(bout, live.table))

    async def _seat(self, bout: Bout) -> None:
        bot, event = self._bot, self.event
        players = [player.id for player in event.state.players(bout) if player]
        channels = [await self._doors.channel_of(player) for player in players]
        if not (self._stands(bout) and bout.table_id and bout.thread_id):
            return
        for side, player in enumerate(players):
            if other := bot.tables.in_match(player):
                if other.table.event == event.id:
                    raise _Later
                await self._report(actions.Busy(bout.number, bout.attempt, side))
                return
        if bot.tables.full:
            raise _Later("tournament-trouble-full")
        table = tables.table_for(
            event.state, bout, event.id, bot.clock.now(), luck(), self._in_words
        )
        self._unmade.discard(bout.table_id)
        try:
            live = await bot.tables.open(
                bot.tables.game(RACERS), table, bout.table_id, event.guild_id, bout.thread_id
            )
        except InTheWay as obstacle:
            # The thread is the match's, whatever somebody has opened in it.
            await self._tell(obstacle.live, Stop())
            return
        for player, channel_id in zip(players, channels, strict=True):
            if channel_id:
                live.personal_for(player).use(channel_id, None)
            else:
                live.personal_for(player).give_up()
        bot.tables.changed(live)
        live.show()

    async def _resume(self, bout: Bout, live: Live[Any]) -> None:
        if live.id not in self._frozen:
            await asyncio.sleep(RETRY)
        self._frozen.discard(live.id)
        if self._stands(bout) and not self._bot.watchdog.disconnected_since(live.guild_id):
            await self._tell(live, Resume())

    def _show_call(self, bout: Bout) -> None:
        call = self.calls.get(bout.number)
        if call and call.bout.attempt != bout.attempt:
            del self.calls[bout.number]
            if call.bout.thread_id == bout.thread_id:
                self._bot.chores.start(call.retract(call.surface.message_id))
            call = None
        if call is None and bout.message_id and bout.open and not self.event.state.ended:
            call = self.calls[bout.number] = Call(self._bot, self.event, bout)
        if call:
            call.bout = bout
            call.surface.show()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self._bot.clock.now()
        self._note_stall()
        if (due := now if self._deaf else deadline(self.event.state)) is not None:
            self._wake_at = max(due, now)
            self._timer = self._bot.chores.later(max(1, due - now), self._wake)

    def _note_stall(self) -> None:
        """A timer that is long overdue shows that the process was frozen."""
        if self._wake_at is not None and self._bot.clock.now() > self._wake_at + _LATE:
            self._deaf = True
        self._wake_at = None

    async def _wake(self) -> None:
        self._note_stall()
        self._run("clock", self._time_out)

    async def _time_out(self) -> None:
        """Nobody forfeits for a time in which the bot could not have heard them."""
        if self._bot.watchdog.disconnected_since(self.event.guild_id):
            self._deaf = True
            raise _Later
        await self._report(actions.Reprieve() if self._deaf else actions.Timeout())
        self._deaf = False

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
        await self._report(actions.Announced(state.now))


def _trouble(error: BaseException) -> str | None:
    if isinstance(error, _Later):
        return next(iter(error.args), None)
    refused = isinstance(error, discord.HTTPException) and not passing(error)
    return "tournament-trouble-threads" if refused else None
