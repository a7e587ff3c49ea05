"""`/maze overlay`, and what each game shows on the overlay."""

from bot.client import MazeBot


async def setup(bot: MazeBot) -> None:
    pass
