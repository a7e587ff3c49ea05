"""What every layout of the public message is made from."""

from dataclasses import dataclass, field

from discord import ButtonStyle

from bot.icons import Icons
from bot.silence.reach import Reach
from bot.words import Words, plain, words_in
from cogs.magic_maze import symbols, wording
from cogs.widgets import ARROWS, Item, button, picture
from games.magic_maze import catalogue
from games.magic_maze.options import CUSTOM, DAILY
from games.magic_maze.tiles import held_by
from games.magic_maze.view import View
from games.records.marks import Mark
from games.table.state import Table


@dataclass(frozen=True)
class Screen:
    id: int
    table: Table[View]
    icons: Icons = field(compare=False)
    reach: Reach | None = None
    """In a lobby with a silence challenge, how far the bot can enforce it."""
    voice_lags: bool = False
    language: str | None = None
    """Of a player's own view."""
    marks: tuple[Mark, ...] = ()
    """Why a finished game is unranked."""

    @property
    def view(self) -> View:
        return self.table.game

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
        return self.words(f"lesson-{key}")

    def button(
        self, verb: str, label: str = "", style: ButtonStyle = ButtonStyle.secondary
    ) -> Item:
        return button(self.id, verb, label=self.words(f"button-{label or verb}"), style=style)

    def picture(self) -> Item:
        return picture(wording.alt_text(self.words, self.view.scene))

    def name(self, seat: int) -> str:
        member = self.table.seats[seat]
        return plain(member.name) if member else "?"

    def hand(self, seat: int) -> str:
        """A seat's tiles, each with the colour of its buttons."""
        held = held_by(self.view.tiles, seat)
        return " ".join(symbols.SQUARES[way] + ARROWS[way] for way in held)
