"""Downloading the file that a member has attached to a command."""

import asyncio

import discord

from bot.decoding import decoded
from bot.messages.failures import REQUEST_FAILED
from cogs.table.answering import Declined
from games.saved_text import MAX_BYTES

_PATIENCE_SECONDS = 15
"""Aiohttp alone would let a hung download keep the member waiting for five minutes."""


async def download(file: discord.Attachment, *, too_big: str, failed: str) -> str:
    """Its text. Raises `Declined` with one of the two sentences."""
    if file.size > MAX_BYTES:
        raise Declined(too_big)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            data = await file.read()
    except REQUEST_FAILED as error:
        raise Declined(failed) from error
    return await asyncio.to_thread(decoded, data)
