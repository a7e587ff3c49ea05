"""Putting a game's reaction controls on its message."""

import asyncio
import logging
from collections.abc import Callable

import discord

from bot.failures import REQUEST_FAILED, passing
from bot.pacer import Pacer

log = logging.getLogger(__name__)

_RETRIES = 8


async def seed(
    pacer: Pacer,
    message: discord.PartialMessage,
    reactions: tuple[str, ...],
    wanted: Callable[[], bool],
) -> None:
    """In order, for as long as the message is `wanted`."""
    waiting, failures = list(reactions), 0
    while waiting and wanted():
        await pacer.turn()
        try:
            await message.add_reaction(discord.PartialEmoji.from_str(waiting[0]))
        except REQUEST_FAILED as error:
            log.warning("Could not add the controls in channel %s: %s", message.channel.id, error)
            if not passing(error) or failures == _RETRIES:
                return
            await asyncio.sleep(2**failures)
            failures += 1
        else:
            del waiting[0]
