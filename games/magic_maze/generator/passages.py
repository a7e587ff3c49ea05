"""Ways that only one hero can take. Each shortens that hero's trips, or `Misfit` is raised.

The prince needs none: any creature on a straight lane is there to be jumped.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from games.grid import Direction
from games.magic_maze.board import (
    FOREST,
    PATH,
    RIVER,
    SHORTCUT_EAST_WEST,
    SHORTCUT_NORTH_SOUTH,
    TIME_SPACES,
    Portal,
)
from games.magic_maze.generator.plot import ROW, STEPS, Misfit, Plot, among_best, cell
from games.magic_maze.generator.survey import Trips

SAVING = 5
"""The least, in percent, by which an ability shortens its hero's trips."""
_SHORTCUTS = {1: SHORTCUT_EAST_WEST, ROW: SHORTCUT_NORTH_SOUTH}


def require_ford(plot: Plot, trips: Trips) -> None:
    banks = [(spot - step, spot + step) for spot in plot.spots(RIVER) for step in (1, ROW)]
    fords = [ends for ends in banks if all(end in trips.lanes for end in ends)]
    if not any(trips.saving(*ford) >= SAVING for ford in fords):
        raise Misfit("no place for a swim")


def cut_shortcuts(plot: Plot, trips: Trips, most: int, rng: Random) -> None:
    for made in range(most):
        savings = {way: trips.saving(way[0], way[-1]) for way in _thickets(plot)}
        useful = {way: saving for way, saving in savings.items() if saving >= SAVING}
        if made and not useful:
            return
        way = among_best(useful, 2, rng, "a shortcut")
        plot.marks |= dict.fromkeys(way[1:-1], _SHORTCUTS[way.step])
        trips = trips.linked(way[0], way[-1])


def _thickets(plot: Plot) -> Iterator[range]:
    """Two spaces in line and the one or two trees between them, clear of other shortcuts."""
    ends = [spot for spot in plot.spots() if plot.marks[spot] not in TIME_SPACES]
    near = [spot + step for spot in plot.spots(_SHORTCUTS.values()) for step in STEPS.values()]
    trees = {spot for spot in plot.spots(FOREST) if spot not in near}
    for start in ends:
        for step in _SHORTCUTS:
            for cells in 3, 4:
                way = range(start, start + cells * step, step)
                if trees.issuperset(way[1:-1]) and way[-1] in ends:
                    yield way


def open_portals(plot: Plot, trips: Trips, most: int, rng: Random) -> None:
    doors = [
        (spot, direction)
        for spot in plot.spots(PATH)
        for direction in Direction
        if spot + STEPS[direction] not in plot.marks
    ]
    for made in range(most):
        # Out by one side and in by the opposite one is how children expect it to work.
        savings = {
            (first, second): trips.saving(first[0], second[0])
            for first, second in combinations(doors, 2)
            if first[1] is second[1].opposite
        }
        useful = {pair: saving for pair, saving in savings.items() if saving >= SAVING}
        if made and not useful:
            return
        (here, out), (there, back) = among_best(useful, 5, rng, "a portal")
        plot.portals.append((Portal(cell(here), out), Portal(cell(there), back)))
        doors = [door for door in doors if _apart(door[0], here) and _apart(door[0], there)]
        trips = trips.linked(here, there)


def _apart(first: int, second: int) -> bool:
    return cell(first).distance(cell(second)) > 2
