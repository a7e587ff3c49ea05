"""`/maze forget-me`, and the erasing of old data."""

from bot.client import MazeBot


async def setup(bot: MazeBot) -> None:
    pass
