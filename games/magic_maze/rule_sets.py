"""The four full games (K17-K20)."""

from enum import StrEnum

from games.magic_maze.pieces import HEROES, Pawn


class RuleSet(StrEnum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"

    @property
    def heroes(self) -> tuple[Pawn, ...]:
        return HEROES[:2] if self is RuleSet.A else HEROES

    @property
    def creatures(self) -> tuple[Pawn, ...]:
        return _CREATURES[self]

    @property
    def abilities(self) -> bool:
        return self in (RuleSet.C, RuleSet.D)

    @property
    def any_order(self) -> bool:
        return self in (RuleSet.C, RuleSet.D)

    @property
    def sandglass(self) -> bool:
        return self is RuleSet.D


_CREATURES = {
    RuleSet.A: (),
    RuleSet.B: (Pawn.GRIFFIN1, Pawn.DRAGON, Pawn.UNICORN1),
    RuleSet.C: (Pawn.GRIFFIN1, Pawn.DRAGON, Pawn.UNICORN1, Pawn.UNICORN2, Pawn.MINOTAUR),
    RuleSet.D: tuple(pawn for pawn in Pawn if not pawn.is_hero),
}
