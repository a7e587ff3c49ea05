"""A tournament on Discord: its message, its threads, and the calls to its matches."""

import contextlib
import logging
from collections.abc import Iterator
from typing import Any, cast

import discord

from bot.client import MazeBot
from bot.core.session import Session
from bot.messages.dm_channels import DmChannels
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of, passing
from bot.services.tournaments.event import Event
from bot.services.tournaments.venue import Later
from bot.store.tournaments import TournamentRow
from cogs.tournament import calls, public
from cogs.tournament.calls import Call
from cogs.tournament.message import EventMessage
from cogs.tournament.open_panels import OpenPanels
from games.tournament.state import Bout, Phase

log = logging.getLogger(__name__)

_MOST_NOTICES = 4


class DiscordVenue:
    def __init__(self, bot: MazeBot, direct: DmChannels, event: Event, row: TournamentRow) -> None:
        self.direct = direct
        self.message = EventMessage(bot.link, event, row.message_id)
        self.surface = self.message.surface
        self.panels = OpenPanels(bot.tasks, self.message)
        self.calls: dict[int, Call] = {}
        self._bot, self._event = bot, event
        self._notices = 0
        """Discord's notices of new threads, since the message last moved below them."""

    @property
    def cut_off(self) -> bool:
        return self._bot.link.outages.disconnected_since(self._event.guild_id) is not None

    def show(self, *, if_up: bool = False) -> None:
        if self.surface.message_id or not if_up:
            self.surface.show()

    def show_calls(self) -> None:
        for bout in self._event.state.bouts:
            self._show_call(bout)

    async def make_room(self, bout: Bout, *, may_exist: bool) -> int:
        with _later_if_refused():
            return await calls.thread_for(self._bot, self._event, bout, may_exist=may_exist)

    def room_made(self, channel_id: int) -> None:
        self._notices += channel_id != self._event.channel_id
        more = any(b.open and not (b.thread_id or b.held) for b in self._event.state.bouts)
        if self._notices >= _MOST_NOTICES and not more:
            self._notices = 0
            self.surface.repost()

    async def call(self, bout: Bout) -> int | None:
        with _later_if_refused():
            try:
                return await Call(self._bot, self._event, bout).post()
            except discord.HTTPException as error:
                if cause_of(error) is not Cause.CHANNEL_GONE:
                    raise
        return None

    async def retract(self, bout: Bout, call_id: int) -> None:
        await Call(self._bot, self._event, bout).retract(call_id)

    async def reach(self, players: list[int]) -> dict[int, int | None]:
        return {player: await self.direct.channel_of(player) for player in players}

    def seated(self, session: Session[Any], reached: dict[int, int | None]) -> None:
        live = self._bot.tables.of(session)
        for player, channel_id in reached.items():
            if channel_id:
                live.personal_for(player).use(channel_id, None)
            else:
                live.personal_for(player).give_up()
        live.show()

    async def announce(self) -> None:
        state, channel = self._event.state, self.message.channel
        await self.surface.settle()
        if state.phase is Phase.OVER:
            view, file = public.closing(state)
            await self._bot.link.pacer.turn()
            try:
                await channel.send(view=view, file=file, nonce=f"podium-{state.now}")
            except REQUEST_FAILED as error:
                if passing(error):
                    raise Later from error
                log.warning("Could not post the podium in channel %s: %s", channel.id, error)
                self.message.obstacle = cause_of(error)

    def _show_call(self, bout: Bout) -> None:
        call = self.calls.get(bout.number)
        if call and call.bout.attempt != bout.attempt:
            del self.calls[bout.number]
            if call.bout.thread_id == bout.thread_id:
                self._bot.tasks.start(call.retract(call.surface.message_id))
            call = None
        if call is None and bout.message_id and bout.open and not self._event.state.ended:
            call = self.calls[bout.number] = Call(self._bot, self._event, bout)
        if call:
            call.bout = bout
            call.surface.show()


def venue_of(event: Event) -> DiscordVenue:
    return cast(DiscordVenue, event.venue)


@contextlib.contextmanager
def _later_if_refused() -> Iterator[None]:
    try:
        yield
    except REQUEST_FAILED as error:
        if (cause := cause_of(error)) is Cause.PASSING:
            raise Later from error
        if cause is Cause.PERMISSION:
            raise Later("tournament-trouble-threads") from error
        raise Later(f"tournament-trouble-refused cause-{cause}") from error
