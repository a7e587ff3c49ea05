"""Logging in to Discord, and what to tell the host when it cannot be reached."""

import asyncio
import contextlib
import json
import logging
from collections.abc import Iterator

import aiohttp
import discord

from bot.config.discord_token import rejection
from bot.config.setup_error import SetupError

log = logging.getLogger(__name__)

_SLOW_SECONDS = 10.0
"""aiohttp waits five minutes, and the bot would seem to hang."""
_FILTER = "A filter, firewall or VPN on this network may be blocking it."
_NOT_DISCORDS = (TypeError, LookupError, json.JSONDecodeError, UnicodeDecodeError)
"""Not every ValueError: an untrusted certificate is one, and has advice of its own."""


async def log_in(client: discord.Client, token: str) -> None:
    def warn() -> None:
        # With an application, Discord has answered and the bot is loading its tables.
        if client.application is None:
            log.warning("Discord has not let the bot in yet; still waiting. %s", _FILTER)

    timer = asyncio.get_running_loop().call_later(_SLOW_SECONDS, warn)
    try:
        await client.login(token)
    except _NOT_DISCORDS as error:
        if client.application:
            raise
        # discord.py takes any successful reply for Discord's, even a filter's page.
        raise SetupError(f"Cannot reach Discord (something else answered). {_FILTER}") from error
    finally:
        timer.cancel()


@contextlib.contextmanager
def explained(token: str) -> Iterator[None]:
    """Turn a failure to get through to Discord into advice."""
    try:
        yield
    except discord.LoginFailure as error:
        raise SetupError(rejection(token)) from error
    except discord.ConnectionClosed as error:
        # Resetting the token in the portal closes the gateway with this code.
        raise SetupError(rejection(token) if error.code == 4004 else str(error)) from error
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise SetupError(_unreachable(error)) from error


def _unreachable(error: BaseException) -> str:
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__ or error
    cause, advice = str(error) or "no answer", "Check this machine's connection, then try again."
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        advice = (
            "Python does not trust the certificate. On macOS, open Install Certificates.command "
            "in Applications > Python. Otherwise check this machine's date, and whether the "
            "network has a sign-in page or a filter."
        )
    elif isinstance(error, discord.HTTPException):
        # Its text may be a whole web page.
        cause = f"HTTP {error.status}, code {error.code}"
        if error.status == 429:
            advice = (
                "It has had too many requests from this address, which a hosting service may "
                "share among its customers. Try again in an hour."
            )
        elif error.status >= 500:
            advice = "It may be down: see https://discordstatus.com, and try again later."
        else:
            advice = _FILTER
    return f"Cannot reach Discord ({cause}). {advice}"
