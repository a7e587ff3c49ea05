"""The steps that members have won. What was last read is kept, since a frame cannot wait for it."""

import contextlib
from collections import defaultdict

import sqlalchemy as sa
from cachetools import LRUCache
from sqlalchemy.exc import SQLAlchemyError

from bot.store import schema
from bot.store.database import Database
from bot.store.engines.faults import NotStored

_WINS, _RECORDS = schema.wins.c, schema.records.c
_SAME_GAME = (_RECORDS.table_id == _WINS.table_id) & (_RECORDS.member_id == _WINS.member_id)
_BEST = (
    sa.select(_WINS.game, _WINS.step, sa.func.max(_RECORDS.stars))
    .select_from(schema.wins.outerjoin(schema.records, _SAME_GAME))
    .group_by(_WINS.game, _WINS.step)
)


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = LRUCache[int, dict[str, dict[str, int]]](5_000)

    async def read(self, member_id: int, game: str) -> dict[str, int]:
        """By step, the best stars. A game with none, or that is yet to be counted, has zero."""
        await self._load(member_id)
        return self.last_read(member_id, game)

    def last_read(self, member_id: int, game: str) -> dict[str, int]:
        return self._read.get(member_id, {}).get(game, {})

    async def refresh(self, *members: int) -> None:
        """For a lobby, which can do without."""
        with contextlib.suppress(NotStored, SQLAlchemyError):
            for member_id in members:
                await self._load(member_id)

    def forget(self, member_id: int) -> None:
        self._read.pop(member_id, None)

    async def _load(self, member_id: int) -> None:
        found = defaultdict[str, dict[str, int]](dict)
        for game, step, stars in await self._database.read(
            _BEST.where(_WINS.member_id == member_id)
        ):
            found[game][step] = stars or 0
        self._read[member_id] = found
