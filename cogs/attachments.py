"""Downloading the file that a member has attached to a command."""

import asyncio

import discord

from bot.core.declined import Declined
from bot.decoding import decoded
from bot.messages.failures import REQUEST_FAILED, passing
from games.saved_text import MAX_BYTES

_PATIENCE_SECONDS = 15
"""aiohttp alone would let a hung download keep the member waiting for five minutes."""


async def download(file: discord.Attachment, *, too_big: str, failed: str) -> str:
    """Its text. Raises `Declined` with one of the two keys."""
    if file.size > MAX_BYTES:
        raise Declined(too_big, size=-(-file.size // 1024), most=MAX_BYTES // 1024)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            data = await file.read()
    except REQUEST_FAILED as error:
        raise Declined(failed if passing(error) else "file-gone") from error
    return await asyncio.to_thread(decoded, data)
