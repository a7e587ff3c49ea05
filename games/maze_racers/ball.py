"""The ball's moves (R12). Each stops on entering its target."""

from collections.abc import Container
from enum import StrEnum

from games.grid import Cell, Direction
from games.maze_racers.maze import Maze


class Push(StrEnum):
    ROLL = "roll"
    """Round the bends, to the next fork or dead end."""
    TILT = "tilt"
    """Straight on, to the next wall."""
    NUDGE = "nudge"
    """One cell. On a touch page this is the only move, so the racer steers every bend."""


ON_BUTTONS = (Push.ROLL, Push.TILT)


def travel(
    maze: Maze, origin: Cell, push: Push, direction: Direction, targets: Container[Cell]
) -> tuple[Cell, ...]:
    """The cells that the ball enters, in order. None, if a wall is in the way."""
    path: list[Cell] = []
    cell = origin
    while maze.is_open(cell, direction):
        cell = cell.step(direction)
        path.append(cell)
        if cell in targets or cell == origin or push is Push.NUDGE:
            break
        if push is Push.ROLL:
            onward = [way for way in maze.exits(cell) if way is not direction.opposite]
            if len(onward) != 1:
                break
            (direction,) = onward
    return tuple(path)
