"""Makes sure that players lose no time while Discord and the bot cannot hear each other.

Presses reach the bot by *lines*: a server's by its shard and by the server itself, which can have
an outage of its own, and every direct message's by shard 0. A line is a shard's number or a
server's id. One more line carries the bot's own requests, which a global rate limit cuts.
"""

import asyncio
from collections.abc import Callable
from typing import Any

import discord

from bot.core.core import Core
from bot.core.session import Session
from bot.core.watchdog import LONGEST_GAP_MS
from games.table.actions import Timeout, Verb

_DIRECT_MESSAGES = 0
_REQUESTS = -1


def _needs_discord(session: Session[Any]) -> bool:
    return session.channel_id is not None and not session.played_by_touch


class Outages:
    def __init__(
        self, client: discord.Client, core: Core, is_direct: Callable[[Session[Any]], bool]
    ) -> None:
        self._client, self._core, self._is_direct = client, core, is_direct
        self._heard_at: dict[int, int] = {}
        self._gaps: dict[int, tuple[int, asyncio.TimerHandle]] = {}
        core.sessions.before_action.add(self._spare_timeout)
        core.watchdog.on_beat.add(self._interrupt_again)

    def disconnected_since(self, guild_id: int, *, direct: bool = True) -> int | None:
        """Since when a server has gone unheard, or with `direct` its members' direct messages."""
        gaps = (self._gaps.get(line) for line in self._lines(guild_id, direct))
        return min((gap[0] for gap in gaps if gap), default=None)

    def disconnected(self, line: int) -> None:
        if line not in self._gaps:
            lost_at = self._core.clock.now()
            timer = self._core.tasks.later(LONGEST_GAP_MS, lambda: self._interrupt(line, lost_at))
            self._gaps[line] = lost_at, timer

    def connected(self, line: int) -> None:
        if gap := self._gaps.pop(line, None):
            gap[1].cancel()

    def gate_changed(self, is_open: bool) -> None:
        (self.connected if is_open else self.disconnected)(_REQUESTS)

    @property
    def limited(self) -> bool:
        """Whether Discord has taken none of the bot's requests for a while."""
        gap = self._gaps.get(_REQUESTS)
        return gap is not None and self._core.clock.now() - gap[0] > LONGEST_GAP_MS

    def heard(self, guild_id: int) -> None:
        self._heard_at[self._shard(guild_id)] = self._core.clock.now()

    def expect_echo(self, guild_id: int, since: int) -> None:
        """The gateway reports our own edits, so its silence after one gives away a dead socket.

        discord.py itself needs a minute or more to notice.
        """
        shard = self._shard(guild_id)

        async def check() -> None:
            if (heard_at := self._heard_at.get(shard, 0)) < since:
                await self._interrupt(shard, heard_at)

        self._core.tasks.later(LONGEST_GAP_MS, check)

    def _shard(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._client.shard_count or 1)

    def _lines(self, guild_id: int, direct: bool) -> tuple[int, ...]:
        return _REQUESTS, guild_id, self._shard(guild_id), *([_DIRECT_MESSAGES] if direct else [])

    def _spare_timeout(self, session: Session[Any], verb: Verb) -> None:
        if isinstance(verb, Timeout) and session.table.ticking and _needs_discord(session):
            session.hold(self.disconnected_since(session.guild_id, direct=self._is_direct(session)))

    def _interrupt_again(self) -> None:
        """A game can be started or resumed by one line while another is still down."""
        for line, (lost_at, _) in self._gaps.items():
            if self._core.clock.now() - lost_at > LONGEST_GAP_MS:
                self._core.tasks.start(self._interrupt(line, lost_at))

    async def _interrupt(self, line: int, at: int) -> None:
        def needs_it(session: Session[Any]) -> bool:
            lines = self._lines(session.guild_id, self._is_direct(session))
            return _needs_discord(session) and line in lines

        await self._core.sessions.interrupt(at, needs_it)
