"""Stored records."""

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_TABLES, _RECORDS = schema.tables.c, schema.records.c
_UNRECORDED = _TABLES.ended & ~sa.exists().where(schema.recorded.c.table_id == _TABLES.id)


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unrecorded_states(self, game: str, *containing: str) -> list[str]:
        wanted = (_TABLES.state.contains(text) for text in containing)
        query = sa.select(_TABLES.state).where(_UNRECORDED, _TABLES.game == game, *wanted)
        return [state for (state,) in await self._database.read(query)]

    async def days_won(self, member_id: int) -> set[int]:
        query = sa.select(_RECORDS.day).where(
            _RECORDS.member_id == member_id, _RECORDS.day.is_not(None), _RECORDS.won
        )
        return {day for (day,) in await self._database.read(query)}
