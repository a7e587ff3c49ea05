"""All that a page is sent, and what a game gives for it. `static/types.js` has the same shapes.

Nothing here holds a member's id or a game's state: a game builds its part from its seat's view.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from msgspec import Struct

from bot.core.commands import Command
from bot.core.core import Core
from bot.core.opening import Opening
from bot.core.session import Session
from bot.web.play.gallery import Gallery
from bot.words import Words
from games.table.actions import Actor, Report, Verb
from games.table.apply import directs
from games.table.state import S, Table

Value = str | int
Line = list[str | int]
"""Text, and moments to count down to."""

_MARKDOWN = re.compile(r"\\(.)|\*\*|^(?:#+|-#) ")
_COUNTDOWN = re.compile(r"<t:(\d+):R>")


class Button(Struct, omit_defaults=True):
    verb: str
    label: str
    values: Sequence[Value] = ()
    icon: str = ""
    main: bool = False
    choices: Sequence["Button"] = ()
    """If it has any, it opens a list of them."""
    picked: bool = False


class Dialog(Struct, omit_defaults=True):
    lines: list[Line]
    buttons: Sequence[Button] = ()
    link: str = ""
    code: str = ""
    """The link's QR code, as a data address."""
    asks: str = ""
    """A line to type, and this is its default. The buttons send it after their values."""
    file: tuple[str, str] | None = None
    """The name and the text of a file to save."""


class Player(Struct, omit_defaults=True):
    seat: int
    name: str
    face: str
    holds: Sequence[str]
    """Sprites: their directions, or their side's emblem."""
    you: bool = False
    offline: bool = False
    awaited: bool = False


class Screen(Struct, kw_only=True):
    table: str = ""
    room: str = ""
    title: str
    status: list[Line]
    players: Sequence[Player] = ()
    buttons: Sequence[Button] = ()
    menu: Sequence[Button] = ()
    board: Struct | None = None
    told: Sequence[Line] = ()
    """The text view, if it was asked for."""


@dataclass(frozen=True)
class Look(Generic[S]):
    """One person at one table, at one moment."""

    session: Session[S]
    table: Table[S]
    now: int
    actor: Actor
    words: Words
    in_words: bool
    gallery: Gallery

    @property
    def seats(self) -> tuple[int, ...]:
        return self.table.seats_of(self.actor.id)

    @property
    def arranges(self) -> bool:
        return self.table.in_lobby and directs(self.table, self.actor)

    @property
    def may_play_on(self) -> bool:
        return bool(self.table.ending) and not self.actor.inviter and self.table.event is None

    def button(self, verb: str, label: str = "", icon: str = "", *, main: bool = False) -> Button:
        return Button(verb, self.words(f"button-{label or verb}"), icon=icon, main=main)


class TouchGame(Protocol[S]):
    """A game on the touch page."""

    def takes(self, state: S) -> bool:
        """Whether this table has seats to play from."""
        return True

    def screen(self, look: Look[S]) -> Screen:
        """The game's own part. The table's players and buttons are added to it."""

    def holds(self, state: S, seat: int) -> Sequence[str]:
        """The sprites beside this seat's name."""
        return ()

    def starts_clock(self, look: Look[S]) -> Report | None:
        """What to tell the rules once the page has drawn this screen (R13)."""
        return None

    def command(self, look: Look[S], verb: str, values: list[Value]) -> Verb | Command[Any]:
        """Raises ValueError for anything that the page would not send."""

    async def opening(self, core: Core, member: int) -> Opening[S] | None:
        """The table that a page can open with one tap, if any."""
        return None

    @property
    def icon(self) -> str | None:
        """Of the button for that."""
        return None


def lines_of(*texts: str | None) -> list[Line]:
    """The bot's own sentences, less Discord's markup. Names in them were escaped, so stay whole."""
    lines = (line for text in texts if text for line in text.splitlines())
    return [
        [
            int(part) * 1000 if index % 2 else _MARKDOWN.sub(lambda found: found[1] or "", part)
            for index, part in enumerate(_COUNTDOWN.split(line))
        ]
        for line in lines
    ]


def picker(verb: str, labels: dict[Any, str], picked: object) -> Button:
    """A button that is named for the present choice."""
    choices = [Button(verb, label, [key], picked=key == picked) for key, label in labels.items()]
    return Button(verb, labels[picked], choices=choices)
