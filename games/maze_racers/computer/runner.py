"""The computer's next press in a race. It is given the picture, and so knows no more than a person.

It heads for the target by the fewest presses, hoping that whatever the fog hides is open.
"""

from random import Random

from games.grid import Cell, Direction
from games.maze_racers.ball import Push, travel
from games.maze_racers.computer.levels import Level
from games.maze_racers.computer.routes import Routes
from games.maze_racers.run import Steer
from games.maze_racers.scene import Leg, Tray

_HESITATIONS = 0.1
"""The chance of stopping at a fork for as long as a first look takes."""
_FROM_MEMORY = 0.8
"""The way back takes this share of the time."""


def next_press(tray: Tray, leg: Leg, level: Level, rng: Random) -> tuple[Steer, int]:
    """The press, and the milliseconds that it takes to make."""
    maze, ball = tray.maze, tray.trail[-1]
    routes, finish = Routes(maze), min(maze.finishes)
    origin, target = (maze.start, finish) if leg is Leg.OUT else (finish, maze.start)
    push, way = routes.fewest(ball, target, tilts=level.tilts)[0]
    behind = tray.trail[-2:-1]
    others = [
        each for each in maze.exits(ball) if each is not way and ball.step(each) not in behind
    ]
    if others and rng.random() < level.wrong_turns / (1 if leg is Leg.OUT else 2):
        push, way = Push.ROLL, _tempting(others, ball, target, rng)
    ahead = travel(maze, ball, push, way, {target})
    cells = sum(tray.visible is None or cell in tray.visible for cell in ahead)
    dawdle = level.per_leg / len(routes.fewest(origin, target, tilts=level.tilts))
    pause = max(level.per_press + level.per_cell * cells, dawdle) * rng.uniform(0.7, 1.3)
    if others and rng.random() < _HESITATIONS:
        pause += level.study
    return Steer(push, way), round(pause * (1 if leg is Leg.OUT else _FROM_MEMORY))


def _tempting(ways: list[Direction], ball: Cell, target: Cell, rng: Random) -> Direction:
    """A wrong turn is most often one that points at the target."""
    towards = ball.offsets_to(target)
    return rng.choices(ways, [3 if way in towards else 1 for way in ways])[0]
