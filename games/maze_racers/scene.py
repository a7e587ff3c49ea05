"""All that a picture shows. What must stay hidden is not in the scene, so it cannot be drawn."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.grid import Cell, Direction
from games.maze_racers.ghost import Haunt
from games.maze_racers.maze import Maze, Quadrant, Wall


class Tool(StrEnum):
    CORRIDOR = "corridor"
    """Walks from cell to cell and walls the way in."""
    PEN = "pen"
    """Runs along the grid lines."""
    MARKERS = "markers"
    """Walks from cell to cell and changes nothing, to place the start or the finish."""


class Nib(StrEnum):
    LAY = "lay"
    ERASE = "erase"
    MOVE = "move"


class Leg(StrEnum):
    OUT = "out"
    BACK = "back"
    HOME = "home"


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    TIED = "tied"


class Banner(StrEnum):
    COUNT = "count"
    """The count of three. It is one still picture."""
    PAUSED = "paused"
    HURRY = "hurry"
    """The last minute of building."""
    CHAMPION = "champion"
    """The match is over, and the panel that WON has won it."""


@dataclass(frozen=True)
class Hand:
    """A builder's cursor."""

    at: Cell
    """A cell or, for the pen, a post: post (x, y) is the top left corner of cell (x, y)."""
    tool: Tool
    nib: Nib = Nib.LAY
    own: bool = True
    """False for a teammate's."""


@dataclass(frozen=True)
class Tray:
    """A board, from 1 by 1 to 16 by 16."""

    width: int
    height: int
    builder: int = 0
    """The side whose colour the walls have: 0 or 1."""
    covered: bool = False
    """Under a lid, with no walls given. A ball may still be shown on top."""
    walls: frozenset[Wall] = frozenset()
    shape: frozenset[Wall] = frozenset()
    """Those of the walls that are the shape card's (R17)."""
    opened: frozenset[Wall] = frozenset()
    """Where the safety net took walls away."""
    start: Cell | None = None
    finishes: frozenset[Cell] = frozenset()
    quadrants: tuple[Quadrant, Quadrant] | None = None
    """Where the start and the finish may go, to be tinted. They can be the same one."""
    dug: frozenset[Cell] = frozenset()
    """The corridor walked so far."""
    shaded: frozenset[Cell] = frozenset()
    """What the ball can reach: the spacer (R6), or the proof that a maze cannot be run (R14)."""
    visible: frozenset[Cell] | None = None
    """In fog, the cells seen so far; only their walls are given. The markers show through."""
    hands: tuple[Hand, ...] = ()
    ball: Cell | None = None
    trail: tuple[Cell, ...] = ()
    """The latest cells of this leg in order, each beside the last, ending under the ball."""
    bump: Direction | None = None
    """The last press ran into a wall this way."""
    ahead: tuple[Cell, ...] = ()
    """The cells that the ball has still to roll."""
    ghost: Haunt = field(default=(), compare=False)
    """Like a running clock, it is no reason to send a new picture."""

    @property
    def stop(self) -> Cell | None:
        """Where the ball will stop, which is where the next press starts from."""
        return self.ahead[-1] if self.ahead else self.ball

    @property
    def maze(self) -> Maze:
        """The maze as far as it is shown: what the fog hides is taken to be open."""
        return Maze(self.width, self.height, self.walls, self.start or Cell(0, 0), self.finishes)


@dataclass(frozen=True)
class Panel:
    """One side's part of the picture. Whatever is None is left out."""

    side: int
    """0 is blue and round, 1 orange and diamond-shaped. The ball has this colour."""
    tray: Tray | None = None
    wins: int | None = None
    """Rounds won, of those that it takes."""
    walls: tuple[int, int] | None = None
    """Used, and owned. A builder wants to see how many are left."""
    ready: bool = False
    """It has accepted the quadrants, or locked its maze."""
    leg: Leg | None = None
    progress: int | None = None
    """Percent of the way there and back; the finish is at 50."""
    tenths: int | None = field(default=None, compare=False)
    """Its clock. A running clock alone is no reason to send a new picture."""
    verdict: Verdict | None = None
    impassable: bool = False
    """The maze in this tray cannot be run (R14)."""
    to_win: int = 2
    """The rounds that win the match."""


@dataclass(frozen=True)
class Scene:
    panels: tuple[Panel, ...]
    """One, large, for a player. Two, side by side, for the channel."""
    rival: Panel | None = field(default=None, compare=False)
    """Beside a single panel, the other side's figures, with no tray."""
    banner: Banner | None = None
