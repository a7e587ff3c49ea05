"""The mutes that the bot owes an undoing of. Memory changes only after the database has."""

from collections.abc import Mapping

import msgspec
import sqlalchemy as sa

from bot.silence.mute import Mute, Target
from bot.store import schema
from bot.store.database import Database, NotStored

_KEY = ("guild_id", "channel_id", "member_id")
_INSERT = schema.mutes.insert()
_DELETE = schema.mutes.delete().where(*(schema.mutes.c[key] == sa.bindparam(key) for key in _KEY))


class MuteStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[Target, Mute] = {}

    @property
    def held(self) -> Mapping[Target, Mute]:
        return self._held

    async def load(self) -> None:
        for guild, channel, member, record in await self._database.read(schema.mutes.select()):
            self._held[Target(guild, channel, member)] = msgspec.json.decode(record, type=Mute)

    async def add(self, target: Target, mute: Mute) -> None:
        record = msgspec.json.encode(mute).decode()
        await self._database.write((_INSERT, {**_key(target), "record": record}))
        self._held[target] = mute
        if self._database.unconfirmed:
            # Nobody may be muted on a record that a crash could still lose.
            raise NotStored("the database has not confirmed the record")

    async def remove(self, target: Target) -> None:
        await self._database.write((_DELETE, _key(target)))
        del self._held[target]


def _key(target: Target) -> dict[str, int]:
    return dict(zip(_KEY, target, strict=True))
