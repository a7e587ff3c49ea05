"""Maze Racers on Discord."""

from bot.client import MazeBot
from cogs.maze_racers import overlay
from cogs.maze_racers.cog import MazeRacersCog
from cogs.maze_racers.game import RacersFrontend
from cogs.maze_racers.touch import RacersTouch
from cogs.maze_racers.touch_trial import TrialTouch
from cogs.maze_racers.trial import TrialFrontend


async def setup(bot: MazeBot) -> None:
    trial = TrialFrontend(bot)
    bot.add_game(RacersFrontend(bot), overlay.present, RacersTouch())
    bot.add_game(trial, overlay.present_trial, TrialTouch())
    bot.routes[trial.spec.name] = trial.pasted
    await bot.add_cog(MazeRacersCog(bot, trial))
