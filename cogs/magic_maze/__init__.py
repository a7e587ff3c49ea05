"""Magic Maze Kids on Discord."""

from bot.client import MazeBot
from cogs.magic_maze import symbols
from cogs.magic_maze.cog import MagicMazeCog
from cogs.magic_maze.game import MagicMazeGame


async def setup(bot: MazeBot) -> None:
    game = MagicMazeGame(bot)
    bot.tables.register(game)
    game.crowds.start()
    bot.icons.register(symbols.art())
    await bot.add_cog(MagicMazeCog(bot, game))
