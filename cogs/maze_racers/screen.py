"""What every layout of a match is made from, for the channel or for one player."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.words import Words, plain, words_in
from cogs.maze_racers import wording
from cogs.widgets import Item, button, picture
from games.maze_racers.view import View
from games.table.state import Table


@dataclass(frozen=True)
class Screen:
    id: int
    table: Table[View]
    language: str
    channel_url: str = ""
    """For a player: the way back to the table."""
    links: tuple[tuple[str, str], ...] = ()
    """For the channel: each player's name, and the address of their direct message."""
    closed: tuple[str, ...] = ()
    """For the channel: the players whom direct messages do not reach."""

    @property
    def view(self) -> View:
        return self.table.game

    @property
    def words(self) -> Words:
        return words_in(self.language)

    def picture(self) -> Item:
        return picture(wording.alt_text(self.words, self.view.scene))

    def button(
        self, verb: str, label: str = "", style: ButtonStyle = ButtonStyle.secondary
    ) -> Item:
        return button(self.id, verb, label=self.words(f"button-{label or verb}"), style=style)

    def name(self, seat: int) -> str:
        member = self.table.seats[seat]
        return plain(member.name) if member else "?"

    def side(self, side: int) -> str:
        names = self.words.listed(map(self.name, self.view.teams[side]))
        return f"{wording.EMBLEMS[side]} {names or '—'}"
