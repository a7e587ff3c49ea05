"""Magic Maze Kids on Discord."""

from bot.client import MazeBot
from cogs.magic_maze import overlay, symbols
from cogs.magic_maze.cog import MagicMazeCog
from cogs.magic_maze.crowd import messages
from cogs.magic_maze.game import MagicMazeFrontend
from cogs.magic_maze.touch import MagicMazeTouch


async def setup(bot: MazeBot) -> None:
    game = MagicMazeFrontend(bot)
    bot.add_game(game, overlay.present, MagicMazeTouch())
    bot.routes[messages.PREFIX] = game.crowds.press
    bot.link.icons.register(symbols.art())
    await bot.add_cog(MagicMazeCog(bot))
