"""That an erased member has tried a daily puzzle, so that erasing buys no second ranked try.

A token is three bytes of a digest. It answers for an account that turns up, but names none.
"""

import hashlib
from collections.abc import Iterable

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_TRIES = schema.tries.c
_ADD = schema.tries.insert()
_EXPIRE = schema.tries.delete().where(_TRIES.day < sa.bindparam("first"))


def _token(member: int, day: int) -> int:
    return int.from_bytes(hashlib.sha256(f"{member}:{day}".encode()).digest()[:3])


class TryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, tries: Iterable[tuple[int, int]]) -> None:
        """Each is (member, day). Callers take turns."""
        for member, day in tries:
            if not await self.any_of([member], day):
                await self._database.write((_ADD, {"day": day, "token": _token(member, day)}))

    async def any_of(self, members: Iterable[int], day: int) -> bool:
        tokens = [_token(member, day) for member in members]
        query = sa.select(_TRIES.day).where(_TRIES.day == day, _TRIES.token.in_(tokens))
        return bool(await self._database.read(query))

    async def expire(self, first_day: int) -> None:
        await self._database.write((_EXPIRE, {"first": first_day}))
