"""`/maze forget-me`, and the erasing of old data."""

import asyncio
from functools import partial

from bot.client import MazeBot
from bot.services.privacy.eraser import Eraser
from bot.services.privacy.sweeper import Sweeper
from cogs.privacy import panel

_REST, _REST_WHEN_BUSY = 0.01, 0.25


async def rest(bot: MazeBot) -> None:
    await asyncio.sleep(_REST_WHEN_BUSY if bot.load.busy else _REST)


async def setup(bot: MazeBot) -> None:
    eraser = Eraser(bot, partial(rest, bot))
    await bot.add_cog(eraser)
    await bot.add_cog(Sweeper(bot, partial(rest, bot)))
    bot.routes[panel.PREFIX] = panel.Panel(bot, eraser).press
