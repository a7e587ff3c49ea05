"""What a game gives the table. Its methods are pure, and raise `Refused` to refuse."""

from dataclasses import dataclass
from typing import Protocol

from games.table.actions import Verb
from games.table.state import S


@dataclass(frozen=True)
class Turn:
    """An action as a game sees it: seats and play time, never accounts or dates."""

    seats: tuple[int, ...]
    """The seats of whoever acts."""
    seated: tuple[int, ...]
    clock: int
    """When the action applies: never before the previous one."""
    pressed: int
    """When it was made, which can be earlier."""
    luck: int
    computers: tuple[int, ...] = ()

    @property
    def by_computer(self) -> bool:
        return any(seat in self.computers for seat in self.seats)


class Rules(Protocol[S]):
    seats: int
    shared_screens: bool
    """Whether one account can hold several seats."""
    count_in: int
    """Milliseconds from Resume until play goes on."""

    def reseat(self, state: S, seated: tuple[int, ...], luck: int) -> S:
        """Adapt to a new set of occupied seats, of which there is at least one."""

    def apply(self, state: S, verb: Verb, turn: Turn) -> S:
        """Carry out one of the game's own verbs, which the table has already allowed."""

    def takes_latecomers(self, state: S) -> bool:
        """Whether a seat can be taken after the start. If not, the start waits for every seat."""
        return False

    def terms(self, state: S) -> object:
        """What a seat in this lobby puts at stake, if anything. New terms need everyone's Join."""
        return None

    def moves(self, state: S) -> int:
        """A count that goes up with each press that counts as playing."""
        return 0

    def rivals(self, state: S, seats: tuple[int, ...]) -> tuple[int, ...]:
        """The seats that are playing against these."""
        return ()

    def given_up(self, state: S, seats: tuple[int, ...]) -> S:
        """These seats have ended the game early. With none, everybody has abandoned it."""
        return state

    def paused(self, state: S, turn: Turn) -> S:
        """A member has paused the game."""
        return state

    def deadline(self, state: S) -> int | None:
        """The play time at which a timeout is due."""
        return None

    def catch_up(self, state: S, clock: int) -> S:
        """Let happen whatever was due before this play time."""
        return state

    def resumed(self, state: S, clock: int) -> S:
        """Play goes on after a pause."""
        return state

    def wrapped_up(self, state: S) -> S:
        """Finished, if it was decided and only its closing ceremony was left. Else as it is."""
        return state

    def finished(self, state: S) -> bool: ...
