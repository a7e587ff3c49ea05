"""What any game's layouts are made from. Equal screens look the same, so they need no redraw."""

from dataclasses import dataclass
from typing import Generic

from discord import ButtonStyle

from bot.words import Words, plain, words_in
from cogs.widgets import Item, button, row
from games.table.state import Table, V


@dataclass(frozen=True)
class TableScreen(Generic[V]):
    id: int
    table: Table[V]

    @property
    def view(self) -> V:
        return self.table.game

    @property
    def words(self) -> Words:
        return words_in(self.table.language)

    @property
    def why_paused(self) -> str:
        return self.words("status-interrupted" if self.table.interrupted else "status-paused")

    @property
    def why_ended(self) -> str:
        """For a table that ended before its game did."""
        phase = "lobby" if self.table.zero is None else "game"
        return self.words(f"ended-{self.table.ending}", phase=phase)

    def name(self, seat: int) -> str:
        member = self.table.seats[seat]
        return plain(member.name) if member else "?"

    def button(
        self, verb: str, label: str = "", style: ButtonStyle = ButtonStyle.secondary
    ) -> Item:
        return button(self.id, verb, label=self.words(f"button-{label or verb}"), style=style)

    def lobby_row(self) -> Item | None:
        return row(
            self.button("join", style=ButtonStyle.primary),
            self.button("leave"),
            self.button("start", style=ButtonStyle.success),
        )
