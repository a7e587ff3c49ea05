"""The things in the box: pawns and ingredients."""

from enum import StrEnum


class Pawn(StrEnum):
    PRINCE = "prince"
    PRINCESS = "princess"
    WIZARD = "wizard"
    KNIGHT = "knight"
    GRIFFIN1 = "griffin1"
    GRIFFIN2 = "griffin2"
    DRAGON = "dragon"
    UNICORN1 = "unicorn1"
    UNICORN2 = "unicorn2"
    MINOTAUR = "minotaur"

    @property
    def is_hero(self) -> bool:
        return self in HEROES

    @property
    def kind(self) -> str:
        """What twins have in common: `griffin` for both griffins."""
        return self.value.rstrip("12")


HEROES = (Pawn.PRINCE, Pawn.PRINCESS, Pawn.WIZARD, Pawn.KNIGHT)


class Ingredient(StrEnum):
    WEB = "web"
    FEATHER = "feather"
    DROPPING = "dropping"
    MUSHROOM = "mushroom"
    ORCHID = "orchid"
    VENOM = "venom"
    STONE = "stone"
    CLOVER = "clover"
