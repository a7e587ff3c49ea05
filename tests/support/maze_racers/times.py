"""The best time in a maze, for a racer who never errs."""

from dataclasses import replace
from functools import cache, partial
from itertools import product

from games.grid import Cell, Direction
from games.maze_racers.ball import ON_BUTTONS, travel
from games.maze_racers.draft import Draft, Quadrants, empty_maze
from games.maze_racers.maze import WALLS, Maze, Quadrant, Wall
from games.maze_racers.options import Options
from games.maze_racers.run import ROLLING

SIZE = 10
LIMIT = Options().race_limit
_WAYS = {direction[0]: direction for direction in Direction}
BEGINNERS = "eeeeeeeeesswwwwwwwssseeeeeeesswwssee"
"""A corridor of 36 steps in a few straight runs."""
LONGEST = "eeeeeeswseswseswseswwnwswnneenwwneennwswnwwseswseswseswssenesenesenesennnnneeswseswsesw"
"""88 cells, which is all that 76 walls can line, with as many bends as a search found."""


def drafted(quadrants: Quadrants, shape: frozenset[Wall] = frozenset()) -> Draft:
    maze = replace(empty_maze(SIZE, quadrants), walls=shape)
    return Draft(maze, quadrants, WALLS[SIZE], shape)


def best_time(maze: Maze, gap: int) -> float:
    """The seconds there and back of a racer who never errs, and presses once every `gap` ms."""
    (finish,), path_from = maze.finishes, cache(partial(travel, maze))
    stops, best, pressed = {(maze.start, finish): 0}, LIMIT, 0
    while (pressed := pressed + gap) < best:
        # By place and target, the soonest that the ball can stop there with this many presses.
        after: dict[tuple[Cell, Cell], int] = {}
        for ((cell, target), stop), push, way in product(stops.items(), ON_BUTTONS, Direction):
            if path := path_from(cell, push, way, frozenset({target})):
                arrives = max(stop, pressed) + ROLLING * len(path)
                if path[-1] == target == maze.start:
                    best = min(best, arrives)
                state = path[-1], maze.start if path[-1] == target else target
                after[state] = min(arrives, after.get(state, arrives))
        stops = after
    return best / 1000


def corridor(route: str) -> Maze:
    """Dug from the top left corner, with the finish at its end."""
    draft = drafted((Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST))
    cell = draft.maze.start
    for way in map(_WAYS.__getitem__, route):
        draft, cell = draft.walked(cell, way), cell.step(way)
    return draft.with_markers(draft.maze.start, frozenset({cell})).checked().maze
