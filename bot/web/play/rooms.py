"""Rooms: what a page can show in place of a table, such as the map or the shelf."""

from dataclasses import dataclass
from typing import Any, Protocol

from bot.core.commands import Caller
from bot.core.core import Core
from bot.core.opening import Opening
from bot.core.session import Session
from bot.store.touch_keys import Key
from bot.web.play.gallery import Gallery
from bot.web.play.screen import Dialog, Screen, Value
from bot.words import Words

Answer = Screen | Dialog | Opening[Any] | None
"""None goes back to the table."""


@dataclass(frozen=True)
class Stay:
    core: Core
    key: Key
    caller: Caller
    words: Words
    gallery: Gallery
    session: Session[Any] | None
    """The table that lies behind the room."""


class Room(Protocol):
    icon: str

    async def answer(self, stay: Stay, values: list[Value]) -> Answer:
        """With no values, its first screen. Raises ValueError for what the page would not send."""
