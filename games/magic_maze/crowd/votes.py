"""How many presses become one move: by a ballot, or by dropping the repeats of a move just made."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import prod

from games.grid import Direction
from games.magic_maze.moves import Stride
from games.magic_maze.pieces import Pawn

Step = tuple[Pawn, Direction]

_MOST_WEIGHT = 4
"""One vote never outweighs more than this many, or a lone member could rule a sleepy team."""
_UNSHOWN = 5_000
"""A picture that has not appeared by then holds nothing up any longer."""


@dataclass
class Ballot:
    """It opens with its first vote. Each member has one, which is their latest."""

    closes_at: int
    length: int
    _votes: dict[int, tuple[Step, Direction, int]] = field(default_factory=dict)

    def cast(self, member: int, team: Direction, step: Step, stamp: int) -> None:
        # Presses can arrive out of order.
        if member not in self._votes or stamp >= self._votes[member][2]:
            self._votes[member] = step, team, stamp

    def withdraw(self, member: int) -> None:
        self._votes.pop(member, None)

    def standing(
        self, active: Mapping[Direction, int], last: Stride | None
    ) -> list[tuple[Step, int]]:
        """Moves and their votes, the winner first.

        A move scores the share of a team's active members who want it. Ties go to the move with
        more votes, then to one that does not undo the last, then to the earliest voter's.
        """
        most = max(1, *active.values())
        sizes = {team: max(count * _MOST_WEIGHT, most) for team, count in active.items()}
        # Whole numbers, so that a tie is exact.
        whole = prod(sizes.values())
        scores, counts = Counter[Step](), Counter[Step]()
        for step, team, _ in self._votes.values():
            scores[step] += whole // sizes[team]
            counts[step] += 1
        undoing = last and (last.pawn, last.direction.opposite)
        ranked = sorted(scores, key=lambda step: (-scores[step], -counts[step], step == undoing))
        return [(step, counts[step]) for step in ranked]


class Repeats:
    """A press like a recent move is taken for the same wish, until its maker can have seen it."""

    def __init__(self) -> None:
        self._made: dict[Step, int] = {}
        self._shown: dict[Step, int] = {}

    def made(self, step: Step, at: int) -> None:
        self._made[step] = at
        self._shown.pop(step, None)

    def shown(self, drawn_at: int, at: int) -> None:
        """A picture has appeared, with every move made until it was drawn."""
        for step, made in self._made.items():
            if made <= drawn_at:
                self._shown.setdefault(step, min(at, made + _UNSHOWN))

    def covers(self, step: Step, stamp: int, lag: int) -> bool:
        made = self._made.get(step)
        return made is not None and stamp < self._shown.get(step, made + _UNSHOWN) + lag
