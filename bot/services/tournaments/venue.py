"""What a tournament needs from the place where it is played. A failure raises `Later`."""

from typing import Any, Protocol

from bot.core.session import Session
from games.tournament.state import Bout


class Later(Exception):
    """A step cannot be taken yet. It may carry the keys of the sentences that say why."""


class Venue(Protocol):
    @property
    def cut_off(self) -> bool:
        """Whether the players cannot be heard just now."""

    def show(self, *, if_up: bool = False) -> None:
        """Bring the tournament's own message up to date. With `if_up`, never post a new one."""

    def show_calls(self) -> None: ...

    async def make_room(self, bout: Bout, *, may_exist: bool) -> int:
        """Gives the channel of a match. `may_exist`: one may have been made, and never stored."""

    def room_made(self, channel_id: int) -> None: ...

    async def call(self, bout: Bout) -> int | None:
        """Call a match's players, and give the call's id. None if its channel has gone."""

    async def retract(self, bout: Bout, call_id: int) -> None: ...

    async def reach(self, players: list[int]) -> dict[int, int | None]:
        """For each, the channel in which they can be sent a view of their own."""

    def seated(self, session: Session[Any], reached: dict[int, int | None]) -> None: ...

    async def announce(self) -> None:
        """Tell everyone how it has ended."""
