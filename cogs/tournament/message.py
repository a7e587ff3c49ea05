"""A tournament's own message, which follows it."""

import contextlib

from bot.messages.failures import Cause
from bot.messages.frame import Frame
from bot.messages.link import Link
from bot.messages.surface import Setback, Surface
from bot.services.tournaments.event import Event
from bot.store.engines.faults import NotStored
from bot.store.tournaments import TournamentStore
from cogs.tournament import public
from games.tournament.actions import Cancel


class EventMessage:
    def __init__(self, link: Link, event: Event, message_id: int | None) -> None:
        self.event = event
        self.obstacle: Cause | None = None
        """Why it is not up to date."""
        self.channel = link.client.get_partial_messageable(
            event.channel_id, guild_id=event.guild_id
        )
        self.surface = Surface(link, self, self.channel, message_id)
        self._store = TournamentStore(link.core.database)

    def frame(self) -> Frame:
        event = self.event
        return public.frame(event.id, event.state, min(event.trouble.values(), default=None))

    async def placed(self, message_id: int) -> None:
        # Should this be lost, the worst outcome is a second message after the next restart.
        with contextlib.suppress(NotStored):
            await self._store.place(self.event.id, message_id)

    def edited(self, since: int) -> None:
        """No clock runs on this message."""

    async def shown(self) -> None:
        self.obstacle = None

    async def refused(self, setback: Setback) -> None:
        """Matches go on in their threads, and the organiser's panel says what is wrong."""
        self.obstacle = setback.cause
        if setback.press:
            await setback.press.say_why(setback.cause)

    async def unreachable(self) -> None:
        await self.event.act(Cancel())
