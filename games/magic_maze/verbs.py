"""What can be done at a table. Verbs are stored by class name, so those names are fixed."""

from dataclasses import dataclass

from games.grid import Direction
from games.magic_maze.board import Board
from games.magic_maze.crowd import CROWD_VERBS
from games.magic_maze.game import Deal
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.table.actions import Arrange, Play, Report, Start


@dataclass(frozen=True)
class Configure(Arrange):
    options: Options
    board: Board | None = None
    """One that is not built in. None keeps the table's."""


@dataclass(frozen=True)
class DealTiles(Arrange):
    pass


@dataclass(frozen=True)
class GiveTile(Arrange):
    direction: Direction
    seat: int


@dataclass(frozen=True)
class NoteTries(Arrange):
    """These seats have played the daily puzzle already, which would unrank it for the others."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Begin(Start):
    options: Options
    """What the deal was made for."""
    deal: Deal
    retry: bool = False


@dataclass(frozen=True)
class Move(Play):
    direction: Direction
    pawn: Pawn | None = None
    """None moves the pawn that the player has chosen."""


@dataclass(frozen=True)
class Pick(Play):
    """Take a pawn in hand. Moving one does that too."""

    while_paused = True
    pawn: Pawn


@dataclass(frozen=True)
class Step(Play):
    """Move the pawn in hand."""

    direction: Direction


@dataclass(frozen=True)
class Slide(Play):
    """K3."""

    direction: Direction
    steps: int | None = None
    """None goes as far as it can."""
    pawn: Pawn | None = None
    """None slides the pawn in hand."""


@dataclass(frozen=True)
class Pour(Play):
    pass


@dataclass(frozen=True)
class Choose(Play):
    while_paused = True
    pawn: Pawn


@dataclass(frozen=True)
class Hint(Play):
    """The solver's answer to a player who asked. Like a deal, it is worked out beforehand."""

    pawn: Pawn
    direction: Direction
    after_moves: int | None = None
    """How far the game had come by then."""
    not_before: int | None = None
    """For a flip that would throw sand away: the play time to wait for."""


@dataclass(frozen=True)
class Point(Play):
    pawn: Pawn | None = None
    direction: Direction | None = None


@dataclass(frozen=True)
class Stare(Play):
    seat: int


@dataclass(frozen=True)
class CallFoul(Play):
    while_paused = True


@dataclass(frozen=True)
class Slip(Report):
    """The player wrote or gestured when they should not have."""

    seat: int


VERBS = (
    *(Configure, DealTiles, Begin, Move, Choose, Hint, Point, Stare, CallFoul, Slip),
    *(GiveTile, Pick, Step, Slide, Pour, NoteTries),
    *CROWD_VERBS,
)
