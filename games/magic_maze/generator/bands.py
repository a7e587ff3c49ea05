"""What easy, medium and hard mean. No generated board lies outside its band.

The moves of two difficulties never overlap, and both limits on shifts and on abilities rise
from each difficulty to the next.
"""

from dataclasses import dataclass

from games.magic_maze.generator.measuring import Measure
from games.magic_maze.options import Difficulty
from games.magic_maze.rule_sets import RuleSet


@dataclass(frozen=True)
class Band:
    """The least and the most of each figure of a measure."""

    moves: tuple[float, float]
    shifts: tuple[float, float] = (0, 0)
    abilities: tuple[float, float] = (0, 0)

    def holds(self, measure: Measure) -> bool:
        return (
            self.moves[0] <= measure.moves <= self.moves[1]
            and self.shifts[0] <= measure.shifts <= self.shifts[1]
            and self.abilities[0] <= measure.abilities <= self.abilities[1]
        )


BANDS = {
    (RuleSet.A, Difficulty.EASY): Band((30, 45)),
    (RuleSet.A, Difficulty.MEDIUM): Band((50, 65)),
    (RuleSet.A, Difficulty.HARD): Band((70, 100)),
    (RuleSet.B, Difficulty.EASY): Band((40, 64), (1, 6.5)),
    (RuleSet.B, Difficulty.MEDIUM): Band((65, 87), (2.5, 11)),
    (RuleSet.B, Difficulty.HARD): Band((88, 130), (4, 20)),
    (RuleSet.C, Difficulty.EASY): Band((35, 55), (1, 5.5), (1, 6)),
    (RuleSet.C, Difficulty.MEDIUM): Band((56, 75), (2.5, 10), (3, 9)),
    (RuleSet.C, Difficulty.HARD): Band((76, 115), (4, 20), (5, 15)),
    (RuleSet.D, Difficulty.EASY): Band((35, 57), (1, 7), (1, 6.5)),
    (RuleSet.D, Difficulty.MEDIUM): Band((58, 75), (3, 11), (3, 9)),
    (RuleSet.D, Difficulty.HARD): Band((76, 115), (4.5, 20), (5, 15)),
}
