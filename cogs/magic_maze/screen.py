"""What every layout of the public message is made from."""

from dataclasses import dataclass, field

from discord import ButtonStyle

from bot.messages.icons import Icons
from bot.silence.reach import Reach
from bot.specs.magic_maze.journeys import Company
from bot.words import Words, words_in
from cogs.magic_maze import symbols, wording
from cogs.table.screen import TableScreen
from cogs.widgets import Item, picture
from games.grid import Direction
from games.magic_maze import catalogue
from games.magic_maze.journey import Journey
from games.magic_maze.options import CUSTOM, DAILY
from games.magic_maze.pieces import Pawn
from games.magic_maze.tiles import held_by
from games.magic_maze.view import View
from games.records.marks import Mark


@dataclass(frozen=True)
class Telling(TableScreen[View]):
    """As much of it as sentences need, so the touch page has one too."""

    language: str | None = field(default=None, kw_only=True)
    """Of a player's own view."""

    @property
    def words(self) -> Words:
        return words_in(self.language or self.table.language)

    @property
    def title(self) -> str:
        return wording.full_title(self.words, self.view.options, self.view.scene.board)

    @property
    def lesson(self) -> str:
        key, board = self.view.options.board, self.view.scene.board
        if key not in catalogue.KEYS and key != DAILY:
            key = CUSTOM if board.goal else board.rules.value
        lesson = self.words(f"lesson-{key}")
        if key != "D":
            return lesson
        return f"{lesson} {self.words(f'lesson-{wording.running_out(self.view.options)}')}"


@dataclass(frozen=True)
class Screen(Telling):
    icons: Icons = field(compare=False)
    reach: Reach | None = None
    """In a lobby with a silence challenge, how far the bot can enforce it."""
    voice_lags: bool = False
    marks: tuple[Mark, ...] = ()
    """Why a finished game is unranked."""
    in_hand: Pawn | None = None
    """On a player's own board."""
    pointing: bool = False
    company: Company = field(default=Company(Journey(), None))
    """In a lobby."""

    def picture(self) -> Item:
        return picture(wording.alt_text(self.words, self.view.scene))

    def style(self, direction: Direction) -> ButtonStyle:
        """Grey in a pause, and not disabled: a press then gets told why nothing moves."""
        return ButtonStyle.secondary if self.table.paused else symbols.STYLES[direction]

    def hand(self, seat: int) -> str:
        return symbols.tiles(held_by(self.view.tiles, seat))
