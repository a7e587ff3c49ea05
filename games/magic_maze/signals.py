"""What players may still do without speaking: point, stare and call a foul (K38-K41)."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from games.grid import Direction
from games.magic_maze.moves import Stride
from games.magic_maze.pieces import Pawn

SHOWN_FOR = 10_000
STARE_GAP = 5_000
SAME_FOUL = 3_000
"""A call this soon after a foul is about that foul, and is not counted again."""


class Kind(StrEnum):
    STARE = "stare"
    CALL = "call"
    SLIP = "slip"
    """The bot itself saw the player break the silence."""


@dataclass(frozen=True)
class Sign:
    kind: Kind
    seat: int
    at: int
    target: int | None = None


@dataclass(frozen=True)
class Pointer:
    at: int
    pawn: Pawn | None = None
    direction: Direction | None = None


@dataclass(frozen=True)
class Signals:
    sign: Sign | None = None
    pointer: Pointer | None = None
    stared_at: dict[int, int] = field(default_factory=dict)
    fouls: int = 0
    fouled_at: int | None = None

    def showing(self, clock: int) -> "Signals":
        """Without what has faded by now."""
        return replace(
            self,
            sign=self.sign if self.sign and clock < self.sign.at + SHOWN_FOR else None,
            pointer=self.pointer if self.pointer and clock < self.pointer.at + SHOWN_FOR else None,
        )

    def next_fade(self, clock: int) -> int | None:
        now = self.showing(clock)
        return min(
            (shown.at + SHOWN_FOR for shown in (now.sign, now.pointer) if shown), default=None
        )

    def may_stare(self, seat: int, clock: int) -> bool:
        return seat not in self.stared_at or clock >= self.stared_at[seat] + STARE_GAP

    def stare(self, seat: int, target: int, clock: int) -> "Signals":
        sign = Sign(Kind.STARE, seat, clock, target)
        return replace(self, sign=sign, stared_at={**self.stared_at, seat: clock})

    def point(self, pawn: Pawn | None, direction: Direction | None, clock: int) -> "Signals":
        """A pawn and a direction add up to one gesture; a new pawn begins another."""
        if pawn is None and (pointer := self.showing(clock).pointer):
            pawn = pointer.pawn
        return replace(self, pointer=Pointer(clock, pawn, direction))

    def foul(self, kind: Kind, seat: int, clock: int) -> "Signals":
        signals = replace(self, sign=Sign(kind, seat, clock))
        if kind is Kind.CALL and self.fouled_at is not None and clock < self.fouled_at + SAME_FOUL:
            return signals
        return replace(signals, fouls=self.fouls + 1, fouled_at=clock)

    def answered(self, seat: int, stride: Stride) -> "Signals":
        """Without the stare or the pointer that this move has heeded."""
        sign, pointer = self.sign, self.pointer
        if sign and sign.target == seat:
            sign = None
        if (
            pointer
            and pointer.pawn in (None, stride.pawn)
            and pointer.direction in (None, stride.direction)
        ):
            pointer = None
        return replace(self, sign=sign, pointer=pointer)
