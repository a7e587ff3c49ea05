"""A short message for each talk window, since an edited board lights up nobody's screen."""

import asyncio
import logging
from typing import TYPE_CHECKING, Any

import discord

from bot.failures import REQUEST_FAILED
from bot.live import Live
from bot.silence.hush import Hush
from bot.silence.keeper import hush_at
from bot.words import words_in

if TYPE_CHECKING:
    from bot.client import MazeBot

log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, bot: "MazeBot") -> None:
        self._bot = bot
        self._posted: dict[int, discord.Message | None] = {}
        """By table; None where the announcement could not be sent."""
        self._tasks: dict[int, asyncio.Task[object]] = {}

    def follow(self, live: Live[Any]) -> None:
        if live.id not in self._tasks and self._behind(live):
            self._tasks[live.id] = self._bot.chores.start(self._catch_up(live))

    async def settle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    def _behind(self, live: Live[Any]) -> bool:
        return (hush_at(live) is Hush.WINDOW) != (live.id in self._posted)

    async def _catch_up(self, live: Live[Any]) -> None:
        try:
            while self._behind(live):
                await self._bot.pacer.turn()
                if self._behind(live):
                    await self._toggle(live)
        finally:
            del self._tasks[live.id]

    async def _toggle(self, live: Live[Any]) -> None:
        try:
            if live.id not in self._posted:
                self._posted[live.id] = None
                channel = self._bot.get_partial_messageable(live.channel_id)
                self._posted[live.id] = await channel.send(words_in(live.table.language)("window"))
            elif message := self._posted.pop(live.id):
                await message.delete()
        except REQUEST_FAILED as error:
            log.info("A talk window's message failed in channel %s: %s", live.channel_id, error)
