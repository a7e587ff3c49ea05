"""The Replay button of a finished game, `replay:TABLE`, and `replay:TABLE:post` under a replay."""

import logging
from collections.abc import Awaitable
from io import BytesIO
from typing import Any

import discord
from cachetools import FIFOCache

from bot.client import MazeBot
from bot.core.dailies import would_spoil
from bot.messages import permissions
from bot.messages.failures import REQUEST_FAILED, cause_of
from bot.messages.live import Live
from bot.messages.press import Press, UnknownButton
from bot.services.replays import MOST_ACTIONS, Setback, Studio
from bot.words import Words, plain, words_in
from cogs.table.answering import number
from cogs.widgets import Item, button, illustration, layout, row
from games.table.state import Ending

log = logging.getLogger(__name__)

PREFIX = "replay"
_FILE = "replay.gif"
_REMEMBERED_POSTS = 1_000


class Replays:
    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._studio = Studio(bot.core.database, bot.tasks, bot.core.workers)
        self._waiting: set[int] = set()
        """Members. Each gets one replay at a time, so that nobody fills the queue alone."""
        self._posted: FIFOCache[int, None] = FIFOCache(_REMEMBERED_POSTS)

    async def press(self, press: Press, arguments: list[str]) -> None:
        if not arguments or arguments[1:] not in ([], ["post"]):
            raise UnknownButton
        member, posting = press.interaction.user.id, len(arguments) == 2
        live = await self._bot.tables.find(number(arguments[0]))
        # A stranger is not even told that the table exists.
        if live is None or not _may_watch(press, live):
            await self._tell(press, "unknown")
        elif live.table.ending is not Ending.FINISHED:
            await self._tell(press, "stopped" if live.table.ending else "unfinished")
        elif (stored := await self._bot.core.store.get(live.id)) and stored.sequence > MOST_ACTIONS:
            await self._tell(press, "too-long", most=MOST_ACTIONS)
        elif posting and (obstacle := self._against_posting(press, live)):
            await self._tell(press, obstacle)
        elif await would_spoil(self._bot.core, live.session, member, press.stamp):
            await self._tell(press, "play-first")
        elif member in self._waiting:
            await self._tell(press, "on-its-way")
        else:
            self._waiting.add(member)
            try:
                await (self._post if posting else self._show)(press, live)
            finally:
                self._waiting.discard(member)

    async def _show(self, press: Press, live: Live[Any]) -> None:
        if (coming := self._order(press, live)) is None:
            return await self._tell(press, Setback.BUSY)
        words = press.words
        erase = await press.whisper(words("replay-making"))
        film = await coming
        post = button(PREFIX, live.id, "post", label=words("replay-button-post"), emoji="📣")
        offer = None if self._against_posting(press, live) else row(post)
        # Not a notice: after a wait, the member may not be looking when it arrives.
        if isinstance(film, Setback):
            await press.whisper(words(f"replay-{film}"))
        else:
            try:
                await press.follow_up(layout(*_captioned(words, live), offer), [_attached(film)])
            except REQUEST_FAILED as error:
                await press.say_why(cause_of(error))
        if erase:
            await erase()
        return None

    async def _post(self, press: Press, live: Live[Any]) -> None:
        if (coming := self._order(press, live)) is None:
            return await self._tell(press, Setback.BUSY)
        self._posted[live.id] = None
        await press.acknowledge()
        film, words = await coming, words_in(live.table.language)
        if isinstance(film, bytes):
            credit = words("replay-posted-by", name=plain(press.interaction.user.display_name))
            try:
                await press.interaction.followup.send(
                    view=layout(*_captioned(words, live), credit), file=_attached(film)
                )
                return await press.dismiss()
            except REQUEST_FAILED as error:
                log.warning("A replay was not posted: %s", error)
                await press.say_why(cause_of(error))
        else:
            await self._tell(press, film)
        return self._posted.pop(live.id, None)

    def _order(self, press: Press, live: Live[Any]) -> Awaitable[bytes | Setback] | None:
        return self._studio.order(live.spec.camera, live.id, press.interaction.filesize_limit)

    def _against_posting(self, press: Press, live: Live[Any]) -> str | None:
        interaction = press.interaction
        if live.session.private:
            return "spoiler"
        in_thread = isinstance(interaction.channel, discord.Thread)
        if interaction.guild_id != live.guild_id or permissions.missing(
            interaction.permissions, in_thread=in_thread
        ):
            return "may-not-post"
        return "already-posted" if live.id in self._posted else None

    async def _tell(self, press: Press, key: str, **values: int) -> None:
        await self._bot.notices.tell(press, press.words(f"replay-{key}", **values))


def _may_watch(press: Press, live: Live[Any]) -> bool:
    interaction = press.interaction
    return interaction.guild_id == live.guild_id or bool(live.table.seats_of(interaction.user.id))


def _captioned(words: Words, live: Live[Any]) -> tuple[str, Item]:
    title = words("replay-title", game=words(f"game-{live.spec.name}"))
    return title, illustration(_FILE, live.game.describe_replay(live.table.game, words))


def _attached(film: bytes) -> discord.File:
    return discord.File(BytesIO(film), _FILE)


async def setup(bot: MazeBot) -> None:
    bot.routes[PREFIX] = Replays(bot).press
