"""Stored tournaments: the newest state of each, as versioned JSON."""

from dataclasses import asdict, dataclass
from typing import Any

import msgspec
import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

VERSION = 1

_ALL = schema.tournaments
_INSERT = _ALL.insert()
_SAVE = _ALL.update().where(_ALL.c.id == sa.bindparam("tournament"))
# A statement object of its own, since writes are grouped by statement.
_PLACE = _ALL.update().where(_ALL.c.id == sa.bindparam("tournament"))


@dataclass(frozen=True)
class TournamentRow:
    id: int
    guild_id: int
    channel_id: int
    state: str
    message_id: int | None = None
    ended: bool = False


def encode(state: object) -> str:
    return msgspec.json.encode({"version": VERSION, "tournament": state}).decode()


def decode(text: str, kind: type[Any]) -> Any:
    """Raises ValueError for a state that this release cannot read."""
    data = msgspec.json.decode(text, type=dict[str, Any])
    if data.get("version") != VERSION:
        raise ValueError(f"format version {data.get('version')} is unknown to this release")
    return msgspec.convert(data.get("tournament"), kind)


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, row: TournamentRow) -> None:
        await self._database.write((_INSERT, asdict(row)))

    async def save(self, tournament_id: int, state: str, *, ended: bool) -> None:
        values = {"tournament": tournament_id, "state": state, "ended": ended}
        await self._database.write((_SAVE, values))

    async def place(self, tournament_id: int, message_id: int) -> None:
        values = {"tournament": tournament_id, "message_id": message_id}
        await self._database.write((_PLACE, values))

    async def get(self, tournament_id: int) -> TournamentRow | None:
        return next(iter(await self._rows(_ALL.c.id == tournament_id)), None)

    async def latest(self) -> list[TournamentRow]:
        """Each channel's newest, ended or not."""
        newest = sa.select(sa.func.max(_ALL.c.id)).group_by(_ALL.c.channel_id)
        return await self._rows(_ALL.c.id.in_(newest))

    async def amended(self) -> list[TournamentRow]:
        """Those in which a ruling has undone a result that was counted."""
        state = _ALL.c.state
        return await self._rows(state.contains('"struck":[') & ~state.contains('"struck":[]'))

    async def _rows(self, condition: sa.ColumnElement[bool]) -> list[TournamentRow]:
        rows = await self._database.read(_ALL.select().where(condition))
        return [TournamentRow(**row._asdict()) for row in rows]
