"""What a plot's lanes say about it, at a small part of the cost of asking the solver."""

from collections.abc import Collection
from itertools import combinations

from games.magic_maze.board import BRIDGE, INGREDIENTS, PATH, TIME_SPACES
from games.magic_maze.generator.plot import ROW, Lanes, Plot, walk

_LONGEST_DETOUR = 8
"""Past this, players move the creature instead."""


class Trips:
    """The shortest ways from each ingredient to the nearest of each kind, as missions go."""

    def __init__(self, plot: Plot, lanes: Lanes | None = None) -> None:
        self._plot = plot
        self.lanes = lanes or plot.lanes()
        self._far = {spot: walk(self.lanes, spot) for spot in plot.spots(INGREDIENTS)}
        kinds = [plot.spots(mark) for mark in INGREDIENTS]
        self._trips = [
            (start, kind, min(far[end] for end in kind))
            for start, far in self._far.items()
            for kind in kinds
            if start not in kind
        ]
        self._total = sum(length for _, _, length in self._trips)

    @property
    def average(self) -> float:
        return self._total / len(self._trips)

    def detour(self, closed: Collection[int]) -> int:
        """How much longer they get, in percent, if pawns stay on these spaces."""
        around = {start: walk(self.lanes, start, closed) for start in self._far}
        extra = 0
        for start, kind, length in self._trips:
            longest = length + _LONGEST_DETOUR
            extra += min(longest, *(around[start].get(end, longest) for end in kind)) - length
        return 100 * extra // self._total

    def saving(self, first: int, second: int) -> int:
        """How much shorter they get, in percent, for a hero who takes one move between these."""
        saved = 0
        for start, kind, length in self._trips:
            out, best = self._far[start], length
            for end in kind:
                back = self._far[end]
                best = min(best, out[first] + 1 + back[second], out[second] + 1 + back[first])
            saved += length - best
        return 100 * saved // self._total

    def linked(self, first: int, second: int) -> "Trips":
        """That hero's trips."""
        ends = {first: [*self.lanes[first], second], second: [*self.lanes[second], first]}
        return Trips(self._plot, self.lanes | ends)


def pointless(plot: Plot) -> list[int]:
    """The paths and bridges on no shortest walk between two ingredients, time spaces or portals.

    A walk may lead through the creatures, who can be moved, or round them all.
    """
    lanes = plot.lanes()
    landmarks = plot.spots((*INGREDIENTS, *TIME_SPACES))
    landmarks += [end.cell.y * ROW + end.cell.x for pair in plot.portals for end in pair]
    idle = plot.spots(PATH + BRIDGE)
    for closed in (), [spot for pawn, spot in plot.starts.items() if not pawn.is_hero]:
        far = {landmark: walk(lanes, landmark, closed) for landmark in landmarks}
        for start, end in combinations(landmarks, 2):
            if length := far[start].get(end):
                out, back = far[start], far[end]
                idle = [spot for spot in idle if spot not in out or out[spot] + back[spot] > length]
    return idle
