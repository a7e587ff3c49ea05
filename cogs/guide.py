"""`/maze help`."""

from bot.client import MazeBot
from bot.press import Press
from cogs.widgets import layout

PREFIX = "help"


async def show(bot: MazeBot, press: Press) -> None:
    await bot.notices.panel(press, layout(press.words("help")))


async def turn(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    await show(bot, press)
