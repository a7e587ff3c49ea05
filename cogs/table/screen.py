"""What any game's layouts are made from. Equal screens look the same, so they need no redraw."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

from discord import ButtonStyle

from bot.words import Words, plain, words_in
from cogs.widgets import Item, button, row
from games.table.state import Ending, Table, V

_ANIMALS = {"panda": "🐼", "tiger": "🐯", "koala": "🐨", "penguin": "🐧"}


def seat_name(
    words: Words, table: Table[Any], seat: int, escape: Callable[[str], str] = str
) -> str:
    """Seats that share a screen are told apart by an animal each."""
    if (member := table.seats[seat]) is None:
        return "?"
    if len(table.seats_of(member.id)) == 1:
        return escape(member.name)
    animal, emoji = list(_ANIMALS.items())[seat % len(_ANIMALS)]
    return f"{emoji} {words(f'animal-{animal}')} ({escape(member.name)})"


@dataclass(frozen=True)
class TableScreen(Generic[V]):
    id: int
    table: Table[V]
    touch: bool = field(default=False, kw_only=True)
    """In a lobby, whether it can be played by touch."""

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
        return self.words(f"ended-{self.table.ending}")

    @property
    def awaited(self) -> str | None:
        names = self.words.listed(plain(member.name) for member in self.table.awaited)
        return self.words("lobby-awaited", names=names) if names else None

    def name(self, seat: int) -> str:
        return seat_name(self.words, self.table, seat, plain)

    def button(
        self, verb: str, label: str = "", style: ButtonStyle = ButtonStyle.secondary
    ) -> Item:
        return button(self.id, verb, label=self.words(f"button-{label or verb}"), style=style)

    def touch_button(self) -> Item | None:
        return self.button("touch") if self.touch else None

    def lobby_row(self) -> Item | None:
        return row(
            self.button("join", style=ButtonStyle.primary),
            self.button("leave"),
            self.button("start", style=ButtonStyle.success),
        )


def replay_button(table_id: int, table: Table[Any], words: Words) -> Item | None:
    finished = table.ending is Ending.FINISHED
    return button("replay", table_id, label=words("button-replay")) if finished else None
