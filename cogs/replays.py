"""The Replay button of a finished game, `replay:TABLE`."""

from bot.client import MazeBot

PREFIX = "replay"


async def setup(bot: MazeBot) -> None:
    pass
