"""Endless boards. The same rules, difficulty and seed give the same board on every machine."""

from random import Random

from games.magic_maze import check
from games.magic_maze.board import Board
from games.magic_maze.generator.furnishing import furnish
from games.magic_maze.generator.measuring import Measure, measure
from games.magic_maze.generator.plot import Misfit
from games.magic_maze.generator.recipes import RECIPES
from games.magic_maze.generator.terrain import lay_out
from games.magic_maze.options import Difficulty
from games.magic_maze.rule_sets import RuleSet

__all__ = ["Measure", "generate", "measure"]


def generate(rules: RuleSet, difficulty: Difficulty, seed: int) -> Board:
    rng, recipe = Random(f"{rules} {difficulty} {seed:x}"), RECIPES[rules, difficulty]
    while True:
        try:
            plot = lay_out(rules, recipe, rng)
            furnish(plot, rules, recipe, rng)
        except Misfit:
            continue
        board = plot.board(f"{rules}-{seed % 10**20}", rules)
        if measure(board, 5_000) and not check.problems(board):
            return board
