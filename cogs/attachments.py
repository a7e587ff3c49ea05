"""Downloading the file that a member has attached to a command."""

import asyncio

import discord

from bot.decoding import decoded
from bot.failures import REQUEST_FAILED
from cogs.answering import Declined
from games.saved_text import MAX_BYTES

_PATIENCE = 15
"""Seconds. aiohttp alone would let a hung download keep the member waiting for five minutes."""


async def download(file: discord.Attachment, *, too_big: str, failed: str) -> str:
    """Its text. Raises `Declined` with one of the two sentences."""
    if file.size > MAX_BYTES:
        raise Declined(too_big)
    try:
        async with asyncio.timeout(_PATIENCE):
            data = await file.read()
    except REQUEST_FAILED as error:
        raise Declined(failed) from error
    return await asyncio.to_thread(decoded, data)
