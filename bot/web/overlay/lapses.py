"""An overlay's address lapses when it goes unused, or when someone who has it loses their access.

Discord sends this bot no word of a member who leaves, so it asks when there is something to see.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace

from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.messages.link import Link
from bot.store.engines.faults import NotStored
from bot.store.overlays import Overlay, OverlayStore
from games.magic_maze.daily import DAY

log = logging.getLogger(__name__)

_ASK_EVERY_MS = 60_000
_PATIENCE_SECONDS = 3


class Lapses:
    def __init__(self, link: Link, store: OverlayStore, viewers: Callable[[int], int]) -> None:
        self._link, self._store, self._viewers = link, store, viewers
        self._asked_at: dict[int, int] = {}
        self._reviews: dict[int, asyncio.Task[object]] = {}

    def look_at(self, overlay: Overlay | None) -> None:
        if overlay is None or overlay.token is None:
            return
        now = self._link.clock.now()
        if now - self._asked_at.get(overlay.channel_id, 0) >= _ASK_EVERY_MS:
            self._asked_at[overlay.channel_id] = now
            self._reviews[overlay.channel_id] = self._link.tasks.start(self._review(overlay, now))

    async def settle(self, channel_id: int) -> None:
        """Wait for a review that is under way, but let no slow Discord stop a stream."""
        if review := self._reviews.get(channel_id):
            await asyncio.wait([review], timeout=_PATIENCE_SECONDS)

    async def _review(self, overlay: Overlay, now: int) -> None:
        # An address from before holders were noted cannot be checked, so use does not prolong it.
        in_use = bool(overlay.holders and self._viewers(overlay.channel_id))
        lapsed = (overlay.unused(now) and not in_use) or await self._holder_is_out(overlay)

        def reviewed(current: Overlay) -> Overlay:
            if current.token != overlay.token:
                return current
            if lapsed:
                log.info("The overlay address of channel %s has lapsed", overlay.channel_id)
                return current.revoked()
            if not current.used_at or (in_use and now - current.used_at > DAY):
                return replace(current, used_at=now)
            return current

        if self._store.get(overlay.channel_id):
            with contextlib.suppress(NotStored):
                await self._store.change(overlay, reviewed)

    async def _holder_is_out(self, overlay: Overlay) -> bool:
        guild = self._link.client.get_guild(overlay.guild_id)
        channel = guild and guild.get_channel(overlay.parent_id or overlay.channel_id)
        if not (guild and channel):
            return False
        for holder in overlay.holders:
            await self._link.pacer.turn()
            try:
                if not channel.permissions_for(await guild.fetch_member(holder)).manage_channels:
                    return True
            except REQUEST_FAILED as error:
                if cause_of(error) is Cause.MEMBER_GONE:
                    return True
        return False
