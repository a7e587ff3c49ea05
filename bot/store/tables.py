"""Stored tables: the newest state of each, its log, and who has won what."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database
from bot.store.history import log_pages

_INSERT = schema.tables.insert()
_SAVE = schema.tables.update().where(schema.tables.c.id == sa.bindparam("table"))
# Statement objects of their own, since writes are grouped by statement and these set other columns.
_PLACE = schema.tables.update().where(schema.tables.c.id == sa.bindparam("table"))
_MOVE = schema.tables.update().where(schema.tables.c.id == sa.bindparam("table"))
_SAVE_UNSEEN = schema.tables.update().where(schema.tables.c.id == sa.bindparam("table"))
_SHOWN = _SAVE.where(schema.tables.c.sequence == sa.bindparam("shown")).values(unshown=False)
_DIRECT = schema.direct_messages.insert()
_UNFINISHED = ~schema.tables.c.ended | schema.tables.c.unshown
_LOG = schema.log.insert()
_WIN = schema.wins.insert()
# On PostgreSQL, a second row holds the lease's stamp.
_THIS_PROCESS = schema.process.c.id == 1
_ALIVE = schema.process.update().where(_THIS_PROCESS)


@dataclass(frozen=True)
class TableRow:
    id: int
    game: str
    guild_id: int
    channel_id: int
    """Zero for a table that has no channel."""
    state: str
    message_id: int | None = None
    sequence: int = 0
    ended: bool = False
    unshown: bool = True
    """The message may be behind the state, so the next start repaints it."""


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def struggling(self) -> bool:
        return self._database.struggling

    async def create(self, row: TableRow, entry: str) -> None:
        await self._database.write(
            (_INSERT, asdict(row)), (_LOG, {"table_id": row.id, "sequence": 0, "entry": entry})
        )

    async def append(
        self,
        table_id: int,
        sequence: int,
        *,
        entry: str,
        state: str,
        ended: bool,
        wins: Iterable[tuple[int, str, str]],
        since: float,
        visible: bool = True,
    ) -> None:
        """Store an action, its result, and any wins as (member, game, step), all or none."""
        saved = {"sequence": sequence, "state": state, "ended": ended, "table": table_id}
        await self._database.write(
            (_SAVE, {**saved, "unshown": True}) if visible else (_SAVE_UNSEEN, saved),
            (_LOG, {"table_id": table_id, "sequence": sequence, "entry": entry}),
            *(
                (_WIN, {"member_id": member, "table_id": table_id, "game": game, "step": step})
                for member, game, step in wins
            ),
            since=since,
        )

    async def place(self, table_id: int, message_id: int) -> None:
        await self._database.write((_PLACE, {"table": table_id, "message_id": message_id}))

    async def move(self, table_id: int, channel_id: int) -> None:
        place = {"table": table_id, "channel_id": channel_id, "message_id": None}
        await self._database.write((_MOVE, place))

    async def place_direct(
        self, table_id: int, member_id: int, channel_id: int, message_id: int
    ) -> None:
        ids = {"member_id": member_id, "channel_id": channel_id, "message_id": message_id}
        await self._database.write((_DIRECT, {"table_id": table_id, **ids}))

    async def direct_messages(self) -> dict[int, list[tuple[int, int, int]]]:
        """For each unfinished table, its (member, channel, message) ids, newest last."""
        direct, found = schema.direct_messages.c, defaultdict(list)
        query = sa.select(direct.table_id, direct.member_id, direct.channel_id, direct.message_id)
        query = query.join(schema.tables, schema.tables.c.id == direct.table_id).where(_UNFINISHED)
        for table_id, member, channel, message in await self._database.read(
            query.order_by(direct.message_id)
        ):
            found[table_id].append((member, channel, message))
        return found

    async def mark_shown(self, table_id: int, sequence: int) -> None:
        await self._database.write((_SHOWN, {"table": table_id, "shown": sequence}))

    async def unfinished(self) -> list[TableRow]:
        """The open tables, and ended ones whose last picture may not have been sent."""
        return await self._rows(_UNFINISHED)

    async def get(self, table_id: int) -> TableRow | None:
        return next(iter(await self._rows(schema.tables.c.id == table_id)), None)

    async def log(self, table_id: int) -> list[str]:
        return [entry async for page in log_pages(self._database, table_id) for entry in page]

    async def alive_at(self) -> int:
        query = sa.select(schema.process.c.alive_at).where(_THIS_PROCESS)
        return int((await self._database.read(query))[0][0])

    async def mark_alive(self, at: int) -> None:
        await self._database.write((_ALIVE, {"alive_at": at}))

    async def _rows(self, condition: sa.ColumnElement[bool]) -> list[TableRow]:
        query = schema.tables.select().where(condition).order_by(schema.tables.c.id)
        return [TableRow(**row._asdict()) for row in await self._database.read(query)]
