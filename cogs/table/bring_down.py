"""Brings a board down when chat has pushed it out of sight, in a lull between presses."""

from collections import deque
from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.messages.live import Live
from bot.store.ids import stamp_of

_OUT_OF_SIGHT = 4
"""So many messages push the card and half the picture off a phone's screen."""
_LULL_MS = 5_000
"""With no press for this long, no finger is on its way to a button."""
_LEAST_GAP_MS = 20_000
"""However lively the chat, a board stays where it is for this long."""


class BringDown(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._chat: dict[int, deque[int]] = {}
        """By table, the latest messages of its channel."""
        self._waiting: set[int] = set()

    def follow(self, live: Live[Any]) -> None:
        if live.table.ending:
            self._chat.pop(live.id, None)
        elif live.id in self._chat:
            self._look_later(live)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        live = self.bot.tables.in_channel(message.channel.id)
        if live and message.author != self.bot.user:
            self._chat.setdefault(live.id, deque(maxlen=4 * _OUT_OF_SIGHT)).append(message.id)
            self._look_later(live)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        live = self.bot.tables.in_channel(event.channel_id)
        if live and event.message_id in self._chat.get(live.id, ()):
            self._chat[live.id].remove(event.message_id)

    def _wait(self, live: Live[Any]) -> int | None:
        """Milliseconds until the board may come down. None if it has no reason to."""
        table, board = live.table, live.surface.message_id
        if board is None or not (table.running or table.in_lobby):
            return None
        if not live.game.comes_down(table.game):
            return None
        if sum(message > board for message in self._chat.get(live.id, ())) < _OUT_OF_SIGHT:
            return None
        if table.running and live.game.needs_the_screen(table.game):
            return 0
        due = max(table.active_at + _LULL_MS, stamp_of(board) + _LEAST_GAP_MS)
        return max(0, due - self.bot.clock.now())

    def _look_later(self, live: Live[Any]) -> None:
        wait = self._wait(live)
        if wait == 0 or (wait and live.id not in self._waiting):
            self._waiting.add(live.id)
            self.bot.tasks.later(wait, lambda: self._look(live))

    async def _look(self, live: Live[Any]) -> None:
        self._waiting.discard(live.id)
        if self._wait(live) == 0:
            live.surface.repost(lambda: self._wait(live) == 0)
        else:
            self._look_later(live)


async def setup(bot: MazeBot) -> None:
    cog = BringDown(bot)
    bot.tables.on_change.add(cog.follow)
    await bot.add_cog(cog)
