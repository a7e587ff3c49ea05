"""The other cogs that hold members' data."""

from typing import cast

from bot.client import MazeBot
from bot.services.records.recorder import Recorder
from cogs.tournament.cog import Tournaments


def recorder(bot: MazeBot) -> Recorder:
    return cast(Recorder, bot.cogs[Recorder.__name__])


def tournaments(bot: MazeBot) -> Tournaments:
    return cast(Tournaments, bot.cogs[Tournaments.__name__])
