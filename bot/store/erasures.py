"""The erasures that are owed. One is stored before it begins, and goes only when it is done."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

EVERYTHING = 0
"""In place of a table or a tournament."""

_OWED = schema.erasures.c
_ADD = schema.erasures.insert()
_DONE = schema.erasures.delete().where(
    _OWED.member_id == sa.bindparam("member"), _OWED.subject == sa.bindparam("of")
)


@dataclass(frozen=True)
class Erasure:
    member_id: int
    subject: int
    salt: int
    """Of the aliases, so that work taken up after a crash goes on with the same ones."""


class ErasureStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def owed(self) -> list[Erasure]:
        rows = await self._database.read(schema.erasures.select().order_by(_OWED.subject))
        return [Erasure(**row._asdict()) for row in rows]

    async def add(self, erasure: Erasure) -> None:
        """Unless it is owed already."""
        same = _OWED.member_id == erasure.member_id, _OWED.subject == erasure.subject
        if not await self._database.read(sa.select(_OWED.subject).where(*same)):
            await self._database.write((_ADD, asdict(erasure)))

    async def done(self, erasure: Erasure) -> None:
        await self._database.write((_DONE, {"member": erasure.member_id, "of": erasure.subject}))

    async def leaving(
        self, members: Collection[int], table_id: int, event: int | None
    ) -> frozenset[int]:
        """Those of these members who are to be erased from this table."""
        subjects = [EVERYTHING, table_id, event or EVERYTHING]
        query = sa.select(_OWED.member_id).where(
            _OWED.member_id.in_(members), _OWED.subject.in_(subjects)
        )
        return frozenset(member for (member,) in await self._database.read(query))
