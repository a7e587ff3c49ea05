"""Each server's shelf, and who has seen a ranked maze.

As with a daily puzzle's try, that is a short digest, which names nobody and outlasts an erasure.
"""

import asyncio
from dataclasses import asdict

import sqlalchemy as sa

from bot.store import schema
from bot.store.dailies import token_of
from bot.store.database import Database
from games.shelf import Shelved

_SHELF, _RUNS = schema.shelf.c, schema.runs.c
_ADD, _NOTE = schema.shelf.insert(), schema.runs.insert()
_DROP = schema.shelf.delete().where(_SHELF.id == sa.bindparam("which"))
_EXPIRE = schema.runs.delete().where(_RUNS.course < sa.bindparam("first"))


class ShelfStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.lock = asyncio.Lock()
        """Held from a look at the shelf until the write that depends on it."""
        self._noting = asyncio.Lock()

    async def get(self, guild_id: int, id_: int) -> Shelved | None:
        return next(iter(await self._find(_SHELF.guild_id == guild_id, _SHELF.id == id_)), None)

    async def page(self, guild_id: int, skip: int, most: int) -> list[Shelved]:
        """The newest first."""
        return await self._find(_SHELF.guild_id == guild_id, skip=skip, most=most)

    async def count(self, guild_id: int, member_id: int | None = None) -> int:
        query = sa.select(sa.func.count()).where(_SHELF.guild_id == guild_id)
        query = query if member_id is None else query.where(_SHELF.member_id == member_id)
        return int((await self._database.read(query))[0][0])

    async def add(self, item: Shelved) -> None:
        await self._database.write((_ADD, asdict(item)))

    async def remove(self, id_: int) -> None:
        await self._database.write((_DROP, {"which": id_}))

    async def has_seen(self, member_id: int, course: int) -> bool:
        same = _RUNS.course == course, _RUNS.token == token_of(member_id, course)
        return bool(await self._database.read(sa.select(_RUNS.course).where(*same)))

    async def show_to(self, member_id: int, course: int, guild_id: int) -> bool:
        """Note that they have seen it, and tell whether this is the first time."""
        async with self._noting:
            if first := not await self.has_seen(member_id, course):
                token = token_of(member_id, course)
                note = {"course": course, "token": token, "guild_id": guild_id}
                await self._database.write((_NOTE, note))
        return first

    async def expire(self, first_day: int) -> None:
        await self._database.write((_EXPIRE, {"first": first_day}))

    async def _find(
        self, *where: sa.ColumnElement[bool], skip: int = 0, most: int = 1
    ) -> list[Shelved]:
        query = schema.shelf.select().where(*where).order_by(_SHELF.kept_at.desc(), _SHELF.id)
        rows = await self._database.read(query.offset(skip).limit(most))
        return [Shelved(**row._asdict()) for row in rows]
