"""The river, the time spaces and the lanes. Every space can be walked to from every other.

The river and the time spaces are drawn first. Then trees are planted and felled at random, and a
change stays unless it makes the map much uglier (threshold accepting). Sets of cells are the bits
of an int, so that one look at the whole map takes a few microseconds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from games.magic_maze.board import BRIDGE, FOREST, PATH, RIVER, TIME_SPACES, ZONES
from games.magic_maze.generator.plot import ROW, STEPS, Misfit, Plot
from games.magic_maze.generator.recipes import Recipe
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

_CHANGES = 550
_TOLERANCE = 9
"""How much uglier a change may make the map at first. It falls to nothing."""
_FEWEST_LOOPS = 3
_NOOK = 5
"""The most spaces that may have only one way in."""
_UNDECIDED = "?"
_STEPS = tuple(STEPS.values())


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
    if Pawn.UNICORN2 in rules.creatures:
        _clear_glade(plot, rng)
    _grow_forest(plot, recipe, rng)
    return plot


def _dig_river(plot: Plot, bridges: int, ford: bool, rng: Random) -> None:
    along, across, length, breadth = rng.choice(
        [(1, ROW, plot.width, plot.height), (ROW, 1, plot.height, plot.width)]
    )
    # A bank of two cells has no room for a loop, so it is the rarer kind.
    source = across * rng.choice([2, breadth - 3, *[*range(3, breadth - 3)] * 3])
    # Two cells of river at least between bridges.
    margin = 1 if length > 3 * bridges - 1 and rng.randrange(3) else 0
    slots = sorted(rng.sample(range(margin, length - margin - 2 * (bridges - 1)), bridges))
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
    """Each at a dead end in its corner, clockwise from the bottom right (K21)."""
    east, south = plot.width - 1, (plot.height - 1) * ROW
    corners = [(south + east, -1, -ROW), (south, 1, -ROW), (0, 1, ROW), (east, -1, ROW)]
    for mark, (corner, *inwards) in zip(TIME_SPACES, corners, strict=True):
        door, wall = rng.sample(inwards, 2)
        plot.marks |= {corner: mark, corner + door: PATH, corner + wall: FOREST}


def _clear_glade(plot: Plot, rng: Random) -> None:
    """The one open square, which two unicorns need to get round each other."""
    free = _bits(plot.spots(_UNDECIDED + PATH)) & ~_spread(_bits(plot.spots(TIME_SPACES)))
    corner = rng.choice([spot for spot in plot.marks if _squares(free) >> spot & 1])
    plot.marks |= {corner + step: ZONES["unicorn"] for step in (0, 1, ROW, ROW + 1)}


def _grow_forest(plot: Plot, recipe: Recipe, rng: Random) -> None:
    undecided = plot.spots(_UNDECIDED)
    land = _bits(spot for spot, mark in plot.marks.items() if mark not in (RIVER, BRIDGE))
    spaces = _bits(spot for spot, mark in plot.marks.items() if mark not in (RIVER, FOREST))
    clocks, glade = _bits(plot.spots(TIME_SPACES)), _bits(plot.spots(ZONES["unicorn"]))
    taste = _Taste(
        land, clocks, glade, _edges(plot), rng.choice(recipe.loops), rng.choice(recipe.nooks)
    )
    bridge = 1 << rng.choice(plot.spots(BRIDGE))
    ugliness, depth = taste.ugliness(spaces), 0
    for left in reversed(range(_CHANGES)):
        spot = rng.choice(undecided)
        changed = spaces ^ 1 << spot
        # Moving a tree by one cell gets out of corners that planting and felling cannot.
        if left % 2 and (beside := spot + rng.choice(_STEPS)) in undecided:
            changed ^= 1 << beside
        after = taste.ugliness(changed)
        slack = ugliness - after + _TOLERANCE * left // _CHANGES
        if slack < -4 * recipe.winding:
            continue
        # One bridge must serve for everything, so that the others make loops.
        reached, steps = _flood(bridge, changed & land | bridge)
        if reached & land == changed & land and slack >= (depth - steps) * recipe.winding:
            spaces, ugliness, depth = changed, after, steps
    if _squares(spaces) != _squares(glade):
        raise Misfit("a plaza")
    if _loops(spaces) < _FEWEST_LOOPS:
        raise Misfit("too few loops")
    if not all(edge & spaces for edge in taste.edges):
        raise Misfit("an edge that is all forest")
    if any(_cuts_off(spaces, spot) for spot in plot.marks if spaces >> spot & 1):
        raise Misfit("a bottleneck")
    for spot in undecided:
        plot.marks[spot] = PATH if spaces >> spot & 1 else FOREST


@dataclass(frozen=True)
class _Taste:
    land: int
    """All but the river."""
    clocks: int
    glade: int
    edges: tuple[int, ...]
    loops: int
    nooks: int

    def ugliness(self, spaces: int) -> int:
        north, south, west, east = spaces << ROW, spaces >> ROW, spaces << 1, spaces >> 1
        two_ways = north & south | west & east | (north | south) & (west | east)
        three_ways = north & south & (west | east) | west & east & (north | south)
        dead_ends = spaces & ~two_ways & ~self.clocks
        corridors = spaces & two_ways & ~three_ways
        loops = _loops(spaces)
        # A space with no crossroads within two steps.
        tunnels = corridors & ~_spread(_spread(spaces & three_ways) & spaces)
        forest = self.land & ~spaces
        return (
            12 * _squares(spaces).bit_count()
            + 5 * abs(loops - self.loops)
            + 12 * max(_FEWEST_LOOPS - loops, 0)
            + 4 * abs(dead_ends.bit_count() - self.nooks)
            + 5 * (_spread(dead_ends) & corridors).bit_count()
            + 4 * max((self.glade & corridors).bit_count() - 1, 0)
            + 2 * tunnels.bit_count()
            + 2 * _sixes(spaces)
            + 4 * _sixes(forest)
            + 3 * _squares(forest).bit_count()
            + 12 * [edge & spaces for edge in self.edges].count(0)
        )


def _loops(spaces: int) -> int:
    """Euler's formula. A square of four spaces goes round nothing, so it is no loop."""
    links = (spaces & spaces >> 1).bit_count() + (spaces & spaces >> ROW).bit_count()
    return links - spaces.bit_count() + 1 - _squares(spaces).bit_count()


def _edges(plot: Plot) -> tuple[int, ...]:
    north, west = _bits(range(plot.width)), _bits(range(0, plot.height * ROW, ROW))
    return north, west, north << (plot.height - 1) * ROW, west << plot.width - 1


def _sixes(cells: int) -> int:
    """How many straight runs of six there are."""
    across = cells & cells >> 1 & cells >> 2
    down = cells & cells >> ROW & cells >> 2 * ROW
    return (across & across >> 3).bit_count() + (down & down >> 3 * ROW).bit_count()


def _bits(spots: Iterable[int]) -> int:
    return sum(1 << spot for spot in spots)


def _squares(cells: int) -> int:
    """The top left cell of each two by two block."""
    pairs = cells & cells >> 1
    return pairs & pairs >> ROW


def _spread(cells: int) -> int:
    return cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def _cuts_off(spaces: int, spot: int) -> bool:
    """Whether a pawn here would shut more than a nook away from the rest."""
    rest = spaces ^ 1 << spot
    sizes = []
    while rest:
        piece, _ = _flood(rest & -rest, rest)
        sizes.append(piece.bit_count())
        rest ^= piece
    return sum(sizes) - max(sizes) > _NOOK


def _flood(reached: int, spaces: int) -> tuple[int, int]:
    """All that can be walked to from these spaces, and the steps to the farthest."""
    steps = 0
    while (wider := _spread(reached) & spaces) != reached:
        reached, steps = wider, steps + 1
    return reached, steps
