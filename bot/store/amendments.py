"""Voided games and reset leaderboards.

An amendment is stored first. The server's standings are then made again from its records, which
can be cut short and done again, and only after that is it marked as applied.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Sequence

import sqlalchemy as sa

from bot.store import schema
from bot.store.batches import ROWS, Rest
from bot.store.database import Database, Write
from bot.store.records import RECORD, STANDING, record_of, record_row, standing_writes
from games.records.ledger import Standings
from games.records.recount import Recount
from games.records.standings import Record, Standing

_AMENDMENTS, _RECORDS, _STANDINGS = schema.amendments.c, schema.records.c, schema.standings.c
_ADD = schema.amendments.insert()
_APPLIED = (
    schema.amendments.update()
    .where(_AMENDMENTS.guild_id == sa.bindparam("guild"))
    .values(applied=True)
)
_SET_RECORD = schema.records.update().where(
    _RECORDS.table_id == sa.bindparam("table"), _RECORDS.member_id == sa.bindparam("member")
)
_DROP_STANDING = schema.standings.delete().where(
    _STANDINGS.guild_id == sa.bindparam("guild"),
    _STANDINGS.kind == sa.bindparam("of"),
    _STANDINGS.member_id == sa.bindparam("member"),
)


class AmendmentStore:
    """Callers take turns, with each other and with whatever writes records."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def void(self, guild_id: int, table_id: int, at: int) -> None:
        same = _AMENDMENTS.guild_id == guild_id, _AMENDMENTS.table_id == table_id
        if not await self._database.read(sa.select(_AMENDMENTS.at).where(*same)):
            await self._database.write(_amendment(guild_id, table_id, "", at))

    async def reset(self, guild_id: int, kinds: Sequence[str], at: int) -> None:
        await self._database.write(*(_amendment(guild_id, 0, kind, at) for kind in kinds))

    async def apply(self, rest: Rest) -> None:
        waiting = sa.select(_AMENDMENTS.guild_id).where(~_AMENDMENTS.applied).distinct()
        for (guild_id,) in await self._database.read(waiting):
            writes = await self._recount(guild_id, rest)
            for start in range(0, len(writes), ROWS):
                await self._database.write(*writes[start : start + ROWS])
            await self._database.write((_APPLIED, {"guild": guild_id}))

    async def standings(self, guild_id: int, within: range, rest: Rest) -> Standings:
        """As if only the games that ended in this time had been played."""
        recount = await self._begin(guild_id)
        ended = _RECORDS.ended_at.between(within.start, within.stop - 1)
        async for table_id, records in self._games(guild_id, rest, ended):
            recount.add(table_id, records)
        return recount.standings

    async def _begin(self, guild_id: int) -> Recount:
        query = schema.amendments.select().where(_AMENDMENTS.guild_id == guild_id)
        rows = await self._database.read(query.order_by(_AMENDMENTS.at))
        voided = {row.table_id for row in rows if not row.kind}
        return Recount(voided, {row.kind: row.at for row in rows if row.kind})

    async def _recount(self, guild_id: int, rest: Rest) -> list[Write]:
        recount = await self._begin(guild_id)
        writes: list[Write] = []
        async for table_id, records in self._games(guild_id, rest):
            for old, new in zip(records, recount.add(table_id, records), strict=True):
                if new != old:
                    changes = {"marks": record_row(new)["marks"], "points": new.points}
                    where = {"table": table_id, "member": new.member_id}
                    writes.append((_SET_RECORD, where | changes))
        columns = sa.select(_STANDINGS.kind, _STANDINGS.member_id, *STANDING)
        found = await self._database.read(columns.where(_STANDINGS.guild_id == guild_id))
        stored = {(guild_id, kind, member): Standing(*values) for kind, member, *values in found}
        made = {(guild_id, *key): standing for key, standing in recount.standings.items()}
        changed = {key: standing for key, standing in made.items() if stored.get(key) != standing}
        gone = (dict(zip(("guild", "of", "member"), k, strict=True)) for k in stored.keys() - made)
        return [*writes, *standing_writes(changed, stored), *((_DROP_STANDING, k) for k in gone)]

    async def _games(
        self, guild_id: int, rest: Rest, *where: sa.ColumnElement[bool]
    ) -> AsyncIterator[tuple[int, list[Record]]]:
        """In the order that they were counted, which ratings and streaks depend on."""
        order = sa.func.coalesce(_RECORDS.counted_at, 0), _RECORDS.ended_at, _RECORDS.table_id
        query = sa.select(*order).where(_RECORDS.guild_id == guild_id, *where).distinct()
        tables = [table_id for *_, table_id in sorted(map(tuple, await self._database.read(query)))]
        for start in range(0, len(tables), ROWS):
            page, games = tables[start : start + ROWS], defaultdict[int, list[Record]](list)
            records = sa.select(_RECORDS.table_id, *RECORD).where(_RECORDS.table_id.in_(page))
            for table_id, *values in await self._database.read(records):
                games[table_id].append(record_of(values))
            for table_id in page:
                if games[table_id]:
                    yield table_id, games[table_id]
            if len(page) == ROWS:
                await rest()


def _amendment(guild_id: int, table_id: int, kind: str, at: int) -> Write:
    return _ADD, {
        "guild_id": guild_id,
        "table_id": table_id,
        "kind": kind,
        "at": at,
        "applied": False,
    }
