"""All that the core knows of a game. Layouts and help are in the game's `Frontend`."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from bot.core.film import Camera
from bot.core.hush import Hush
from bot.store.codec import Codec
from games.records.results import Scoresheet, Story, of_any_game
from games.shelf import Keepsake
from games.table.actions import Report
from games.table.computer import Choice
from games.table.rules import Rules
from games.table.state import S, Table


class GameSpec(Protocol[S]):
    name: str
    """Stored with every table, so it never changes."""
    rules: Rules[S]
    codec: Codec[S]
    camera: Camera[S, Any]
    personal: bool = False
    """Whether each player has a view of their own. A member plays one such game at a time."""
    has_path: bool = False
    """Whether it has a learning path, of which a lobby shows its players' progress."""

    def view(self, table: Table[S], now: int, seat: int | None = None) -> Table[Any]:
        """All that this seat may know, or with no seat all that anyone may."""
        return table.showing(table.game)

    def redraw_at(self, state: S, clock: int) -> int | None:
        """The next play time at which the view changes with no action."""
        return None

    def think(
        self, table: Table[S], seat: int, clock: int, luck: int
    ) -> Choice | Callable[[], Choice]:
        """The move of the computer in this seat, or a slow job that finds it in a worker."""
        return Choice()

    def winners(self, state: S) -> tuple[int, ...]:
        """The seats that have won a finished game. A game with its own `result` needs none."""
        return ()

    def result(self, story: Story[S]) -> Scoresheet | None:
        """What goes into the records."""
        return of_any_game(self.name, story[-1][1], self.winners(story[-1][1].game))

    def step_won(self, state: S) -> str | None:
        """The step of the learning path that a finished game completes."""
        return None

    def giving_up_counts(self, state: S) -> bool:
        """Whether a player who leaves or stops this game takes a loss."""
        return False

    def day(self, state: S) -> int | None:
        """Of a daily puzzle, which no replay may spoil."""
        return None

    def is_private(self, state: S) -> bool:
        """Whether only its players may see it, since watching would spoil another's one try."""
        return self.day(state) is not None

    def alike(self, state: S) -> S | None:
        """A new game with the same set-up, for those who find this one's table full."""
        return None

    def keepsakes(self, table: Table[S], seats: tuple[int, ...]) -> Sequence[Keepsake]:
        """What the player in these seats could put on the shelf just now."""
        return ()

    def titled_by(self, stored: Any) -> str | None:
        """If the host brought a file to this stored state, a field that stands beside its title."""
        return None

    def hush(self, state: S) -> Hush:
        """How quiet the players must be right now."""
        return Hush.NONE

    def slip(self, seat: int) -> Report | None:
        """What to tell the rules when this seat is seen to break the silence."""
        return None
