"""`/maze selftest`."""

from bot.client import MazeBot


async def setup(bot: MazeBot) -> None:
    pass
