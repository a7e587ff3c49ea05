"""The latest daily puzzles: their secret seeds, and who has begun them.

A try is three bytes of a digest. It answers for an account that turns up, but names none, so it can
outlast an erasure, which would otherwise buy a second ranked try.
"""

import asyncio
import hashlib
import secrets

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_TRIES = schema.tries.c
_ADD = schema.tries.insert()
_DRAW = schema.puzzles.insert()
_EXPIRE = [
    t.delete().where(t.c.day < sa.bindparam("first")) for t in (schema.tries, schema.puzzles)
]


def token_of(member: int, day: int) -> int:
    return int.from_bytes(hashlib.sha256(f"{member}:{day}".encode()).digest()[:3])


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.starting = asyncio.Lock()
        """Held while a puzzle starts, or two tables could each give one member a first try."""
        self._writing = asyncio.Lock()

    async def seed(self, day: int) -> int:
        """It is drawn when first asked for, so nobody can know it beforehand."""
        query = sa.select(schema.puzzles.c.seed).where(schema.puzzles.c.day == day)
        async with self._writing:
            if not await self._database.read(query):
                await self._database.write((_DRAW, {"day": day, "seed": secrets.randbits(62)}))
        return int((await self._database.read(query))[0][0])

    async def note_try(self, member: int, day: int) -> None:
        async with self._writing:
            if not await self._is_noted(member, day):
                await self._database.write((_ADD, {"day": day, "token": token_of(member, day)}))

    async def has_tried(self, member: int, day: int) -> bool:
        """In any server."""
        records = schema.records.c
        query = sa.select(records.day).where(records.member_id == member, records.day == day)
        return await self._is_noted(member, day) or bool(await self._database.read(query))

    async def expire(self, first_day: int) -> None:
        await self._database.write(*((delete, {"first": first_day}) for delete in _EXPIRE))

    async def _is_noted(self, member: int, day: int) -> bool:
        query = sa.select(_TRIES.day).where(
            _TRIES.day == day, _TRIES.token == token_of(member, day)
        )
        return bool(await self._database.read(query))
