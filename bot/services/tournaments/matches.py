"""Takes each match from its thread and its call to its table and its result."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.client import MazeBot
from bot.messages.dm_channels import Doors, Turnstile
from bot.messages.failures import Cause, cause_of
from bot.messages.live import Live, luck
from bot.messages.tables import InTheWay
from bot.services.tournaments.event import Event
from bot.services.tournaments.steps import RETRY_SECONDS, Later, Step, report, tell
from cogs.tournament import calls
from cogs.tournament.calls import Call
from games.records.kinds import RACERS
from games.table.actions import Pause, Resume, Stop
from games.tournament import actions, tables
from games.tournament.settings import CALL_GAP
from games.tournament.state import Bout, Phase

_MOST_NOTICES = 4


class Steward:
    def __init__(self, bot: MazeBot, event: Event, doors: Doors) -> None:
        self._bot = bot
        self._event = event
        self._doors = doors
        self._threads = Turnstile(CALL_GAP)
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

    def next_step(self, bout: Bout) -> Step | None:
        frozen = self._event.state.frozen(bout)
        if bout.table_id is None:
            return None if frozen else partial(self._call if bout.thread_id else self._house, bout)
        if not bout.under_way:
            return None
        if (live := self._bot.tables.get(bout.table_id)) is None:
            if bout.table_id not in self._unmade:
                return partial(self._collect, bout)
            return None if frozen else partial(self._seat, bout)
        if (wins := tables.score(live.table)) != bout.wins:
            return partial(report, self._event, actions.Scored(bout.number, bout.attempt, wins))
        if frozen:
            self._frozen.add(live.id)
            return partial(tell, live, Pause()) if live.table.ticking else None
        return None if live.table.ticking else partial(self._resume, bout, live)

    def _stands(self, bout: Bout) -> bool:
        """Whether, after a wait, this attempt is still to go ahead."""
        state = self._event.state
        now = state.bout(bout.number)
        if now is None or state.phase is not Phase.PLAY or self._bot.tables.closing:
            return False
        return now.open and now.attempt == bout.attempt and not state.frozen(now)

    async def _house(self, bout: Bout) -> None:
        await self._threads.turn()
        if not self._stands(bout):
            return
        may_exist = bout.number in self._doubtful
        self._doubtful.add(bout.number)
        thread_id = await calls.thread_for(self._bot, self._event, bout, may_exist=may_exist)
        await report(self._event, actions.Housed(bout.number, bout.attempt, thread_id))
        self._notices += thread_id != self._event.channel_id
        state = self._event.state
        more = any(b.open and not (b.thread_id or b.held) for b in state.bouts)
        if self._notices >= _MOST_NOTICES and not more:
            self._notices = 0
            self._event.surface.repost()

    async def _call(self, bout: Bout) -> None:
        call = Call(self._bot, self._event, bout)
        try:
            message_id = await call.post()
        except discord.HTTPException as error:
            if cause_of(error) is not Cause.CHANNEL_GONE:
                raise
            await report(self._event, actions.Lost(bout.number, bout.attempt, thread_too=True))
            return
        if not await report(self._event, actions.Called(bout.number, bout.attempt, message_id)):
            await call.retract(message_id)

    async def _collect(self, bout: Bout) -> None:
        if (live := await self._bot.tables.find(bout.table_id or 0)) is None:
            self._unmade.add(bout.table_id)
        elif live.table.ending:
            for member in live.table.members:
                (self._in_words.add if member.in_words else self._in_words.discard)(member.id)
            await report(
                self._event, actions.Scored(bout.number, bout.attempt, tables.score(live.table))
            )
            await report(self._event, tables.outcome(bout, live.table))

    async def _seat(self, bout: Bout) -> None:
        bot, event = self._bot, self._event
        players = [player.id for player in event.state.players(bout) if player]
        channels = [await self._doors.channel_of(player) for player in players]
        if not (self._stands(bout) and bout.table_id and bout.thread_id):
            return
        for side, player in enumerate(players):
            if other := bot.tables.in_match(player):
                if other.table.event == event.id:
                    raise Later
                await report(self._event, actions.Busy(bout.number, bout.attempt, side))
                return
        if bot.tables.full:
            raise Later("tournament-trouble-full")
        table = tables.table_for(
            event.state, bout, event.id, bot.clock.now(), luck(), self._in_words
        )
        table = replace(table, shares_channel=bout.thread_id == event.channel_id)
        self._unmade.discard(bout.table_id)
        try:
            live = await bot.tables.open(
                bot.tables.game(RACERS), table, bout.table_id, event.guild_id, bout.thread_id
            )
        except InTheWay as obstacle:
            # The thread is the match's, whatever somebody has opened in it.
            await tell(obstacle.live, Stop())
            return
        for player, channel_id in zip(players, channels, strict=True):
            if channel_id:
                live.personal_for(player).use(channel_id, None)
            else:
                live.personal_for(player).give_up()
        live.show()

    async def _resume(self, bout: Bout, live: Live[Any]) -> None:
        if live.id not in self._frozen:
            await asyncio.sleep(RETRY_SECONDS)
        self._frozen.discard(live.id)
        if self._stands(bout) and not self._bot.watchdog.disconnected_since(live.guild_id):
            await tell(live, Resume())
