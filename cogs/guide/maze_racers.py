"""The guide's Maze Racers scenes. The real corridor tool digs them, and the real ball runs them."""

from dataclasses import replace

from games.grid import Cell, Direction
from games.maze_racers.ball import Push
from games.maze_racers.draft import Draft, empty_maze
from games.maze_racers.looking import course_tray
from games.maze_racers.maze import WALLS, Quadrant
from games.maze_racers.run import Run, Steer
from games.maze_racers.scene import Banner, Hand, Panel, Scene, Tool, Tray, Verdict

_SIZE = 6
_QUADRANTS = Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST
_WAYS = dict(zip("nswe", Direction, strict=True))
_ROUTES = ("sseeneenssssse", "eeeswwssweeeesse")
"""What each side digs, from the start to the finish, with a dead end on the way."""


def _dug(route: str) -> tuple[Draft, Cell]:
    draft = Draft(empty_maze(_SIZE, _QUADRANTS), _QUADRANTS, WALLS[_SIZE])
    cell = draft.maze.start
    for letter in route:
        draft, cell = draft.walked(cell, _WAYS[letter]), cell.step(_WAYS[letter])
    return draft, cell


def _running(side: int, presses: str, push: Push = Push.ROLL) -> Panel:
    maze = _dug(_ROUTES[1 - side])[0].maze
    run = Run.of(maze, fog=False)
    for letter in presses:
        run = run.steered(maze, Steer(push, _WAYS[letter]), 0)
    return Panel(
        side,
        course_tray(maze, run, 1 - side, fogged=False),
        wins=0,
        leg=run.leg,
        progress=run.progress(maze),
        tenths=14 * len(presses),
    )


def building() -> Scene:
    draft, cell = _dug(_ROUTES[0][:6])
    maze = draft.maze
    tray = Tray(_SIZE, _SIZE, walls=maze.walls, start=maze.start, finishes=maze.finishes)
    tray = replace(tray, quadrants=_QUADRANTS, dug=draft.dug, hands=(Hand(cell, Tool.CORRIDOR),))
    return Scene((Panel(0, tray, wins=0, walls=(len(maze.walls), draft.budget)),))


def swapping() -> Scene:
    return Scene((_running(0, ""), _running(1, "")))


def rolling() -> Scene:
    return Scene((_running(0, "e"),))


def tilting() -> Scene:
    return Scene((_running(0, "e", Push.TILT),))


def winning() -> Scene:
    won = replace(_running(0, "eewn"), wins=2, verdict=Verdict.WON)
    lost = replace(_running(1, "ssw"), wins=1, verdict=Verdict.LOST, tenths=None)
    return Scene((won, lost), banner=Banner.CHAMPION)


def computers() -> Scene:
    lids = (Tray(_SIZE, _SIZE, side, covered=True) for side in (0, 1))
    walls = 14, WALLS[_SIZE]
    return Scene(tuple(Panel(lid.builder, lid, 0, walls, ready=lid.builder == 1) for lid in lids))


def records() -> Scene:
    return Scene((_running(0, "eew"), replace(_running(1, "s"), tenths=42)))
