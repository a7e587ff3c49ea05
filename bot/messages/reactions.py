"""Keeps a game's reaction controls on its message."""

import asyncio
import logging
from collections.abc import Callable

import discord

from bot.core.tasks import BackgroundTasks
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.messages.pacer import Pacer

log = logging.getLogger(__name__)

_RETRIES = 8
_PATIENT_FOR = 3
"""Failures, which take 7 s."""


class Reactions:
    def __init__(
        self, tasks: BackgroundTasks, pacer: Pacer, lacking: Callable[[Cause], None]
    ) -> None:
        """`lacking` is told when the players have to do without some of them."""
        self._tasks = tasks
        self._pacer = pacer
        self._lacking = lacking
        self._message: discord.PartialMessage | None = None

    def keep(self, message: discord.PartialMessage, reactions: tuple[str, ...]) -> None:
        if reactions and (self._message is None or self._message.id != message.id):
            self._message = message
            self._tasks.start(self._add(message, list(reactions)))

    def forget(self) -> None:
        """Some may be missing, so the next `keep` adds them all again."""
        self._message = None

    async def _add(self, message: discord.PartialMessage, waiting: list[str]) -> None:
        failures = 0
        while waiting and self._message is message:
            await self._pacer.turn()
            try:
                await message.add_reaction(discord.PartialEmoji.from_str(waiting[0]))
            except REQUEST_FAILED as error:
                log.warning(
                    "Could not add the controls in channel %s: %s", message.channel.id, error
                )
                cause = cause_of(error)
                if self._message is not message:
                    return
                if cause is not Cause.PASSING or failures == _PATIENT_FOR:
                    self._lacking(cause)
                if cause is not Cause.PASSING or failures == _RETRIES:
                    return
                await asyncio.sleep(2**failures)
                failures += 1
            else:
                del waiting[0]
