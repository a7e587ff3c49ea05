"""Maze Racers: which mazes cost a racer most, and how the computers build and race."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from random import Random
from statistics import mean, median
from time import process_time

from games.grid import Direction
from games.maze_racers import repair, shapes
from games.maze_racers.ball import Push, travel
from games.maze_racers.computer.builder import build
from games.maze_racers.computer.levels import LEVELS, Level
from games.maze_racers.computer.runner import next_press
from games.maze_racers.draft import Draft, Quadrants, empty_maze
from games.maze_racers.looking import course_tray
from games.maze_racers.maze import Maze, Quadrant
from games.maze_racers.options import CHILD, GROWN_UP, Skill
from games.maze_racers.run import ROLLING, Run
from games.maze_racers.scene import Leg
from tests.support.maze_racers.times import (
    BEGINNERS,
    LIMIT,
    LONGEST,
    SIZE,
    best_time,
    corridor,
    drafted,
)

_PAIRS: list[Quadrants] = list(product(Quadrant, Quadrant))
_SEEDS = 20
"""For each pair of quadrants."""
_RACES = 50
_PRESS_GAPS = (1_500, 500)

# Models of people, not measurements of them.
_CHILD = replace(LEVELS[Skill.EASY], study=4_000, per_press=3_000, per_cell=0, per_leg=0)
_GROWN_UP = replace(_CHILD, study=3_000, per_press=1_500, tilts=True, wrong_turns=0.1)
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


def _built(drafts: list[Draft], skill: Skill) -> Iterator[tuple[Maze, float]]:
    for seed, draft in enumerate(drafts):
        began = process_time()
        maze = build(draft, skill, f"benchmark {seed}")
        spent = process_time() - began
        replace(draft, maze=maze).checked()
        yield maze, spent * 1000


def _seconds(
    maze: Maze, level: Level, seed: int, *, fog: bool = False, rolling: int = ROLLING
) -> float:
    run, clock, rng = Run.of(maze, fog=fog, rolling=rolling).shown(0), level.study, Random(seed)
    while run.leg is not Leg.HOME and clock < LIMIT:
        steer, pause = next_press(course_tray(maze, run, 0, fogged=True), run.leg, level, rng)
        clock += pause
        run = run.steered(maze, steer, clock)
    return min(run.time, LIMIT) / 1000


def _wins(person: Level, theirs: list[Maze], skill: Skill, computers: list[Maze]) -> float:
    """The percentage of rounds that a person wins with these mazes."""
    return 100 * mean(
        _seconds(course, person, seed) < _seconds(own, LEVELS[skill], _RACES + seed)
        for seed, (own, course) in enumerate(zip(theirs, computers, strict=True))
    )


def _child_wins(child: Level, *, helped: bool) -> float:
    """The percentage of rounds won against a grown-up who builds like the medium computer."""
    draft, won = drafted((Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST)), 0
    allowed = replace(draft, budget=draft.budget * GROWN_UP.walls // 100) if helped else draft
    for seed in range(_RACES):
        course, own = build(allowed, Skill.MEDIUM, f"grown-up {seed}"), corridor(BEGINNERS)
        if helped:
            own = repair.complete(draft.maze, frozenset(), draft.budget, seed)
        time = _seconds(course, child, seed, rolling=0 if helped else ROLLING)
        won += time < _seconds(own, _GROWN_UP, seed) + helped * CHILD.head_start
    return 100 * won / _RACES


def _best_times(hard: list[Maze]) -> dict[str, float]:
    mazes = {
        "empty": [empty_maze(SIZE, (Quadrant.NORTH_WEST, Quadrant.SOUTH_EAST))],
        "beginners": [corridor(BEGINNERS)],
        "longest": [corridor(LONGEST)],
        "hard": hard,
    }
    results: dict[str, float] = {}
    for gap in _PRESS_GAPS:
        times = {name: min(best_time(maze, gap) for maze in some) for name, some in mazes.items()}
        results |= {f"racer_best_{name}_at_{gap}ms_s": time for name, time in times.items()}
        results[f"racer_least_gain_at_{gap}ms_s"] = min(b - a for a, b in pairwise(times.values()))
    return results


async def measure() -> dict[str, float]:
    plain = [drafted(pair) for _ in range(_SEEDS) for pair in _PAIRS]
    carded = [drafted(pair, card) for card in shapes.cards(SIZE) for pair in _PAIRS]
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
    children = {"rolling": _CHILD, "tilting": replace(_CHILD, tilts=True)}
    for (name, child), helped in product(children.items(), (False, True)):
        key = f"racer_{'helped_' * helped}{name}_child_wins_pct"
        results[key] = _child_wins(child, helped=helped)
    easy, medium, hard = (courses[skill] for skill in Skill)
    return (
        results
        | _best_times(hard[: len(_PAIRS)])
        | {
            "racer_child_beats_easy_pct": _wins(
                _CHILD, [corridor("e" * 9 + "s" * 9)] * _RACES, Skill.EASY, easy
            ),
            "racer_medium_maze_beats_hard_pct": _wins(_PRACTISED, medium, Skill.HARD, hard),
            "racer_hard_maze_beats_hard_pct": _wins(_PRACTISED, hard[::-1], Skill.HARD, hard),
        }
    )
