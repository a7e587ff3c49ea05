"""A member's record of one game, the running totals that it goes into, and their order."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from games.records.marks import Mark

SERVER = 0
"""In place of a member: the server itself. Each game counts once, and only a joint one is won."""


@dataclass(frozen=True)
class Record:
    member_id: int
    name: str
    kind: str
    ended_at: int
    won: bool
    marks: tuple[Mark, ...] = ()
    forfeit: bool = False
    tenths: int | None = None
    moves: int | None = None
    stars: int | None = None
    day: int | None = None
    points: int | None = None
    """What it added to the member's rating."""
    par: int | None = None
    """Of a deal that was made at random."""
    side: int | None = None


@dataclass(frozen=True)
class Standing:
    played_at: int = 0
    played: int = 0
    wins: int = 0
    stars: int = 0
    streak: int = 0
    best_streak: int = 0
    tenths: int | None = None
    moves: int | None = None
    """With `tenths`, the least so far."""
    day: int | None = None
    """The last day of a daily streak."""
    rating: int | None = None
    """Elo for a pool of races, and else the par score."""

    def after(self, record: Record) -> "Standing":
        streak = self.streak + 1 if record.won else 0
        return replace(
            self,
            played_at=max(self.played_at, record.ended_at),
            played=self.played + 1,
            wins=self.wins + record.won,
            stars=self.stars + (record.stars or 0),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            tenths=_least(self.tenths, record.tenths),
            moves=_least(self.moves, record.moves),
        )

    def after_daily(self, day: int, at: int) -> "Standing":
        """Here a streak is one of days, and `wins` counts the days won."""
        if self.day is not None and day <= self.day:
            return self
        streak = self.streak + 1 if self.day == day - 1 else 1
        best = max(self.best_streak, streak)
        return Standing(at, self.played + 1, self.wins + 1, 0, streak, best, day=day)


class Measure(StrEnum):
    """What a leaderboard ranks by. The values are in button ids, and name `Standing`'s fields."""

    TIME = "tenths"
    MOVES = "moves"
    WINS = "wins"
    STARS = "stars"
    STREAK = "best_streak"
    RATING = "rating"

    @property
    def least_is_best(self) -> bool:
        return self in (Measure.TIME, Measure.MOVES)


@dataclass(frozen=True)
class Place:
    rank: int
    member_id: int
    score: int


def ranking(scores: Iterable[tuple[int, int | None]], measure: Measure) -> list[Place]:
    """From (member, score), best first. Ties share a rank, and the ranks after them are skipped."""
    sign = 1 if measure.least_is_best else -1
    entrants = sorted(
        (sign * score, member)
        for member, score in scores
        if score is not None and (score or measure.least_is_best)
    )
    places: list[Place] = []
    for position, (signed, member) in enumerate(entrants, 1):
        tied = places and places[-1].score == sign * signed
        places.append(Place(places[-1].rank if tied else position, member, sign * signed))
    return places


def _least(*values: int | None) -> int | None:
    return min((value for value in values if value is not None), default=None)
