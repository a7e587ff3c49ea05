"""Time that has surely passed. Deletions go by it, so this machine's date plays no part in them.

Its `now` is never ahead of the real time: it moves with the time that the bot has run, and leaps
forward to Discord's stamps. A wait that began before a leap may have begun at any point of that
leap, so it is *unsettled* until the next stamp, and moves along with it.
"""

import time

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_NOW = 0
"""The subject under which `now` itself is stored."""

_DATES = schema.dates.c
_ADD = schema.dates.insert()
_THIS = _DATES.subject == sa.bindparam("of")
_SET = schema.dates.update().where(_THIS)
_DELETE = schema.dates.delete().where(_THIS)


def _running() -> int:
    return int(time.monotonic() * 1000)


class Calendar:
    def __init__(self, database: Database) -> None:
        self.now = 0
        """As of the last `advance`."""
        self.wants_the_date = True
        """No stamp has been taken in since the start, or since a wait began."""
        self._database = database
        self._began: dict[int, int] = {}
        self._advanced_at = _running()
        self._heard: int | None = None
        """The latest stamp since the last `advance`, less the running time."""

    @property
    def subjects(self) -> set[int]:
        return set(self._began)

    def hear(self, stamp: int) -> None:
        self._heard = stamp - _running()

    async def advance(self) -> None:
        rows = {row.subject: row for row in await self._database.read(schema.dates.select())}
        stored, at, heard = rows.pop(_NOW, None), _running(), self._heard
        now = (stored.at if stored else 0) + at - self._advanced_at
        leap = 0 if heard is None else max(0, heard + at - now)
        settling = [] if heard is None else [row for row in rows.values() if not row.settled]
        moved = {row.subject: row.at + leap for row in settling} | {_NOW: now + leap}
        if stored is None:
            await self._database.write((_ADD, {"subject": _NOW, "at": 0, "settled": True}))
        await self._database.write(
            *((_SET, {"of": subject, "at": to, "settled": True}) for subject, to in moved.items())
        )
        self.now, self._advanced_at, self._heard = moved.pop(_NOW), at, None
        self.wants_the_date &= heard is None
        self._began = {subject: row.at for subject, row in rows.items()} | moved

    async def waited(self, subject: int) -> int:
        """For how many milliseconds at least. The first asking begins the wait."""
        if subject not in self._began:
            await self._database.write(
                (_ADD, {"subject": subject, "at": self.now, "settled": False})
            )
            self._began[subject], self.wants_the_date = self.now, True
        return self.now - self._began[subject]

    async def cancel(self, subject: int) -> None:
        await self._database.write((_DELETE, {"of": subject}))
        self._began.pop(subject, None)
