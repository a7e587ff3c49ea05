"""Discord's subscriber to the sessions: a `Live` for each one that has a channel."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import discord

from bot.core.core import Core
from bot.core.session import Session
from bot.core.subscribers import Subscribers
from bot.messages import obstacles
from bot.messages.frame import Frame
from bot.messages.link import Link
from bot.messages.live import Frontend, Live
from bot.messages.press import Press
from games.table.actions import Actor
from games.table.state import S


class LiveTables:
    def __init__(self, client: discord.AutoShardedClient, core: Core) -> None:
        self.link = Link(client, core, self._is_direct)
        self.frontends: dict[str, Frontend[Any]] = {}
        self.on_change: Subscribers[[Live[Any]]] = Subscribers()
        self.notes: list[Callable[[Live[Any], int | None], list[str]]] = []
        """Each gives the keys of sentences to put above the channel's message, or a member's."""
        self.in_place_of_game: Callable[[Live[Any], int | None], Frame | None] = lambda *_: None
        self.meet = partial(obstacles.meet, self.link)
        self._sessions = core.sessions
        self._direct: dict[int, list[tuple[int, int, int]]] = {}
        core.sessions.on_change.add(self._changed)
        core.sessions.on_redraw.add(self._redraw)

    def __iter__(self) -> Iterator[Live[Any]]:
        return iter(self._all(self._sessions))

    @property
    def closing(self) -> bool:
        return self._sessions.closing

    async def load(self) -> None:
        """Before the sessions are restored: where their players' direct messages are."""
        self._direct = await self.link.core.store.direct_messages()

    def of(self, session: Session[S]) -> Live[S]:
        live: Live[S] | None = session.attached.get(Live)
        if live is None:
            game = self.frontends[session.spec.name]
            live = session.attached[Live] = Live(self.link, self, game, session)
            for member_id, channel_id, message_id in self._direct.pop(session.id, ()):
                live.personal_for(member_id).use(channel_id, message_id)
        return live

    def get(self, table_id: int | None) -> Live[Any] | None:
        return self._if_any(self._sessions.get(table_id))

    def in_channel(self, channel_id: int | None) -> Live[Any] | None:
        return self._if_any(self._sessions.in_channel(channel_id))

    def in_guild(self, guild_id: int) -> list[Live[Any]]:
        return self._all(self._sessions.in_guild(guild_id))

    async def find(self, table_id: int) -> Live[Any] | None:
        """Open or ended."""
        return self._if_any(await self._sessions.find(table_id))

    async def settle(self, session: Session[Any]) -> None:
        """Wait until its messages are up to date."""
        live = self._if_any(session)
        for surface in live.surfaces if live else ():
            await surface.settle()

    def _if_any(self, session: Session[Any] | None) -> Live[Any] | None:
        return self.of(session) if session and session.channel_id else None

    def _all(self, sessions: Iterable[Session[Any]]) -> list[Live[Any]]:
        return list(filter(None, map(self._if_any, sessions)))

    def _is_direct(self, session: Session[Any]) -> bool:
        live = self._if_any(session)
        return live is not None and any(own.direct for own in live.personal.values())

    def _changed(self, session: Session[Any]) -> None:
        if live := self._if_any(session):
            self.on_change.tell(live)

    def _redraw(self, session: Session[Any], by: Actor | None, origin: object) -> None:
        if live := self._if_any(session):
            if by and not by.number and session.pages.get(by.id) is False:
                # They have gone back to Discord's buttons.
                del session.pages[by.id]
            if by and live.table.ticking:
                live.try_again()
            live.show(origin if isinstance(origin, Press) else None)
