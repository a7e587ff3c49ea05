"""A replay as a list of shots. However long the game, a reel takes bounded memory.

A reel always keeps its first shot and its last.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Generic, TypeVar

from games.table.actions import Action
from games.table.state import S, Table

T = TypeVar("T")

Log = Iterable[tuple[Action | None, Table[S]]]
"""Each action, with the table as it then stood."""

MOST_SHOTS = 1_200
LONGEST = 180_000
"""A reel that would run for longer is sped up."""
QUICKEST = 40
"""Browsers slow down frames that are much shorter than this."""
ENDING = 4_000


class Weight(IntEnum):
    """The lightest shots are the first to be left out."""

    FILLER = 0
    STEP = 1
    MILESTONE = 2


@dataclass(frozen=True)
class Shot(Generic[T]):
    scene: T
    milliseconds: int
    weight: Weight = Weight.STEP


class Sample(Generic[T]):
    """Evenly spaced items of a stream of unknown length, its first and last among them."""

    def __init__(self, most: int) -> None:
        self.count = 0
        self._most = most
        self._stride = 1
        self._kept: list[T] = []
        self._tail: list[T] = []

    def add(self, item: T) -> None:
        if self.count % self._stride:
            self._tail = [item]
        else:
            self._kept.append(item)
            self._tail = []
        self.count += 1
        # An odd length ends on an item that the wider stride keeps too.
        if len(self._kept) == 2 * self._most + 1:
            self._kept, self._stride = self._kept[::2], self._stride * 2

    def take(self, most: int | None = None) -> list[T]:
        items = self._kept + self._tail
        count = min(len(items), self._most if most is None else most)
        if count < 2:
            return items[len(items) - count :]
        return [items[place * (len(items) - 1) // (count - 1)] for place in range(count)]


def edited(shots: Iterable[Shot[T]], most: int = MOST_SHOTS) -> list[Shot[T]]:
    """At most so many shots, and at least 2 must be allowed. The first and last are milestones."""
    samples = {weight: Sample[tuple[int, Shot[T]]](most) for weight in Weight}
    for place, shot in enumerate(shots):
        samples[shot.weight].add((place, shot))
    fillers, steps, milestones = samples.values()
    kept = milestones.take(max(2, most // 2, most - steps.count))
    kept += steps.take(most - len(kept))
    kept += fillers.take(most - len(kept))
    kept.sort(key=lambda placed: placed[0])
    return _hurried([shot for _, shot in kept])


def _hurried(shots: list[Shot[T]]) -> list[Shot[T]]:
    """Steps give way before milestones do, and the ending never does."""
    *body, ending = shots
    for weight in (Weight.STEP, Weight.MILESTONE):
        over = sum(shot.milliseconds for shot in (*body, ending)) - LONGEST
        spare = sum(shot.milliseconds - QUICKEST for shot in body if shot.weight <= weight)
        if over > 0 and spare > 0:
            share = max(0, spare - over) / spare
            body = [
                replace(shot, milliseconds=QUICKEST + int((shot.milliseconds - QUICKEST) * share))
                if shot.weight <= weight
                else shot
                for shot in body
            ]
    return [*body, ending]
