"""The pause between the small writes of a big job."""

import asyncio

from bot.core.load import Load

_REST_SECONDS, _REST_WHEN_BUSY_SECONDS = 0.01, 0.25


async def rest(load: Load) -> None:
    await asyncio.sleep(_REST_WHEN_BUSY_SECONDS if load.busy else _REST_SECONDS)
