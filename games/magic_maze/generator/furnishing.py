"""What stands on the lanes: ingredients, creatures, shortcuts, portals and starts.

Each goes where it makes a difference to the ways between the others, or `Misfit` is raised.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import TypeVar

from games.grid import Direction
from games.magic_maze.board import (
    BRIDGE,
    FOREST,
    INGREDIENTS,
    PATH,
    SHORTCUT_EAST_WEST,
    SHORTCUT_NORTH_SOUTH,
    TIME_SPACES,
    Portal,
    home,
)
from games.magic_maze.generator.plot import ROW, STEPS, Lanes, Misfit, Plot, cell, walk
from games.magic_maze.generator.recipes import Recipe
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

T = TypeVar("T")

_BARRED = 8
"""The longest detour that counts. Past that, players move the creature instead."""
_SAVING = 4
"""The fewest moves that a shortcut or a portal saves."""


def furnish(plot: Plot, rules: RuleSet, recipe: Recipe, rng: Random) -> None:
    _scatter_ingredients(plot, rng.choice(recipe.ingredients), rng)
    _settle_creatures(plot, rules, recipe, rng)
    if rules.abilities:
        for _ in range(rng.choice(recipe.passages)):
            _cut_shortcut(plot, rng)
        for _ in range(rng.choice(recipe.passages)):
            _open_portals(plot, rng)
    if rules is RuleSet.A:
        _place_heroes(plot, rng)


def _among_best(scores: dict[T, int], best: int, rng: Random, what: str) -> T:
    """One of the few that score highest, so that a plot can be furnished in many ways."""
    if not scores:
        raise Misfit(f"no place for {what}")
    return rng.choice(sorted(scores, key=lambda key: -scores[key])[:best])


def _scatter_ingredients(plot: Plot, count: int, rng: Random) -> None:
    """One in every dead end, and the others as far from those as may be."""
    lanes = plot.lanes()
    free = [spot for spot in plot.spots(PATH) if not _by_time_space(plot, spot)]
    far = {spot: walk(lanes, spot) for spot in free if len(lanes[spot]) == 1}
    if len(far) > count:
        raise Misfit("too many dead ends")
    while len(far) < count:
        room = {
            spot: min((moves[spot] for moves in far.values()), default=rng.randrange(3, 99))
            for spot in free
            if len(lanes[spot]) == 2
        }
        spot = _among_best({s: n for s, n in room.items() if n > 2}, 3, rng, "an ingredient")
        far[spot] = walk(lanes, spot)
    marks = rng.sample(list(INGREDIENTS), len(INGREDIENTS))
    left = list(far)
    for mark in marks[: count - len(marks)]:
        apart = {(a, b): far[a][b] for a, b in combinations(left, 2)}
        for spot in _among_best(apart, 4, rng, "twin ingredients"):
            plot.marks[spot] = mark
            left.remove(spot)
    plot.marks.update(zip(left, marks[count - len(marks) :], strict=True))


def _by_time_space(plot: Plot, spot: int) -> bool:
    return any(plot.mark(spot + step) in TIME_SPACES for step in STEPS.values())


def _settle_creatures(plot: Plot, rules: RuleSet, recipe: Recipe, rng: Random) -> None:
    """Each on a crossroads that the ways between ingredients lead through."""
    if not rules.creatures:
        return
    lanes = plot.lanes()
    places = [s for s in plot.spots(PATH) if len(lanes[s]) > 2] + plot.spots(BRIDGE)
    detours = _detours(lanes, plot.spots(INGREDIENTS), places)
    if Pawn.MINOTAUR in rules.creatures:
        bridges = {spot: detours[spot] for spot in plot.spots(BRIDGE) if detours[spot]}
        plot.starts[Pawn.MINOTAUR] = _among_best(bridges, 2, rng, "the minotaur")
    twins = Pawn.UNICORN2 in rules.creatures
    # The unicorns first, as they may need the most room.
    for creature in reversed(rules.creatures):
        if creature in (Pawn.MINOTAUR, Pawn.UNICORN2):
            continue
        shared = twins and creature is Pawn.UNICORN1
        zones = {
            spot: zone
            for spot in places
            if detours[spot] and (zone := _zone(plot, lanes, spot, shared, rng))
        }
        centre = _among_best({s: detours[s] for s in zones}, recipe.crossroads, rng, creature)
        plot.marks.update(dict.fromkeys(zones[centre], home(creature)))
        plot.starts[creature] = centre
        if shared:
            plot.starts[Pawn.UNICORN2] = zones[centre][1]


def _detours(lanes: Lanes, goals: list[int], places: list[int]) -> dict[int, int]:
    """How much a pawn that stays on each place lengthens the ways between the goals."""
    far = {goal: walk(lanes, goal) for goal in goals}
    detours = dict.fromkeys(places, 0)
    for place in places:
        for index, start in enumerate(goals):
            direct = far[start]
            ends = [end for end in goals[:index] if direct[place] + far[end][place] == direct[end]]
            around = walk(lanes, start, (place,)) if ends else {}
            detours[place] += sum(min(around.get(e, 99) - direct[e], _BARRED) for e in ends)
    return detours


def _zone(plot: Plot, lanes: Lanes, centre: int, shared: bool, rng: Random) -> list[int]:
    """A crossroads and its arms, where a creature can step aside. Empty if there is no room."""

    def is_clear(spot: int, mark: str = PATH) -> bool:
        beside = (plot.mark(spot + step) for step in STEPS.values())
        return plot.marks.get(spot) == mark and not any(m in "gdu" + TIME_SPACES for m in beside)

    arms = [spot for spot in lanes[centre] if is_clear(spot)]
    if not is_clear(centre) or len(arms) < 2:
        return []
    rng.shuffle(arms)
    if not shared:
        return [centre, *arms[:3]]
    # Two unicorns need a clearing to get round each other, so a tree makes way.
    for first, second in combinations(arms, 2):
        corner = first + second - centre
        if corner == centre or len(arms) < 3:
            continue
        outside = [corner + corner - first, corner + corner - second]
        if is_clear(corner) or (is_clear(corner, FOREST) and not any(s in lanes for s in outside)):
            third = next(arm for arm in arms if arm not in (first, second))
            return [centre, rng.choice([first, second]), first, second, third, corner]
    return []


def _cut_shortcut(plot: Plot, rng: Random) -> None:
    lanes = plot.lanes()
    taken = plot.spots(SHORTCUT_EAST_WEST + SHORTCUT_NORTH_SOUTH)
    savings = {}
    for start in lanes:
        for step, trees in _thickets(plot, lanes, start):
            saving = walk(lanes, start)[trees[-1] + step] - 1
            apart = all(abs(tree - other) not in (1, ROW) for tree in trees for other in taken)
            if saving >= _SAVING and apart:
                savings[step, trees] = saving
    step, trees = _among_best(savings, 3, rng, "a shortcut")
    plot.marks |= dict.fromkeys(trees, SHORTCUT_EAST_WEST if step == 1 else SHORTCUT_NORTH_SOUTH)


def _thickets(plot: Plot, lanes: Lanes, start: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """The one or two trees between this space and another to its east or south."""
    for step in 1, ROW:
        for end in start + 2 * step, start + 3 * step:
            trees = tuple(range(start + step, end, step))
            if end in lanes and all(plot.marks.get(tree) == FOREST for tree in trees):
                if plot.marks[start] not in TIME_SPACES and plot.marks[end] not in TIME_SPACES:
                    yield step, trees


def _open_portals(plot: Plot, rng: Random) -> None:
    lanes = plot.lanes()
    used = [end.cell for pair in plot.portals for end in pair]
    doors = [
        (spot, direction)
        for spot in plot.spots(PATH)
        for direction in Direction
        if spot + STEPS[direction] not in plot.marks
        and all(abs(cell(spot).x - x) + abs(cell(spot).y - y) > 2 for x, y in used)
    ]
    if not doors:
        raise Misfit("no place for a portal")
    spot, outward = rng.choice(doors)
    far = walk(lanes, spot)
    # Out by one side and in by the opposite one is how children expect it to work.
    exits = {s: far[s] for s, way in doors if way is outward.opposite and far[s] > _SAVING}
    other = _among_best(exits, 2, rng, "a portal")
    plot.portals.append((Portal(cell(spot), outward), Portal(cell(other), outward.opposite)))


def _place_heroes(plot: Plot, rng: Random) -> None:
    """On two crossroads, well apart, so that the first move is already a choice."""
    lanes = plot.lanes()
    far = {spot: walk(lanes, spot) for spot in plot.spots(PATH) if len(lanes[spot]) > 2}
    pairs = {(a, b): -abs(far[a][b] - 6) for a in far for b in far if a != b}
    plot.starts[Pawn.PRINCE], plot.starts[Pawn.PRINCESS] = _among_best(pairs, 8, rng, "the heroes")
