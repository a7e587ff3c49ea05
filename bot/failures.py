"""The ways a request to Discord fails."""

from enum import IntEnum

import aiohttp
import discord

# discord.py lets connection errors through as they are. Timeouts are OSErrors.
REQUEST_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_OVERWRITE = 10009
    OLD_MESSAGE_EDIT_LIMIT = 30046
    NOT_IN_VOICE = 40032
    ALREADY_ANSWERED = 40060


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def passing(error: Exception) -> bool:
    """Whether the same request may well succeed soon."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )
