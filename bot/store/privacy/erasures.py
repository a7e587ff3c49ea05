"""The erasures that are owed. One is stored before it begins, and goes only when it is done."""

import hashlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace

import msgspec
import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database, Write
from games.records.kinds import DUELS, TEAMS

EVERYTHING = 0
"""In place of a table or a tournament."""

_OWED = schema.erasures.c
_ADD = schema.erasures.insert()
_FORGOTTEN = schema.forgotten.insert()
_KEEP = schema.erasures.update().where(
    _OWED.member_id == sa.bindparam("member"), _OWED.subject == EVERYTHING
)
_DONE = schema.erasures.delete().where(
    _OWED.member_id == sa.bindparam("member"), _OWED.subject == sa.bindparam("of")
)


@dataclass(frozen=True)
class Erasure:
    member_id: int
    subject: int
    salt: int
    """Of the aliases, so that work taken up after a crash goes on with the same ones."""
    ratings: str | None = field(default=None, compare=False)
    """The member's last ones, as JSON, for their rivals in matches that are yet to be counted."""


def token_of(member_id: int) -> int:
    """It answers for an id that turns up in a backup, but holds none."""
    return int.from_bytes(hashlib.sha256(f"forgotten:{member_id}".encode()).digest()[:7])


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
            writes: list[Write] = [(_ADD, asdict(erasure))]
            if erasure.subject == EVERYTHING:
                note = {"token": token_of(erasure.member_id), "erasure": erasure.salt}
                writes.append((_FORGOTTEN, note))
            await self._database.write(*writes)

    async def keep_ratings(self, erasure: Erasure) -> Erasure:
        """Before the member's standings go. Once they are kept, a second call changes nothing."""
        if erasure.ratings is not None:
            return erasure
        of = schema.standings.c
        query = sa.select(of.guild_id, of.kind, of.rating).where(
            of.member_id == erasure.member_id, of.kind.in_((DUELS, TEAMS))
        )
        ratings = msgspec.json.encode(list(map(tuple, await self._database.read(query)))).decode()
        await self._database.write((_KEEP, {"member": erasure.member_id, "ratings": ratings}))
        return replace(erasure, ratings=ratings)

    async def done(self, erasure: Erasure) -> None:
        await self._database.write((_DONE, {"member": erasure.member_id, "of": erasure.subject}))

    async def leaving(
        self, members: Collection[int], guild_id: int, table_id: int, event: int | None
    ) -> dict[int, dict[str, int]]:
        """Those of these members who are to be erased from this table, with their kept ratings."""
        subjects = [EVERYTHING, table_id, event or EVERYTHING]
        query = sa.select(_OWED.member_id, _OWED.ratings).where(
            _OWED.member_id.in_(members), _OWED.subject.in_(subjects)
        )
        found: dict[int, dict[str, int]] = {}
        for member, text in await self._database.read(query):
            ratings = msgspec.json.decode(text or "[]")
            here = {pool: rating for guild, pool, rating in ratings if guild == guild_id}
            found[member] = found.get(member, {}) | here
        return found
