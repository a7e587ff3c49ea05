"""Deleting old tables, and all of a server. Any step can be cut short and done again."""

from collections.abc import Callable, Collection, Sequence

import sqlalchemy as sa

from bot.store import schema
from bot.store.batches import ROWS, Rest, purge
from bot.store.database import Database, Write
from bot.store.ids import first_id_at
from bot.store.privacy.traces import blank_reasons
from bot.store.tables import TableRow

_TABLES_AT_ONCE = 50
_ENTRIES_AT_ONCE = 1_000

_TABLES, _LOG, _RECORDS = schema.tables.c, schema.log.c, schema.records.c
_MEMBERSHIPS = schema.memberships.c
_COUNTED = sa.exists().where(schema.recorded.c.table_id == _TABLES.id)
_CUT_LOG = schema.log.delete().where(
    _LOG.table_id == sa.bindparam("table"), _LOG.sequence >= sa.bindparam("first")
)
_DROP_TABLE = [
    column.table.delete().where(column == sa.bindparam("table"))
    for column in (_TABLES.id, schema.recorded.c.table_id, schema.direct_messages.c.table_id)
]
_JOIN = schema.memberships.insert()
_TAKE_OVER = schema.memberships.update().where(_MEMBERSHIPS.guild_id == sa.bindparam("guild"))


def _opened_before(at: int) -> sa.ColumnElement[bool]:
    return _TABLES.id < first_id_at(at)


class DeletingStore:
    def __init__(self, database: Database, rest: Rest) -> None:
        self._database = database
        self._rest = rest

    async def count_older(self, than: int) -> int:
        query = sa.select(sa.func.count(_TABLES.id)).where(_opened_before(than), _COUNTED)
        return int((await self._database.read(query))[0][0])

    async def prune(self, before: int, ended_at: Callable[[TableRow], int]) -> int:
        """Delete the counted tables that ended before this time, and say how many."""
        old = _opened_before(before) & _COUNTED
        return await self._drop_tables(old, lambda row: ended_at(row) < before)

    async def servers(self) -> set[int]:
        """Those that anything but an owed unmute is stored of."""
        holders = (schema.tables, schema.standings, schema.tournaments, schema.servers)
        query = sa.union(
            *(sa.select(table.c.guild_id) for table in (*holders, schema.overlays, schema.shelf))
        )
        return {guild for (guild,) in await self._database.read(query)}

    async def applications(self) -> dict[int, int]:
        """By server, the one that was last seen in it."""
        return dict(map(tuple, await self._database.read(schema.memberships.select())))

    async def claim(self, guilds: Collection[int], application: int) -> None:
        known = await self.applications()
        writes: list[Write] = [
            (_TAKE_OVER, {"guild": guild, "application_id": application})
            if guild in known
            else (_JOIN, {"guild_id": guild, "application_id": application})
            for guild in guilds
            if known.get(guild) != application
        ]
        for start in range(0, len(writes), ROWS):
            await self._database.write(*writes[start : start + ROWS])

    async def drop_tables(self, guild: int, wanted: Callable[[TableRow], bool]) -> int:
        return await self._drop_tables(_TABLES.guild_id == guild, wanted)

    async def drop_the_rest(self, guild: int) -> int:
        """All but the unmutes that are owed there, whose number it gives."""
        member = schema.wins.c.member_id
        here = sa.select(_RECORDS.member_id).where(_RECORDS.guild_id == guild)
        elsewhere = sa.exists().where(_RECORDS.member_id == member, _RECORDS.guild_id != guild)
        # A member's learning path spans servers, so it goes with the last of them.
        await self._purge(schema.wins, member.in_(here) & ~elsewhere)
        owed = await blank_reasons(self._database, schema.mutes.c.guild_id == guild)
        # The last of these is what brings the next sweep back here after a crash.
        counts = (schema.amendments, schema.records, schema.standings)
        for table in (*counts, schema.shelf, schema.runs, schema.tournaments, schema.memberships):
            await self._purge(table, table.c.guild_id == guild)
        return owed

    async def _purge(self, table: sa.Table, where: sa.ColumnElement[bool]) -> None:
        await purge(self._database, self._rest, table, where)

    async def _drop_tables(
        self, where: sa.ColumnElement[bool], wanted: Callable[[TableRow], bool]
    ) -> int:
        query = schema.tables.select().where(where).order_by(_TABLES.id).limit(_TABLES_AT_ONCE)
        after, count = -1, 0
        while page := await self._database.read(query.where(_TABLES.id > after)):
            after = page[-1].id
            rows = [row for each in page if wanted(row := TableRow(**each._asdict()))]
            await self._drop(rows)
            count += len(rows)
            if len(page) == _TABLES_AT_ONCE:
                await self._rest()
        return count

    async def _drop(self, rows: Sequence[TableRow]) -> None:
        """A long log goes from its end, and the table with the last of it: none is left behind."""
        writes: list[Write] = []
        entries = 0
        for row in rows:
            for first in reversed(range(0, row.sequence + 1, _ENTRIES_AT_ONCE)):
                if entries >= _ENTRIES_AT_ONCE:
                    await self._database.write(*writes)
                    await self._rest()
                    writes, entries = [], 0
                writes.append((_CUT_LOG, {"table": row.id, "first": first}))
                entries += min(row.sequence + 1 - first, _ENTRIES_AT_ONCE)
            writes += [(drop, {"table": row.id}) for drop in _DROP_TABLE]
        if writes:
            await self._database.write(*writes)
