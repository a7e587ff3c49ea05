"""How far a player has come on the learning path, and where each step lies on its map."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.grid import Cell
from games.magic_maze import path

SIDE = 5
"""Of the map, in cells."""
START, KING = "start", "king"
_STOPS = (START, *path.STEPS, KING, path.BEYOND)
PLACES = {
    stop: Cell(SIDE - 1 - n % SIDE if n // SIDE % 2 else n % SIDE, SIDE - 1 - n // SIDE)
    for n, stop in enumerate(_STOPS)
}
"""The way winds up from the bottom."""


@dataclass(frozen=True)
class Journey:
    won: tuple[tuple[str, int], ...] = ()
    """Each step that is won, with its best stars. Zero where none are known."""

    @classmethod
    def of(cls, stars: Mapping[str, int]) -> "Journey":
        return cls(tuple((step, stars[step]) for step in path.STEPS if step in stars))

    @property
    def here(self) -> str:
        return path.next_step(dict(self.won))

    @property
    def complete(self) -> bool:
        return self.here == path.BEYOND

    @property
    def total(self) -> int:
        return sum(stars for _, stars in self.won)

    def stars(self, step: str) -> int | None:
        """None if it is not won."""
        return dict(self.won).get(step)
