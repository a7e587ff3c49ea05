"""Ingredients and pawns. Each goes where it makes a difference, or `Misfit` is raised."""

from itertools import combinations
from random import Random

from games.magic_maze.board import BRIDGE, INGREDIENTS, PATH, ZONES, home
from games.magic_maze.generator.plot import Lanes, Misfit, Plot, among_best, walk
from games.magic_maze.generator.survey import Trips
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

HINDRANCE = 4
"""The least, in percent, by which a creature left at its start lengthens the trips."""


def scatter_ingredients(plot: Plot, count: int, rng: Random) -> None:
    """One in every dead end, and the others as far from those as may be."""
    lanes = plot.lanes()
    free = [spot for spot in lanes if plot.is_plain(spot) and len(lanes[spot]) < 3]
    far = {spot: walk(lanes, spot) for spot in free if len(lanes[spot]) == 1}
    if len(far) > count:
        raise Misfit("too many dead ends")
    while len(far) < count:
        room = {spot: min((moves[spot] for moves in far.values()), default=2) for spot in free}
        spot = among_best({s: n for s, n in room.items() if n > 1}, 3, rng, "an ingredient")
        far[spot] = walk(lanes, spot)
    marks = rng.sample(list(INGREDIENTS), len(INGREDIENTS))
    twins, left = count - len(marks), list(far)
    for mark in marks[:twins]:
        apart = {(a, b): far[a][b] for a, b in combinations(left, 2)}
        for spot in among_best(apart, 4, rng, "twin ingredients"):
            plot.marks[spot] = mark
            left.remove(spot)
    plot.marks.update(zip(left, marks[twins:], strict=True))


def settle_creatures(plot: Plot, trips: Trips, rules: RuleSet, wanted: int, rng: Random) -> None:
    """Each on a crossroads that lengthens the trips by about the wanted percentage."""

    def fits(places: list[tuple[int, ...]]) -> dict[tuple[int, ...], int]:
        detours = {place: trips.detour(place) for place in places}
        return {place: -abs(n - wanted) for place, n in detours.items() if n >= least}

    lanes, least = trips.lanes, max(HINDRANCE, wanted // 3)
    if glade := plot.spots(ZONES["unicorn"]):
        # On a diagonal they bar the glade, and one more space lets them step back.
        pair = among_best(fits([(glade[0], glade[3]), (glade[1], glade[2])]), 1, rng, "unicorns")
        plot.starts[Pawn.UNICORN1], plot.starts[Pawn.UNICORN2] = rng.sample(pair, 2)
        if exits := [s for inside in glade for s in lanes[inside] if plot.is_plain(s)]:
            plot.marks[min(exits, key=lambda spot: len(lanes[spot]))] = ZONES["unicorn"]
    if Pawn.MINOTAUR in rules.creatures:
        bridges = fits([(spot,) for spot in plot.spots(BRIDGE)])
        (plot.starts[Pawn.MINOTAUR],) = among_best(bridges, 2, rng, "the minotaur")
    crossroads = fits([(spot,) for spot in lanes if len(lanes[spot]) > 2 and plot.is_plain(spot)])
    for creature in rng.sample(rules.creatures, len(rules.creatures)):
        if creature not in plot.starts:
            mark = home(creature)
            zones = {spot: _zone(plot, lanes, spot, mark) for (spot,) in crossroads}
            # A zone with an arm missing jams more often.
            roomy = {s: crossroads[s,] - 10 * (len(z) < 4) for s, z in zones.items() if z}
            plot.starts[creature] = centre = among_best(roomy, 2, rng, "a creature")
            plot.marks |= dict.fromkeys(zones[centre], mark)


def _zone(plot: Plot, lanes: Lanes, centre: int, mark: str) -> list[int]:
    """A crossroads and its arms, where a creature can step aside. Empty if there is no room."""
    # Two zones of one colour that touched would be one.
    zone = [
        spot
        for spot in (centre, *lanes[centre])
        if plot.is_plain(spot) and all(plot.marks[beside] != mark for beside in lanes[spot])
    ]
    return zone if len(zone) > 2 and centre in zone else []


def place_heroes(plot: Plot, lanes: Lanes, rng: Random) -> None:
    """On two crossroads, well apart, so that the first move is already a choice (K17)."""
    far = {spot: walk(lanes, spot) for spot in plot.spots(PATH) if len(lanes[spot]) > 2}
    pairs = {(a, b): -abs(far[a][b] - 6) for a in far for b in far if a != b}
    plot.starts[Pawn.PRINCE], plot.starts[Pawn.PRINCESS] = among_best(pairs, 8, rng, "the heroes")
