"""The tournaments in memory: each channel's newest, ended or not."""

import logging
from typing import Any

from bot.core.commands import Caller, require_not_barred
from bot.core.core import Core
from bot.core.declined import CoreRefusal
from bot.core.opening import require_allowed_channel, require_host_role
from bot.core.session import Session
from bot.core.subscribers import Subscribers
from bot.services.tournaments import programme
from bot.services.tournaments.commands import require_organiser
from bot.services.tournaments.director import Director
from bot.services.tournaments.event import Event, VenueFor
from bot.store.engines.faults import NotStored
from bot.store.tournaments import TournamentRow, TournamentStore, encode
from games.table.actions import Stop
from games.table.refusals import require
from games.tournament import actions
from games.tournament.settings import Settings
from games.tournament.state import Tournament

log = logging.getLogger(__name__)


class Tournaments:
    def __init__(self, core: Core) -> None:
        self.on_end: Subscribers[[]] = Subscribers()
        """Told when a tournament has ended, or changes after a ruling has undone a record."""
        self._core = core
        self._store = TournamentStore(core.database)
        self._by_channel: dict[int, Director] = {}
        self._by_id: dict[int, Director] = {}
        self._started = False
        core.sessions.on_change.add(self._follow)

    @property
    def events(self) -> dict[int, Event]:
        return {event_id: director.event for event_id, director in self._by_id.items()}

    def in_channel(self, channel_id: int | None) -> Event | None:
        director = self._by_channel.get(channel_id or 0)
        return director.event if director else None

    def in_guild(self, guild_id: int | None) -> list[Event]:
        return [event for event in self.events.values() if event.guild_id == guild_id]

    async def find(self, event_id: int) -> Event | None:
        """Also one that a newer one has replaced."""
        if director := self._by_id.get(event_id):
            return director.event
        row = await self._store.get(event_id)
        return self._revive(row) if row else None

    async def load(self, venue_for: VenueFor) -> None:
        self._venue_for = venue_for
        for row in await self._store.latest():
            if event := self._revive(row):
                self._add(event)
                programme.post(self._core, event)

    async def start(self) -> None:
        """Once the stored tables are back, and the players can be heard."""
        if self._started:
            return
        self._started = True
        for director in list(self._by_id.values()):
            director.start()
        for session in self._core.sessions:
            if session.table.event is not None and session.table.event not in self._by_id:
                await session.act(Stop())

    async def open(
        self, caller: Caller, settings: Settings, event_id: int, channel_id: int
    ) -> Event:
        core, guild_id = self._core, caller.place.guild_id or 0
        require(not core.sessions.closing, CoreRefusal.CLOSING)
        require_organiser(caller)
        require_allowed_channel(core, caller.place)
        require_not_barred(core, guild_id, caller.actor.id)
        require_host_role(core, caller.place)
        require(settings.offered, actions.Refusal.NOT_OFFERED)
        former = self._by_channel.get(channel_id)
        if former and not former.event.state.ended:
            return former.event
        state = encode(Tournament(settings, caller.stamp))
        row = TournamentRow(event_id, guild_id, channel_id, state)
        # Listed before the write, so that two organisers cannot both take the channel.
        director = self._add(Event(core, row, self._venue_for))
        try:
            await self._store.create(row)
        except NotStored:
            del self._by_id[event_id], self._by_channel[channel_id]
            if former:
                self._by_channel[channel_id] = former
            raise
        if former:
            self._by_id.pop(former.event.id).retire()
        director.start()
        return director.event

    def drop(self, event: Event) -> None:
        """Let go of an ended tournament, which is about to be deleted."""
        self._by_id.pop(event.id).retire()
        del self._by_channel[event.channel_id]
        self._core.stage.post_programme(event.channel_id, None)

    def _revive(self, row: TournamentRow) -> Event | None:
        try:
            return Event(self._core, row, self._venue_for)
        except ValueError:
            log.exception("Tournament %s cannot be read. It stays stored", row.id)
            return None

    def _add(self, event: Event) -> Director:
        director = Director(self._core, event)
        self._by_id[event.id] = self._by_channel[event.channel_id] = director
        event.on_change.add(lambda: self._tell_if_ended(event))
        return director

    def _tell_if_ended(self, event: Event) -> None:
        if event.state.ended or event.state.struck:
            self.on_end.tell()

    def _follow(self, session: Session[Any]) -> None:
        if session.table.event and (director := self._by_id.get(session.table.event)):
            director.follow(session)
