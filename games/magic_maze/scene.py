"""All that a picture shows. A scene is hashable, and holds no words or names."""

from dataclasses import dataclass
from enum import StrEnum

from games.grid import Cell, Direction
from games.magic_maze import path
from games.magic_maze.board import Board
from games.magic_maze.game import Game, Result
from games.magic_maze.missions import Mission
from games.magic_maze.moves import Stride
from games.magic_maze.options import Talk
from games.magic_maze.pieces import Ingredient, Pawn
from games.magic_maze.sandglass import WARNINGS, Sandglass


class Progress(StrEnum):
    DONE = "done"
    OPEN = "open"
    """It can be done now."""
    LATER = "later"


class Prize(StrEnum):
    """What a win has come to (K15)."""

    INGREDIENTS = "ingredients"
    """A tutorial only gathers."""
    CAULDRON = "cauldron"
    """The last of a run of tutorials, after which what they gathered goes in."""
    POTION = "potion"
    KING = "king"


@dataclass(frozen=True)
class Sand:
    """The sandglass at one instant, in whole seconds."""

    left: int
    length: int
    after_flip: int | None
    """What a flip now would leave. None when the token can no longer be used (K44)."""
    token: Cell
    warning: int | None = None
    """60, 30 or 10 once no more than that is left."""
    flips: int = 0
    advances_left: int | None = None


@dataclass(frozen=True)
class Scene:
    board: Board
    pawns: tuple[tuple[Pawn, Cell], ...]
    missions: tuple[tuple[Mission, Progress], ...] = ()
    """The top card; empty before the deal, after a win, and where flips are the goal."""
    cards_left: int = 0
    """The top card included."""
    cauldron: tuple[Ingredient, ...] = ()
    sand: Sand | None = None
    last: Stride | None = None
    result: Result | None = None
    paused: bool = False
    may_talk: bool | None = None
    """None without a silence challenge."""
    pointed_pawn: Pawn | None = None
    pointed_direction: Direction | None = None
    hint: tuple[Pawn, Direction] | None = None
    stars: int | None = None
    """One to three, for a win against a known par."""
    slid: tuple[Stride, ...] = ()
    prize: Prize = Prize.KING
    """It means nothing until the game is won."""
    gathered: tuple[Ingredient, ...] = ()
    """By a tutorial, or by the run of them that it ends."""

    @property
    def outcome(self) -> Prize | Result | None:
        return self.prize if self.result is Result.WON else self.result

    @property
    def wanted(self) -> list[Mission]:
        """The missions that can be done now."""
        return [mission for mission, progress in self.missions if progress is Progress.OPEN]


def preview(board: Board) -> Scene:
    """The board before the deal: the pawns that have a start space, and a tutorial's goal."""
    card = board.goal.missions if board.goal else ()
    missions = tuple(
        (mission, Progress.OPEN if board.any_order or index == 0 else Progress.LATER)
        for index, mission in enumerate(card)
    )
    return Scene(board, board.starts, missions, cards_left=1 if card else 0)


def scene(game: Game, clock: int, *, paused: bool = False) -> Scene:
    progress = dict.fromkeys(game.done, Progress.DONE)
    progress |= dict.fromkeys(game.open_missions, Progress.OPEN)
    card = game.deck[0] if game.deck else ()
    silenced = game.options.talk is not Talk.FREE and not game.result
    prize, gathered = _prize(game)
    return Scene(
        board=game.board,
        pawns=tuple(game.position.items()),
        missions=tuple((m, progress.get(i, Progress.LATER)) for i, m in enumerate(card)),
        cards_left=len(game.deck),
        cauldron=game.cauldron if not game.board.goal else gathered * (prize is Prize.CAULDRON),
        sand=_sand(game, game.glass, game.time(clock)) if game.glass else None,
        last=game.last,
        result=game.result,
        paused=paused,
        may_talk=(game.may_talk or paused) if silenced else None,
        stars=None if game.potion else game.stars,
        slid=game.slid,
        prize=prize,
        gathered=gathered,
    )


def next_warning(game: Game, clock: int) -> int | None:
    """The next play time at which the sand falls to a warning level."""
    if game.result or not game.glass or game.glass.empty_at is None:
        return None
    moments = (game.glass.empty_at - warning for warning in WARNINGS)
    return min((moment for moment in moments if moment > clock), default=None)


def _prize(game: Game) -> tuple[Prize, tuple[Ingredient, ...]]:
    if not (game.board.goal and game.result):
        return Prize.POTION if game.potion else Prize.KING, ()
    brewed = path.brewed_after(game.options.board)
    return (Prize.CAULDRON, brewed) if brewed else (Prize.INGREDIENTS, game.cauldron)


def _sand(game: Game, glass: Sandglass, clock: int) -> Sand:
    left = glass.left(clock)
    # A one-minute glass would otherwise be born with a warning.
    reached = [w for w in WARNINGS if left <= w < glass.length and not game.result]
    return Sand(
        left=-(-left // 1000),
        length=glass.length // 1000,
        after_flip=(
            glass.after_flip(clock, game.options.glass) // 1000 if glass.can_advance else None
        ),
        token=next(game.board.cells(glass.token_mark)),
        warning=min(reached) // 1000 if reached else None,
        flips=glass.flips,
        advances_left=glass.advances_left,
    )
