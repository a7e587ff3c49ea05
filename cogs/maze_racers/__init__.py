"""Maze Racers on Discord."""

from bot.client import MazeBot
from cogs.maze_racers.cog import MazeRacersCog
from cogs.maze_racers.game import MazeRacersGame
from cogs.maze_racers.trial import TrialGame


async def setup(bot: MazeBot) -> None:
    match, trial = MazeRacersGame(bot), TrialGame(bot)
    bot.tables.register(match)
    bot.tables.register(trial)
    bot.routes[trial.name] = trial.pasted
    await bot.add_cog(MazeRacersCog(bot, match, trial))
