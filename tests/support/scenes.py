"""Crowded scenes of both games, to draw."""

from dataclasses import replace
from random import Random

from games.grid import Cell, Direction
from games.magic_maze import catalogue, dealing, game
from games.magic_maze.options import Options, Talk
from games.magic_maze.pieces import Ingredient
from games.magic_maze.scene import Scene, scene
from games.maze_racers import scene as racers
from games.maze_racers.looking import plain_tray as tray
from games.maze_racers.maze import WALLS, Maze, Quadrant, Wall


def mid_game(key: str, count: int) -> list[Scene]:
    """Scenes after random presses, 0.25 s apart, with a card's ingredients in the cauldron."""
    rng = Random(1)
    options = Options(board=key, talk=Talk.SILENCE)
    start = game.begin(dealing.deal(catalogue.board(key), options, 1), options)
    state = start = replace(start, cauldron=tuple(Ingredient)[:4])
    scenes: list[Scene] = []
    while len(scenes) < count:
        clock = 250 * len(scenes)
        pawn, direction = rng.choice(list(state.position)), rng.choice(list(Direction))
        state = game.move(game.run(state, clock), pawn, direction, clock)
        if state.result:
            state = start
        else:
            scenes.append(scene(state, clock))
    return scenes


def full_maze(seed: int, width: int = 10, height: int = 10) -> Maze:
    """A random maze with every cell connected and, on a match's board, every wall used."""
    rng = Random(seed)
    maze = Maze(width, height, frozenset(), Cell(0, 0), frozenset({Cell(width - 1, height - 1)}))
    walls = {Wall.beside(cell, way) for cell in maze.cells() for way in maze.exits(cell)}
    path, seen = [maze.start], {maze.start}
    while path:
        if ways := [way for way in maze.exits(path[-1]) if path[-1].step(way) not in seen]:
            way = rng.choice(ways)
            walls.remove(Wall.beside(path[-1], way))
            path.append(path[-1].step(way))
            seen.add(path[-1])
        else:
            path.pop()
    kept = rng.sample(sorted(walls), min(len(walls), WALLS.get(width, len(walls))))
    return replace(maze, walls=frozenset(kept))


def editor(seed: int) -> racers.Scene:
    """The busiest editor: every wall laid, every cell dug, and two builders."""
    maze = full_maze(seed)
    own, other = Random(seed).sample(list(maze.cells()), 2)
    built = replace(
        tray(maze, 0),
        quadrants=(Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST),
        dug=frozenset(maze.cells()),
        hands=(
            racers.Hand(own, racers.Tool.CORRIDOR),
            racers.Hand(other, racers.Tool.PEN, own=False),
        ),
    )
    return racers.Scene((racers.Panel(0, built, wins=1, walls=(len(maze.walls), WALLS[10])),))


def runner(seed: int, side: int) -> racers.Panel:
    """Part of the way out, by the shortest route."""
    maze, rng = full_maze(2 * seed + side), Random(2 * seed + side)
    to_go = maze.distances(maze.finishes)
    route = [maze.start]
    for _ in range(rng.randrange(to_go[maze.start])):
        route.append(min(map(route[-1].step, maze.exits(route[-1])), key=to_go.__getitem__))
    return racers.Panel(
        side,
        replace(tray(maze, 1 - side), ball=route[-1], trail=tuple(route)),
        wins=side,
        leg=racers.Leg.OUT,
        progress=50 * (len(route) - 1) // to_go[maze.start],
        tenths=rng.randrange(900),
    )


def race(seed: int) -> racers.Scene:
    return racers.Scene((runner(seed, 0),), rival=replace(runner(seed, 1), tray=None))


def grandstand(seed: int) -> racers.Scene:
    return racers.Scene((runner(seed, 0), runner(seed, 1)))
