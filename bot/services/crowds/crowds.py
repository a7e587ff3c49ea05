"""Every crowd of the bot."""

import asyncio
from typing import Any

from bot.core.core import Core
from bot.core.session import Session
from bot.services.crowds.live_crowd import LiveCrowd
from games.magic_maze.rules import State

_LINGER_SECONDS = 60
"""Presses keep coming for a while after the end."""


def has_crowd(session: Session[Any]) -> bool:
    return isinstance(session.table.game, State) and session.table.game.crowd is not None


class Crowds:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._present: dict[int, LiveCrowd] = {}
        core.sessions.on_change.add(self._follow)

    def get(self, table_id: int) -> LiveCrowd | None:
        """One that is playing, or has only just ended."""
        return self._present.get(table_id)

    def of(self, session: Session[State]) -> LiveCrowd:
        if session.id not in self._present:
            self._present[session.id] = LiveCrowd(self._core, session)
            self._release_if_ended(session)
        return self._present[session.id]

    def _release_if_ended(self, session: Session[State]) -> None:
        if session.table.ending:
            later = asyncio.get_running_loop().call_later
            later(_LINGER_SECONDS, self._present.pop, session.id, None)

    def _follow(self, session: Session[Any]) -> None:
        if has_crowd(session):
            self.of(session).follow()
            self._release_if_ended(session)
