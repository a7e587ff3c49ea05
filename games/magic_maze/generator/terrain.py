"""The river, the time spaces and the lanes. Every space can be walked to from every other.

The river and the time spaces are drawn first. Then trees are planted and felled at random, and a
change stays unless it makes the map much uglier (threshold accepting). Sets of cells are the bits
of an int, so that one look at the whole map takes a few microseconds.
"""

from collections.abc import Iterable
from random import Random

from games.magic_maze.board import BRIDGE, FOREST, PATH, RIVER, TIME_SPACES
from games.magic_maze.generator.plot import ROW, STEPS, Misfit, Plot
from games.magic_maze.generator.recipes import Recipe
from games.magic_maze.rule_sets import RuleSet

_CHANGES = 900
_TOLERANCE = 9
"""How much uglier a change may make the map at first. It falls to nothing."""
_UNDECIDED = "?"


def lay_out(rules: RuleSet, recipe: Recipe, rng: Random) -> Plot:
    """Raises Misfit."""
    width, height = rng.choice(recipe.sizes)
    if rng.randrange(2):
        width, height = height, width
    spots = [y * ROW + x for y in range(height) for x in range(width)]
    plot = Plot(width, height, dict.fromkeys(spots, _UNDECIDED))
    _dig_river(plot, rng.choice(recipe.bridges), rules.abilities, rng)
    if rules.sandglass:
        _hide_time_spaces(plot, rng)
    _grow_forest(plot, rng.choice(recipe.loops), rng.choice(recipe.nooks), rng)
    return plot


def _dig_river(plot: Plot, bridges: int, ford: bool, rng: Random) -> None:
    along, across, length, breadth = rng.choice(
        [(1, ROW, plot.width, plot.height), (ROW, 1, plot.height, plot.width)]
    )
    source = across * rng.randrange(3, breadth - 3)
    # Two cells of river at least between bridges.
    slots = sorted(rng.sample(range(length - 2 * (bridges - 1)), bridges))
    places = [slot + 2 * index for index, slot in enumerate(slots)]
    crossings = list(places)
    if ford:
        # The princess gains most where the bridges are farthest.
        gaps = [min(abs(at - place) for place in places) for at in range(length)]
        crossings.append(rng.choice([at for at in range(length) if gaps[at] == max(gaps)]))
    for at in range(length):
        spot = source + at * along
        plot.marks[spot] = BRIDGE if at in places else RIVER
        if at in crossings:
            plot.marks[spot - across] = plot.marks[spot + across] = PATH


def _hide_time_spaces(plot: Plot, rng: Random) -> None:
    """Each at a dead end in or next to its corner, clockwise from the bottom right (K21)."""
    east, south = plot.width - 1, (plot.height - 1) * ROW
    corners = [(south + east, -1, -ROW), (south, 1, -ROW), (0, 1, ROW), (east, -1, ROW)]
    for mark, (corner, *inwards) in zip(TIME_SPACES, corners, strict=True):
        door, wall = rng.sample(inwards, 2)
        plot.marks |= {corner: mark, corner + door: PATH, corner + wall: FOREST}


def _grow_forest(plot: Plot, loops: int, nooks: int, rng: Random) -> None:
    undecided = plot.spots(_UNDECIDED)
    land = _bits(spot for spot, mark in plot.marks.items() if mark not in (RIVER, BRIDGE))
    clocks = _bits(plot.spots(TIME_SPACES))
    spaces = _bits(spot for spot, mark in plot.marks.items() if mark not in (RIVER, FOREST))
    ugliness = _ugliness(spaces, land, clocks, loops, nooks)
    for left in reversed(range(_CHANGES)):
        spot = rng.choice(undecided)
        changed = spaces ^ 1 << spot
        # Moving a tree by one cell gets out of corners that planting and felling cannot.
        if left % 2 and (beside := spot + rng.choice(_STEPS)) in undecided:
            changed ^= 1 << beside
        after = _ugliness(changed, land, clocks, loops, nooks)
        if after <= ugliness + _TOLERANCE * left // _CHANGES and _is_connected(changed):
            spaces, ugliness = changed, after
    if _squares(spaces).bit_count() > 1:
        raise Misfit("a plaza")
    for spot in undecided:
        plot.marks[spot] = PATH if spaces >> spot & 1 else FOREST


_STEPS = tuple(STEPS.values())


def _ugliness(spaces: int, land: int, clocks: int, loops: int, nooks: int) -> int:
    north, south, west, east = spaces << ROW, spaces >> ROW, spaces << 1, spaces >> 1
    two_ways = north & south | west & east | (north | south) & (west | east)
    three_ways = north & south & (west | east) | west & east & (north | south)
    dead_ends = spaces & ~two_ways & ~clocks
    plazas = _squares(spaces).bit_count()
    # Euler's formula. A square of four spaces goes round nothing, so it is no loop.
    links = (spaces & east).bit_count() + (spaces & south).bit_count()
    found = links - spaces.bit_count() + 1 - plazas
    return (
        8 * plazas
        + 5 * abs(found - loops)
        + 4 * abs(dead_ends.bit_count() - nooks)
        + 5
        * (_spread(dead_ends | clocks) & spaces & ~three_ways & ~dead_ends & ~clocks).bit_count()
        + 3 * _squares(land & ~spaces).bit_count()
    )


def _bits(spots: Iterable[int]) -> int:
    return sum(1 << spot for spot in spots)


def _squares(cells: int) -> int:
    """The top left cell of each two by two block."""
    pairs = cells & cells >> 1
    return pairs & pairs >> ROW


def _spread(cells: int) -> int:
    return cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def _is_connected(spaces: int) -> bool:
    reached = spaces & -spaces
    while (wider := _spread(reached) & spaces) != reached:
        reached = wider
    return reached == spaces
