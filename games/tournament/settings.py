"""What the organiser chooses, and how long that makes the evening."""

from dataclasses import dataclass
from enum import StrEnum

from games.maze_racers.match import BRISK_OPEN_WITHIN, BRISK_WAIT, GRACE
from games.maze_racers.options import Options
from games.maze_racers.run import COUNT

FEWEST, MOST = 2, 64
CHOICES = {
    "size": (6, 8, 10),
    "wins": (1, 2, 3),
    "build": (60, 90, 120, 180, 300, 600),
    "race": (30, 45, 60, 90, 120, 180, 300),
    "wait": (60, 120, 180, 300, 600),
}
CALL_GAP = 1_200
"""Milliseconds from one new thread to the next."""
_SLACK = 5_000
"""For the requests between one match and the next."""


class Seeding(StrEnum):
    RATING = "rating"
    RANDOM = "random"


@dataclass(frozen=True)
class Settings:
    size: int = 6
    wins: int = 2
    build: int = 90
    race: int = 60
    wait: int = 120
    """For a player to turn up. All three times are seconds."""
    seeding: Seeding = Seeding.RATING
    language: str = "en"
    touch: bool = False
    """Whether everybody races on a touch page, or else on buttons."""

    @property
    def offered(self) -> bool:
        return all(getattr(self, name) in values for name, values in CHOICES.items())

    @property
    def most_rounds(self) -> int:
        """Room for one tied round in the closest match."""
        return 2 * self.wins

    def options(self, favoured: int = 0) -> Options:
        return Options(
            self.size,
            advanced=True,
            wins=self.wins,
            build=self.build,
            race=self.race,
            brisk=True,
            most_rounds=self.most_rounds,
            favoured=favoured,
            touch=self.touch,
        )


def depth(players: int) -> int:
    """The rounds of a bracket."""
    return (max(players, FEWEST) - 1).bit_length()


def longest_match(settings: Settings) -> int:
    """Milliseconds, if every round is played and every limit is reached."""
    race = BRISK_OPEN_WITHIN + settings.race * 1000 + GRACE
    one = BRISK_WAIT + COUNT + settings.build * 1000 + COUNT + race
    return settings.most_rounds * (one + BRISK_WAIT) - BRISK_WAIT


def longest(settings: Settings, players: int) -> int:
    """Milliseconds from the draw to the podium at worst, pauses and replayed matches apart."""
    each = settings.wait * 1000 + longest_match(settings) + _SLACK
    return depth(players) * each + (max(players, FEWEST) - 1) * CALL_GAP


def likely(settings: Settings, players: int) -> int:
    """A guess: the closest match with no tie, all the building time, half of the other limits."""
    one = 2 * (BRISK_WAIT + COUNT) + settings.build * 1000 + settings.race * 500
    return depth(players) * (settings.wait * 500 + (2 * settings.wins - 1) * one)
