"""Members who are barred by an admin, or banned from the server, keep no seat there."""

import logging
from typing import Any

from bot.core.core import Core
from bot.core.declined import Declined
from bot.core.session import Session
from bot.services.tournaments.tournaments import Tournaments
from bot.store.engines.faults import NotStored
from bot.store.records import RecordStore
from games.table.actions import Remove
from games.tournament.actions import Withdraw
from games.tournament.state import Phase

log = logging.getLogger(__name__)

MOST_BARRED = 100


class Bars:
    def __init__(self, core: Core, tournaments: Tournaments) -> None:
        self._core, self._tournaments = core, tournaments
        core.sessions.on_change.add(self.follow)

    async def bar(self, guild_id: int, member: int, *, by: int) -> None:
        if member == by:
            raise Declined("settings-bar-self")
        if self._play_together(guild_id, member, by):
            raise Declined("settings-bar-playing")
        if len(self._core.servers.get(guild_id).barred) >= MOST_BARRED:
            raise Declined("settings-bar-full", most=MOST_BARRED)
        await self._core.servers.enlist(guild_id, "barred", member, listed=True)
        await self._unseat(guild_id, member)

    async def note_ban(self, guild_id: int, member: int) -> None:
        core = self._core
        seated = any(each.table.seats_of(member) for each in core.sessions.in_guild(guild_id))
        entered = any(event.state.entrant(member) for event in self._tournaments.events.values())
        try:
            # Nothing is kept of the many who never played.
            if seated or entered or await RecordStore(core.database).games(guild_id, member):
                await core.servers.enlist(guild_id, "banned", member, listed=True)
        except NotStored as error:
            log.warning("A ban in server %s could not be stored: %s", guild_id, error)
        await self._unseat(guild_id, member)

    def _play_together(self, guild_id: int, *members: int) -> bool:
        """Then one of them could win, or escape a loss, by barring the other."""
        sessions = self._core.sessions.in_guild(guild_id)
        tables = (s.table for s in sessions if s.spec.personal or not s.table.put_away)
        events = (event.state for event in self._tournaments.in_guild(guild_id))
        return any(not t.in_lobby and all(map(t.seats_of, members)) for t in tables) or any(
            state.phase is Phase.PLAY and all(map(state.entrant, members)) for state in events
        )

    async def _unseat(self, guild_id: int, member: int) -> None:
        for session in self._core.sessions.in_guild(guild_id):
            if session.table.seats_of(member):
                await session.act(Remove(member))
        for event in self._tournaments.in_guild(guild_id):
            if event.state.gathering and event.state.entrant(member):
                await event.act(Withdraw(member))

    def follow(self, session: Session[Any]) -> None:
        """Again, a tournament, a crash or a new setting can leave seated whoever may not be."""
        settings = self._core.servers.get(session.guild_id)
        if session.storable and not session.table.ending:
            for member in session.table.members:
                if member.id in settings.excluded or (member.inviter and not settings.guests):
                    self._core.tasks.start(session.act(Remove(member.id)))
