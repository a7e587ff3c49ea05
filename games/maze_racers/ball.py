"""The ball's two moves (R12). Either stops on entering its target."""

from collections.abc import Container
from enum import StrEnum

from games.grid import Cell, Direction
from games.maze_racers.maze import Maze


class Push(StrEnum):
    ROLL = "roll"
    """Round the bends, to the next fork or dead end."""
    TILT = "tilt"
    """Straight on, to the next wall."""


def travel(
    maze: Maze, origin: Cell, push: Push, direction: Direction, targets: Container[Cell]
) -> tuple[Cell, ...]:
    """The cells that the ball enters, in order. None, if a wall is in the way."""
    path: list[Cell] = []
    cell = origin
    while maze.is_open(cell, direction):
        cell = cell.step(direction)
        path.append(cell)
        if cell in targets or cell == origin:
            break
        if push is Push.ROLL:
            onward = [way for way in maze.exits(cell) if way is not direction.opposite]
            if len(onward) != 1:
                break
            (direction,) = onward
    return tuple(path)
