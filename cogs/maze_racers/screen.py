"""What every layout of a match is made from, for the channel or for one player."""

from dataclasses import dataclass

from bot.words import Words, words_in
from cogs.maze_racers import wording
from cogs.table.screen import TableScreen, replay_button
from cogs.widgets import Item, picture
from games.maze_racers.view import View
from games.records.marks import Mark


@dataclass(frozen=True)
class Screen(TableScreen[View]):
    language: str
    channel_url: str = ""
    """For a player: the way back to the table."""
    links: tuple[tuple[str, str], ...] = ()
    """For the channel: each player's name, and the address of their direct message."""
    closed: tuple[str, ...] = ()
    """For the channel: the players whom direct messages do not reach."""
    marks: tuple[Mark, ...] = ()
    """For the channel: why a finished match is unranked."""
    on_pages: tuple[str, ...] = ()
    """In the lobby: the players who are on a touch page."""

    @property
    def words(self) -> Words:
        return words_in(self.language)

    @property
    def in_words(self) -> bool:
        member = None if self.view.seat is None else self.table.seats[self.view.seat]
        return member is not None and member.in_words

    @property
    def to_roll(self) -> int:
        """For a player: the cells that their side's ball has still to roll."""
        tray = None if self.view.seat is None else self.view.scene.panels[0].tray
        return len(tray.ahead) if tray else 0

    def picture(self) -> Item:
        return picture(wording.alt_text(self.words, self.view.scene))

    def name(self, seat: int) -> str:
        member = self.table.seats[seat]
        return wording.spoken(member.name) if member and self.in_words else super().name(seat)

    def runner(self, side: int) -> str:
        by_turns = self.view.options.by_turns
        return self._names(side) if by_turns else self.name(self.view.runners[side])

    def side(self, side: int) -> str:
        if self.in_words:
            return self._names(side) or self.words("racers-say-nobody")
        return f"{wording.EMBLEMS[side]} {self._names(side) or '—'}"

    def export(self) -> Item | None:
        """By turns, a maze that is being built would still be there when the screen is passed."""
        view = self.view
        building = view.cursor is not None and not view.options.by_turns
        return self.button("export") if view.result or building else None

    def shelve(self) -> Item | None:
        return self.button("shelve") if self.view.result and not self.table.paused else None

    def replay(self) -> Item | None:
        return replay_button(self.id, self.table, self.words)

    def _names(self, side: int) -> str:
        if self.view.options.by_turns:
            return self.words("racers-player", number=side + 1)
        return self.words.listed(map(self.name, self.view.teams[side]))
