"""Stored records and standings. They hold all that is shown, and need no table or log to stay.

A table is marked as counted in the transaction that stores its records, so each is counted once.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database, Write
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
RECORD = [_RECORDS[field.name] for field in fields(Record)]
STANDING = [_STANDINGS[field.name] for field in fields(Standing)]

_COUNT = schema.recorded.insert()
_ADD_RECORD = schema.records.insert()
_ADD_STANDING = schema.standings.insert()
_SET_STANDING = schema.standings.update().where(
    _STANDINGS.guild_id == sa.bindparam("guild"),
    _STANDINGS.kind == sa.bindparam("of"),
    _STANDINGS.member_id == sa.bindparam("member"),
)
# A game can be counted after an amendment that covers it, as a tournament's is.
_AMEND_AGAIN = (
    schema.amendments.update()
    .where(schema.amendments.c.guild_id == sa.bindparam("guild"))
    .where(schema.amendments.c.at >= sa.bindparam("ended"))
    .values(applied=False)
)
_RENAME = schema.records.update().where(
    _RECORDS.table_id == sa.bindparam("table"), _RECORDS.member_id == sa.bindparam("member")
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
        at: int,
    ) -> None:
        """All or none. `stored` names the standings that are in the database already."""
        writes: list[Write] = [(_COUNT, {"table_id": table_id}) for table_id in tables]
        for row, record in records:
            place = {"table_id": row.id, "guild_id": row.guild_id, "counted_at": at}
            writes.append((_ADD_RECORD, record_row(record) | place))
            writes.append((_AMEND_AGAIN, {"guild": row.guild_id, "ended": record.ended_at}))
        await self._database.write(*writes, *standing_writes(standings, stored))

    async def standings(
        self, guild_id: int, kinds: Collection[str], members: Collection[int]
    ) -> dict[tuple[str, int], Standing]:
        query = sa.select(_STANDINGS.kind, _STANDINGS.member_id, *STANDING).where(
            _STANDINGS.guild_id == guild_id,
            _STANDINGS.kind.in_(kinds),
            _STANDINGS.member_id.in_(members),
        )
        rows = await self._database.read(query)
        return {(kind, member): Standing(*values) for kind, member, *values in rows}

    async def days_won(self, member_id: int, guild_id: int | None = None) -> set[int]:
        query = sa.select(_RECORDS.day, _RECORDS.guild_id).where(
            _RECORDS.member_id == member_id,
            _RECORDS.day >= 0,
            _RECORDS.won,
            _RECORDS.marks != Mark.VOID.value,
        )
        return {day for day, guild in await self._database.read(query) if guild_id in (None, guild)}

    async def history(
        self, guild_id: int, member_id: int, skip: int, most: int
    ) -> dict[int, Record]:
        """By table, newest first."""
        query = _latest_first(guild_id, member_id, _RECORDS.table_id, *RECORD)
        rows = await self._database.read(query.offset(skip).limit(most))
        return {table_id: record_of(values) for table_id, *values in rows}

    async def table_of(self, guild_id: int, member_id: int, kind: str, tenths: int) -> int | None:
        """Where the member made this time."""
        query = _latest_first(guild_id, member_id, _RECORDS.table_id)
        same = _RECORDS.kind == kind, _RECORDS.tenths == tenths, _RECORDS.marks == ""
        return next(iter(await self._column(query.where(*same))), None)

    async def games(self, guild_id: int, member_id: int) -> int:
        """How long their history is, voided games included."""
        own = _RECORDS.guild_id == guild_id, _RECORDS.member_id == member_id
        return int((await self._column(sa.select(sa.func.count()).where(*own)))[0])

    async def rename(self, guild_id: int, member_id: int, name: str) -> None:
        latest = _latest_first(guild_id, member_id, _RECORDS.table_id, _RECORDS.name).limit(1)
        for table_id, old in await self._database.read(latest):
            if old != _storable(name):
                values = {"table": table_id, "member": member_id, "name": _storable(name)}
                await self._database.write((_RENAME, values))

    async def names(self, guild_id: int, members: Collection[int]) -> dict[int, str]:
        """A member's latest record here holds the name that they go by."""
        if not members:
            return {}
        latest = (
            _latest_first(guild_id, member, _RECORDS.name).limit(1).scalar_subquery()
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
        self, guild_id: int, kinds: Collection[str], measure: Measure
    ) -> Sequence[tuple[int, int | None]]:
        query = sa.select(_STANDINGS.member_id, _STANDINGS[measure.value])
        return await self._database.read(query.where(*_members_of(guild_id, kinds)))

    async def players(self, guild_id: int, kinds: Collection[str]) -> int:
        query = sa.select(sa.func.count(_STANDINGS.member_id.distinct()))
        return int((await self._column(query.where(*_members_of(guild_id, kinds))))[0])

    async def _column(self, query: sa.Executable) -> list[Any]:
        return [value for (value,) in await self._database.read(query)]


def standing_writes(
    standings: Mapping[StandingKey, Standing], stored: Collection[StandingKey]
) -> list[Write]:
    return [
        (_SET_STANDING, {"guild": guild, "of": kind, "member": member, **asdict(new)})
        if (guild, kind, member) in stored
        else (_ADD_STANDING, {"guild_id": guild, "kind": kind, "member_id": member, **asdict(new)})
        for (guild, kind, member), new in standings.items()
    ]


def _members_of(guild_id: int, kinds: Collection[str]) -> tuple[sa.ColumnElement[bool], ...]:
    return (
        _STANDINGS.guild_id == guild_id,
        _STANDINGS.kind.in_(kinds),
        _STANDINGS.member_id != SERVER,
    )


def record_row(record: Record) -> dict[str, Any]:
    return asdict(record) | {"name": _storable(record.name), "marks": " ".join(record.marks)}


def record_of(values: Sequence[Any]) -> Record:
    row = dict(zip((column.name for column in RECORD), values, strict=True))
    row["marks"] = tuple(map(Mark, row["marks"].split()))
    return Record(**row)


def _storable(name: str) -> str:
    """PostgreSQL refuses a NUL, and one refused record would hold up all the later ones."""
    return name.replace("\0", "")


def _latest_first(guild_id: int, member_id: int, *columns: sa.Column[Any]) -> sa.Select[Any]:
    own = _RECORDS.guild_id == guild_id, _RECORDS.member_id == member_id
    return sa.select(*columns).where(*own).order_by(*_NEWEST_FIRST)
