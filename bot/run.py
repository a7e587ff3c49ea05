"""Running on Discord until the process is told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal

import aiohttp
import discord

from bot.client import MazeBot
from bot.permissions import invite_url
from bot.settings import GET_A_TOKEN, Settings, SetupError

log = logging.getLogger(__name__)


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C. Where there are no signal handlers, Ctrl-C cancels instead."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def serve(settings: Settings) -> None:
    stopped = asyncio.create_task(stop_signal().wait())
    async with MazeBot(
        settings.database, settings.most_tables, settings.web, settings.keep_days
    ) as bot:
        running = asyncio.create_task(_run(bot, settings.token))
        try:
            await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
        finally:
            # Closed while still connected: giving voices back needs to know who is in voice.
            await bot.close()
            running.cancel()
            stopped.cancel()


async def _run(bot: MazeBot, token: str) -> None:
    await bot.open()
    try:
        await bot.login(token)
        log.info("Invite the bot to a server with %s", invite_url(bot.application_id or 0))
        tune_the_interpreter()
        await bot.connect()
    except discord.LoginFailure as error:
        raise SetupError(f"Discord rejected DISCORD_TOKEN. {GET_A_TOKEN}") from error
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise SetupError(
            f"Cannot reach Discord ({error}). Check this machine's connection, then try again."
        ) from error


def tune_the_interpreter() -> None:
    # A press makes hundreds of short-lived objects, which would set off sweeps of all the rest.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
