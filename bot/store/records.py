"""Stored records and standings. They hold all that is shown, and need no table or log to stay.

A table is marked as counted in the transaction that stores its records, so each is counted once.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database
from bot.store.tables import TableRow
from games.records.marks import Mark
from games.records.standings import SERVER, Measure, Record, Standing

StandingKey = tuple[int, str, int]
"""Server, kind and member."""

_TABLES, _RECORDS, _STANDINGS = schema.tables.c, schema.records.c, schema.standings.c
# Written so that only the two primary keys are searched, and no state is read that is not wanted.
_UNCOUNTED = sa.select(_TABLES.id).except_(sa.select(schema.recorded.c.table_id))
_UNRECORDED = _TABLES.id.in_(_UNCOUNTED) & _TABLES.ended.is_not(False)
# Left to itself, PostgreSQL may put a tie on both of two pages, or on neither.
_NEWEST_FIRST = _RECORDS.ended_at.desc(), _RECORDS.table_id.desc()
_RECORD = [_RECORDS[field.name] for field in fields(Record)]
_STANDING = [_STANDINGS[field.name] for field in fields(Standing)]

_COUNT = schema.recorded.insert()
_ADD_RECORD = schema.records.insert()
_ADD_STANDING = schema.standings.insert()
_SET_STANDING = schema.standings.update().where(
    _STANDINGS.guild_id == sa.bindparam("guild"),
    _STANDINGS.kind == sa.bindparam("of"),
    _STANDINGS.member_id == sa.bindparam("member"),
)


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unrecorded(self) -> list[int]:
        """The ended tables that are yet to be counted."""
        return await self._column(sa.select(_TABLES.id).where(_UNRECORDED))

    async def unrecorded_among(self, ids: Collection[int]) -> list[TableRow]:
        counted = sa.exists().where(schema.recorded.c.table_id == _TABLES.id)
        query = schema.tables.select().where(_TABLES.id.in_(ids), ~counted)
        return [TableRow(**row._asdict()) for row in await self._database.read(query)]

    async def unrecorded_states(self, game: str, *containing: str) -> list[str]:
        wanted = (_TABLES.state.contains(text, autoescape=True) for text in containing)
        query = sa.select(_TABLES.state).where(_UNRECORDED, _TABLES.game == game, *wanted)
        return await self._column(query)

    async def count(
        self,
        tables: Iterable[int],
        records: Iterable[tuple[TableRow, Record]],
        standings: Mapping[StandingKey, Standing],
        stored: Collection[StandingKey],
    ) -> None:
        """All or none. `stored` names the standings that are in the database already."""
        await self._database.write(
            *((_COUNT, {"table_id": table_id}) for table_id in tables),
            *(
                (_ADD_RECORD, _record_row(record) | {"table_id": row.id, "guild_id": row.guild_id})
                for row, record in records
            ),
            *(
                (_SET_STANDING, {"guild": guild, "of": kind, "member": member, **asdict(new)})
                if (guild, kind, member) in stored
                else (
                    _ADD_STANDING,
                    {"guild_id": guild, "kind": kind, "member_id": member, **asdict(new)},
                )
                for (guild, kind, member), new in standings.items()
            ),
        )

    async def standings(
        self, guild_id: int, kinds: Collection[str], members: Collection[int]
    ) -> dict[tuple[str, int], Standing]:
        query = sa.select(_STANDINGS.kind, _STANDINGS.member_id, *_STANDING).where(
            _STANDINGS.guild_id == guild_id,
            _STANDINGS.kind.in_(kinds),
            _STANDINGS.member_id.in_(members),
        )
        rows = await self._database.read(query)
        return {(kind, member): Standing(*values) for kind, member, *values in rows}

    async def tried(self, members: Collection[int], day: int) -> set[tuple[int, int]]:
        """As (member, day), who has played that day's puzzle, in any server."""
        query = sa.select(_RECORDS.member_id).where(
            _RECORDS.member_id.in_(members), _RECORDS.day == day
        )
        return {(member, day) for member in await self._column(query)}

    async def days_won(self, member_id: int, guild_id: int | None = None) -> set[int]:
        query = sa.select(_RECORDS.day, _RECORDS.guild_id).where(
            _RECORDS.member_id == member_id, _RECORDS.day >= 0, _RECORDS.won
        )
        return {day for day, guild in await self._database.read(query) if guild_id in (None, guild)}

    async def history(self, guild_id: int, member_id: int, skip: int, most: int) -> list[Record]:
        """Newest first."""
        query = sa.select(*_RECORD).where(
            _RECORDS.guild_id == guild_id, _RECORDS.member_id == member_id
        )
        query = query.order_by(*_NEWEST_FIRST).offset(skip).limit(most)
        return [_record(row._asdict()) for row in await self._database.read(query)]

    async def names(self, guild_id: int, members: Collection[int]) -> dict[int, str]:
        """As of each member's latest game here."""
        if not members:
            return {}
        latest = (
            sa.select(_RECORDS.name)
            .where(_RECORDS.guild_id == guild_id, _RECORDS.member_id == member)
            .order_by(*_NEWEST_FIRST)
            .limit(1)
            .scalar_subquery()
            for member in members
        )
        (row,) = await self._database.read(sa.select(*latest))
        return {member: name for member, name in zip(members, row, strict=True) if name is not None}

    async def kinds(self, guild_id: int, member_id: int, *, timed: bool = False) -> list[str]:
        """What the member, or the server, has a standing in, the latest played first."""
        query = sa.select(-_STANDINGS.played_at, _STANDINGS.kind).where(
            _STANDINGS.member_id == member_id, _STANDINGS.guild_id == guild_id
        )
        if timed:
            query = query.where(_STANDINGS.tenths.is_not(None))
        # Sorted here, since a PostgreSQL server orders text by its own language.
        return [kind for _, kind in sorted(map(tuple, await self._database.read(query)))]

    async def scores(
        self, guild_id: int, kind: str, measure: Measure
    ) -> Sequence[tuple[int, int | None]]:
        query = sa.select(_STANDINGS.member_id, _STANDINGS[measure.value])
        return await self._database.read(query.where(*_members_of(guild_id, [kind])))

    async def rank(self, guild_id: int, kind: str, measure: Measure, score: int) -> int:
        """Where this score stands: one more than the number of better ones."""
        column = _STANDINGS[measure.value]
        better = column < score if measure.least_is_best else column > score
        query = sa.select(sa.func.count()).where(*_members_of(guild_id, [kind]), better)
        return 1 + int((await self._column(query))[0])

    async def players(self, guild_id: int, kinds: Collection[str]) -> int:
        query = sa.select(sa.func.count(_STANDINGS.member_id.distinct()))
        return int((await self._column(query.where(*_members_of(guild_id, kinds))))[0])

    async def _column(self, query: sa.Executable) -> list[Any]:
        return [value for (value,) in await self._database.read(query)]


def _members_of(guild_id: int, kinds: Collection[str]) -> tuple[sa.ColumnElement[bool], ...]:
    return (
        _STANDINGS.guild_id == guild_id,
        _STANDINGS.kind.in_(kinds),
        _STANDINGS.member_id != SERVER,
    )


def _record_row(record: Record) -> dict[str, Any]:
    # PostgreSQL refuses a NUL, and one refused record would hold up all the later ones.
    return asdict(record) | {"name": record.name.replace("\0", ""), "marks": " ".join(record.marks)}


def _record(row: dict[str, Any]) -> Record:
    row["marks"] = tuple(map(Mark, row["marks"].split()))
    return Record(**row)
