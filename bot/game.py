"""What a game's cog registers with the host, which itself names no game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from bot.core.hush import Hush
from bot.messages.frame import Frame
from bot.messages.press import Press
from bot.store.codec import Codec
from bot.words import Words
from games.table.actions import Report
from games.table.computer import Choice
from games.table.rules import Rules
from games.table.state import S, Table

if TYPE_CHECKING:
    from bot.messages.live import Live


class Game(Protocol[S]):
    name: str
    """Stored with every table, so it never changes."""
    rules: Rules[S]
    codec: Codec[S]
    personal: bool = False
    """Whether each player also has a view of their own, by direct message."""

    def frame(self, live: "Live[S]", member_id: int | None) -> Frame:
        """The table's message as of now: the channel's, or a member's own."""

    def redraw_at(self, state: S, clock: int) -> int | None:
        """The next play time at which the picture changes with no action."""
        return None

    def needs_the_screen(self, state: S) -> bool:
        """Whether a clock is about to start, so that nothing may stay open below the board."""
        return False

    def step_won(self, state: S) -> str | None:
        """The step of the learning path that a finished game completes."""
        return None

    def giving_up_counts(self, state: S) -> bool:
        """Whether a player who leaves or stops this game takes a loss."""
        return False

    def anyone_may_host(self, state: S) -> bool:
        """Whatever roles the server asks of a host."""
        return False

    def permissions(self, state: S) -> tuple[str, ...]:
        """What the bot needs in the channel, beyond posting pictures."""
        return ()

    def hush(self, state: S) -> Hush:
        """How quiet the players must be right now."""
        return Hush.NONE

    def slip(self, seat: int) -> Report | None:
        """What to tell the rules when the bot sees this seat break the silence."""
        return None

    async def think(self, table: Table[S], seat: int, clock: int, luck: int) -> Choice:
        """What the computer in this seat does now. Slow thinking belongs in a worker."""
        return Choice()

    def rules_text(self, state: S, words: Words) -> str: ...

    def legend(self, words: Words) -> tuple[Callable[[], bytes], str] | None:
        """A picture of the pieces for the rules page, and what it shows."""
        return None

    def comes_down(self, state: S) -> bool:
        """Whether the board may move by itself to below the chat."""
        return True

    async def press(self, press: Press, live: "Live[S]", verb: str, arguments: list[str]) -> None:
        """Answer one of the game's own buttons. Raises `UnknownButton` for any other."""


class UnknownButton(Exception):
    """A button id that this release does not know."""
