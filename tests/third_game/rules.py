"""Pebbles: take one or two in turn, and win with the last. A real game's rules go in `games/`."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.table.actions import Play, Start
from games.table.refusals import require
from games.table.rules import Rules


class PebblesRefusal(StrEnum):
    NOT_YOUR_TURN = "pebbles-not-your-turn"


@dataclass(frozen=True)
class Begin(Start):
    pass


@dataclass(frozen=True)
class Take(Play):
    count: int


@dataclass(frozen=True)
class Pile:
    left: int = 7
    turn: int = 0
    """A seat. With no pebble left, the winner's."""


class Pebbles(Rules[Pile]):
    seats = 6
    shared_screens = False
    count_in = 0

    def reseat(self, state, seated, luck):
        return state if state.turn in seated else replace(state, turn=seated[0])

    def apply(self, state, verb, turn):
        if isinstance(verb, Begin):
            return state
        require(state.turn in turn.seats, PebblesRefusal.NOT_YOUR_TURN)
        if verb.count >= state.left:
            return replace(state, left=0)
        following = next((seat for seat in turn.seated if seat > state.turn), turn.seated[0])
        return Pile(state.left - verb.count, following)

    def finished(self, state):
        return state.left == 0
