"""One open page: whose it is, which table it shows, and what it has yet to be told."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from bot.core.session import Session
from bot.messages.door import Standing
from bot.store.touch_keys import Key
from bot.web.play.screen import Dialog, Line, Screen
from bot.words import Words
from games.names import distinct
from games.table.actions import Actor, Report
from games.table.guests import ANIMALS


@dataclass(eq=False)
class Visit:
    key: Key
    words: Words
    standing: Standing
    turn: asyncio.Lock
    """Held for each of this person's commands, which can outlast the socket that brought them."""
    serial: int
    in_words: bool = False
    session: Session[Any] | None = None
    room: Screen | None = None
    """It is shown in place of the table."""
    done: int = 0
    """The number of its last command that was applied or refused."""
    refusal: list[Line] | None = None
    dialog: Dialog | None = None
    ending: str | None = None
    """Why it is closed. The page has a sentence for each reason."""
    undrawn: Report | None = None
    """A maze has been sent, and its clock waits for the page to draw it."""
    asked_at: int = 0
    """When Discord was last asked about the member."""
    news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def person(self) -> int:
        return self.key.person or 0

    @property
    def playing(self) -> bool:
        table = self.session and self.session.table
        return bool(table and table.ticking and table.seats_of(self.person))

    def actor(self, number: int = 0) -> Actor:
        """A page never has a moderator's powers."""
        key, standing, language = self.key, self.standing, self.words.language
        company = self.session.table.members if self.session else ()
        if key.animal:
            name = f"{ANIMALS[key.animal]} {self.words(f'guest-{key.animal}')}"
            return Actor(self.person, name, language=language, inviter=key.member_id, number=number)
        name = distinct(self.person, standing.name, standing.username, company)
        return Actor(self.person, name, False, standing.administrator, language, number=number)

    def end(self, why: str) -> None:
        self.ending = self.ending or why
        self.news.set()
