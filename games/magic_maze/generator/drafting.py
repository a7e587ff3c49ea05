"""Boards that look right and are likely to suit the difficulty. None has met the solver yet."""

from collections.abc import Iterator
from random import Random

from games.magic_maze.board import Board
from games.magic_maze.generator import furnishing, passages
from games.magic_maze.generator.plot import Misfit, Plot
from games.magic_maze.generator.recipes import Recipe
from games.magic_maze.generator.survey import Trips, pointless
from games.magic_maze.generator.terrain import lay_out
from games.magic_maze.rule_sets import RuleSet

_FURNISHINGS = 4
"""Tries on one terrain, which costs several times as much as furnishing it."""


def drafts(name: str, rules: RuleSet, recipe: Recipe, rng: Random) -> Iterator[Board]:
    while True:
        try:
            terrain = lay_out(rules, recipe, rng)
        except Misfit:
            continue
        for _ in range(_FURNISHINGS):
            plot = terrain.copy()
            try:
                _furnish(plot, rules, recipe, rng)
            except Misfit:
                continue
            yield plot.board(name, rules)
            break


def _furnish(plot: Plot, rules: RuleSet, recipe: Recipe, rng: Random) -> None:
    furnishing.scatter_ingredients(plot, rng.choice(recipe.ingredients), rng)
    trips = Trips(plot)
    if not recipe.trip[0] <= trips.average <= recipe.trip[1]:
        raise Misfit("trips too short" if trips.average < recipe.trip[0] else "trips too long")
    if rules.abilities:
        passages.require_ford(plot, trips)
        passages.cut_shortcuts(plot, trips, rng.choice(recipe.passages), rng)
    if rules.creatures:
        furnishing.settle_creatures(plot, trips, rules, recipe.hindrance, rng)
    else:
        furnishing.place_heroes(plot, trips.lanes, rng)
    if rules.abilities:
        passages.open_portals(plot, trips, rng.choice(recipe.passages), rng)
    if pointless(plot):
        raise Misfit("a pointless corridor")
