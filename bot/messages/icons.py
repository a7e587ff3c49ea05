"""The bot's own icons, kept on Discord as application emoji."""

import asyncio
import contextlib
import hashlib
import logging
from collections.abc import Callable, Mapping

import discord

from bot.core.tasks import BackgroundTasks
from bot.messages.failures import REQUEST_FAILED
from bot.messages.pacer import Pacer

log = logging.getLogger(__name__)

_RETRY_MS = 10 * 60_000
_START_SECONDS = 2


def icon_name(emoji: discord.Emoji | discord.PartialEmoji) -> str:
    """The name that an uploaded icon was registered under, in any release."""
    return emoji.name.rpartition("_")[0]


class Icons:
    def __init__(self, client: discord.Client, pacer: Pacer, tasks: BackgroundTasks) -> None:
        self._client = client
        self._pacer = pacer
        self._tasks = tasks
        self._art: dict[str, Callable[[], bytes]] = {}
        self._use({})

    def register(self, art: Mapping[str, Callable[[], bytes]]) -> None:
        self._art.update(art)

    def get(self, name: str) -> str | None:
        """None until every icon is up, since a row of mixed buttons would wrap."""
        return self._emoji.get(name)

    def recheck(self) -> None:
        """Fall back on standard emoji until the icons are known to be there."""
        if self._emoji:
            self._use({})
            self._tasks.start(self._upload())

    async def start(self) -> None:
        """Use what an earlier run uploaded, so that restored boards keep their buttons."""
        known = None
        with contextlib.suppress(*REQUEST_FAILED):
            async with asyncio.timeout(_START_SECONDS):
                known = await self._client.fetch_application_emojis()
        newest = {icon_name(each): str(each) for each in sorted(known or (), key=lambda e: e.id)}
        if newest.keys() >= self._art.keys():
            self._use(newest)
        self._tasks.start(self._upload(known))

    def _use(self, emoji: dict[str, str]) -> None:
        self._emoji = emoji
        self.edition = object()
        """A new object whenever the icons change, so that cached buttons are made again."""

    async def _upload(self, known: list[discord.Emoji] | None = None) -> None:
        try:
            if known is None:
                known = await self._client.fetch_application_emojis()
            present = {emoji.name: emoji for emoji in known}
            found = {}
            for name, draw in self._art.items():
                image = await asyncio.to_thread(draw)
                # The hash makes redrawn art a new emoji; posted messages keep the old one.
                full_name = f"{name}_{hashlib.sha256(image).hexdigest()[:6]}"
                if full_name not in present:
                    await self._pacer.turn()
                    present[full_name] = await self._client.create_application_emoji(
                        name=full_name, image=image
                    )
                found[name] = str(present[full_name])
        except REQUEST_FAILED as error:
            log.warning("Could not upload the icons; using standard emoji for now: %s", error)
            self._tasks.later(_RETRY_MS, self._upload)
        else:
            self._use(found)
