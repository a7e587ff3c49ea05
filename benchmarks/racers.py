"""The computer racers: how hard their mazes are, how long they take to build, and how they race."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from statistics import mean, median
from time import process_time

from games.grid import Direction
from games.maze_racers import shapes
from games.maze_racers.ball import Push, travel
from games.maze_racers.computer.builder import build
from games.maze_racers.computer.levels import LEVELS, Level
from games.maze_racers.computer.runner import next_press
from games.maze_racers.draft import Draft, Quadrants, empty_maze
from games.maze_racers.match import RACE_LIMIT
from games.maze_racers.maze import WALLS, Maze, Quadrant, Wall
from games.maze_racers.options import Skill
from games.maze_racers.run import Run
from games.maze_racers.scene import Leg
from games.maze_racers.view import course_tray

_SIZE = 10
_PAIRS: list[Quadrants] = list(product(Quadrant, Quadrant))
_SEEDS = 20
"""For each pair of quadrants."""
_RACES = 50

# Models of people, not measurements of them.
_CHILD = replace(LEVELS[Skill.EASY], study=4_000, per_press=3_000, per_cell=0, per_leg=0)
_PRACTISED = replace(LEVELS[Skill.HARD], study=1_000, per_press=1_000, per_cell=0, wrong_turns=0.05)


def _presses(maze: Maze) -> int:
    """The fewest there and back, found with the rules' own ball and not the builder's search."""
    (finish,), count = maze.finishes, 0
    for origin, target in ((maze.start, finish), (finish, maze.start)):
        seen, edge = {origin}, {origin}
        while target not in seen:
            moves = product(edge, Push, Direction)
            paths = (travel(maze, cell, push, way, {target}) for cell, push, way in moves)
            edge = {path[-1] for path in paths if path} - seen
            seen |= edge
            count += 1
    return count


def _draft(quadrants: Quadrants, shape: frozenset[Wall] = frozenset()) -> Draft:
    maze = replace(empty_maze(_SIZE, quadrants), walls=shape)
    return Draft(maze, quadrants, WALLS[_SIZE], shape)


def _built(drafts: list[Draft], skill: Skill) -> Iterator[tuple[Maze, float]]:
    for seed, draft in enumerate(drafts):
        began = process_time()
        maze = build(draft, skill, f"benchmark {seed}")
        spent = process_time() - began
        replace(draft, maze=maze).checked()
        yield maze, spent * 1000


def _seconds(maze: Maze, level: Level, seed: int, *, fog: bool = False) -> float:
    run, clock, rng = Run.of(maze, fog=fog), level.study, Random(seed)
    while run.leg is not Leg.HOME and clock < RACE_LIMIT:
        steer, pause = next_press(course_tray(maze, run, 0, fogged=True), run.leg, level, rng)
        clock += pause
        run = run.steered(maze, steer, clock)
    return min(clock, RACE_LIMIT) / 1000


def _corridor() -> Maze:
    """The least that a child might build: along the top and down the side, with no fork."""
    draft = _draft((Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST))
    cell = draft.maze.start
    for way in [Direction.EAST] * (_SIZE - 1) + [Direction.SOUTH] * (_SIZE - 1):
        draft, cell = draft.walked(cell, way), cell.step(way)
    return draft.maze


def _wins(person: Level, theirs: list[Maze], skill: Skill, computers: list[Maze]) -> float:
    """The percentage of rounds that a person wins with these mazes."""
    return 100 * mean(
        _seconds(course, person, seed) < _seconds(own, LEVELS[skill], _RACES + seed)
        for seed, (own, course) in enumerate(zip(theirs, computers, strict=True))
    )


async def measure() -> dict[str, float]:
    plain = [_draft(pair) for _ in range(_SEEDS) for pair in _PAIRS]
    carded = [_draft(pair, card) for card in shapes.cards(_SIZE) for pair in _PAIRS]
    sets = {f"{skill}": (skill, plain) for skill in Skill} | {"hard_cards": (Skill.HARD, carded)}
    results: dict[str, float] = {}
    courses: dict[str, list[Maze]] = {}
    for name, (skill, drafts) in sets.items():
        mazes, times = zip(*_built(drafts, skill), strict=True)
        presses, courses[name] = list(map(_presses, mazes)), list(mazes[:_RACES])
        results |= {
            f"racer_{name}_mazes": len(mazes),
            f"racer_{name}_different": len({maze.walls for maze in mazes}),
            f"racer_{name}_presses_least": min(presses),
            f"racer_{name}_presses_median": median(presses),
            f"racer_{name}_build_median_ms": median(times),
            f"racer_{name}_build_most_ms": max(times),
        }
    for skill, (where, fog) in product(Skill, (("race", False), ("fog", True))):
        races = enumerate(courses[Skill.MEDIUM])
        results[f"racer_{skill}_{where}_median_s"] = median(
            _seconds(maze, LEVELS[skill], seed, fog=fog) for seed, maze in races
        )
    easy, medium, hard = (courses[skill] for skill in Skill)
    return results | {
        "racer_child_beats_easy_pct": _wins(_CHILD, [_corridor()] * _RACES, Skill.EASY, easy),
        "racer_medium_maze_beats_hard_pct": _wins(_PRACTISED, medium, Skill.HARD, hard),
        "racer_hard_maze_beats_hard_pct": _wins(_PRACTISED, hard[::-1], Skill.HARD, hard),
    }
