"""A short message for each talk window, since an edited board lights up nobody's screen.

Such a message is recorded while it is up, so that none outlives a crash. Other short-lived
messages can be left in the same care.
"""

import contextlib
import logging
from functools import partial
from typing import Any

from bot.catch_up import CatchUp
from bot.core.hush import Hush
from bot.messages.failures import REQUEST_FAILED, passing
from bot.messages.link import Link
from bot.messages.live import Live
from bot.silence.keeper import hush_at
from bot.store.announcements import AnnouncementStore
from bot.store.engines.faults import NotStored
from bot.words import words_in

log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._store = AnnouncementStore(link.core.database)
        self._posted: dict[int, int | None] = {}
        """Message ids by table; None where the announcement could not be sent."""
        self._work: dict[int, CatchUp] = {}
        self._minded: set[tuple[int, int]] = set()

    async def start(self) -> None:
        for channel_id, message_id in await self._store.all():
            self._link.tasks.start(self._take_down(channel_id, message_id))

    def follow(self, live: Live[Any]) -> None:
        if self._behind(live):
            self._work = {key: work for key, work in self._work.items() if work.running}
            behind, step = partial(self._behind, live), partial(self._step, live)
            self._work.setdefault(live.id, CatchUp(self._link.tasks.start, behind, step)).ask()

    async def settle(self) -> None:
        """Before the bot stops."""
        for work in list(self._work.values()):
            await work.settle()
        while self._minded:
            await self._take_down(*self._minded.pop())

    async def mind(self, channel_id: int, message_id: int) -> None:
        """See that this message goes when the bot stops or next starts, if not before."""
        self._minded.add((channel_id, message_id))
        with contextlib.suppress(NotStored):
            await self._store.add(channel_id, message_id)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Raises if Discord refuses. The record stays for as long as another try might work."""
        await self._link.pacer.turn()
        message = self._link.client.get_partial_messageable(channel_id).get_partial_message(
            message_id
        )
        try:
            await message.delete()
        except REQUEST_FAILED as error:
            if not passing(error):
                await self._forget(channel_id, message_id)
            raise
        await self._forget(channel_id, message_id)

    def _behind(self, live: Live[Any]) -> bool:
        return (hush_at(live) is Hush.WINDOW) != (live.id in self._posted)

    async def _step(self, live: Live[Any]) -> None:
        if live.id not in self._posted:
            await self._put_up(live)
        elif message_id := self._posted.pop(live.id):
            await self._take_down(live.channel_id, message_id)

    async def _put_up(self, live: Live[Any]) -> None:
        await self._link.pacer.turn()
        if not self._behind(live):
            return
        self._posted[live.id] = None
        # It would land under a private board, and move the buttons from under a finger.
        if any(own.private.in_use for own in live.personal.values()):
            return
        channel = self._link.client.get_partial_messageable(live.channel_id)
        try:
            message = await channel.send(words_in(live.table.language)("window"))
            self._posted[live.id] = message.id
            await self._store.add(live.channel_id, message.id)
        except (*REQUEST_FAILED, NotStored) as error:
            log.info("Could not announce a talk window in channel %s: %s", live.channel_id, error)

    async def _take_down(self, channel_id: int, message_id: int) -> None:
        try:
            await self.delete(channel_id, message_id)
        except REQUEST_FAILED as error:
            log.info("Could not delete an announcement in channel %s: %s", channel_id, error)

    async def _forget(self, channel_id: int, message_id: int) -> None:
        self._minded.discard((channel_id, message_id))
        with contextlib.suppress(NotStored):
            await self._store.remove(message_id)
