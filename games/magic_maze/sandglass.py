"""The sandglass and its time token (K21-K25). Nothing ticks: sand is worked out from play time."""

from dataclasses import dataclass, replace

from games.magic_maze.board import TIME_SPACES
from games.magic_maze.options import Flip

GRACE = 2_000
"""How long past empty the bot waits for presses that were made in time (K25)."""
WARNINGS = (60_000, 30_000, 10_000)


@dataclass(frozen=True)
class Sandglass:
    length: int
    empty_at: int | None
    """None until it starts."""
    token: int = 0
    """Which time space has the token, counted from 0."""
    advances_left: int | None = None
    """None without the limited-time challenges."""
    flips: int = 0

    @property
    def token_mark(self) -> str:
        return TIME_SPACES[self.token]

    @property
    def can_advance(self) -> bool:
        return self.advances_left != 0

    def left(self, clock: int) -> int:
        return self.length if self.empty_at is None else max(0, self.empty_at - clock)

    def after_flip(self, clock: int, flip: Flip) -> int:
        return self.length if flip is Flip.REFILL else self.length - self.left(clock)

    def started(self, clock: int) -> "Sandglass":
        return replace(self, empty_at=clock + self.length) if self.empty_at is None else self

    def flipped(self, clock: int, flip: Flip) -> "Sandglass":
        return replace(self._advanced(clock + self.after_flip(clock, flip)), flips=self.flips + 1)

    def refilled(self, clock: int) -> "Sandglass":
        return self._advanced(clock + self.length)

    def _advanced(self, empty_at: int) -> "Sandglass":
        return replace(
            self,
            empty_at=empty_at,
            token=(self.token + 1) % len(TIME_SPACES),
            advances_left=None if self.advances_left is None else self.advances_left - 1,
        )
