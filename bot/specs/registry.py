"""The one place where a game is made known to the core."""

from typing import Any

from bot.core.spec import GameSpec
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.specs.maze_racers.spec import RACERS, TRIAL

SPECS: list[GameSpec[Any]] = [MAGIC_MAZE, RACERS, TRIAL]
