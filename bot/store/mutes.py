"""The mutes that the bot owes an undoing of.

One is stored before it is made. One that has been undone is forgotten at once, even if the database
is away: undoing it a second time could lift a moderator's mute.
"""

import asyncio
import logging
from collections.abc import Mapping

import msgspec
import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database
from bot.store.engines.faults import NotStored
from bot.store.mute_record import GESTURES, SPEECH, Mute, Target

log = logging.getLogger(__name__)

PLAIN_REASON = "mazehost"

_KEY = ("guild_id", "channel_id", "member_id")
_INSERT = schema.mutes.insert()
_DELETE = schema.mutes.delete().where(*(schema.mutes.c[key] == sa.bindparam(key) for key in _KEY))


class MuteStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: dict[Target, Mute] = {}
        self._undone: set[Target] = set()
        self._catching_up = asyncio.Lock()

    @property
    def held(self) -> Mapping[Target, Mute]:
        return self._held

    @property
    def behind(self) -> bool:
        """Whether the database still has a mute that has been undone."""
        return bool(self._undone)

    async def load(self) -> None:
        for guild, channel, member, record in await self._database.read(schema.mutes.select()):
            self._held[Target(guild, channel, member)] = read_mute(record, guild, member)

    async def add(self, target: Target, mute: Mute) -> None:
        if target in self._undone:
            await self.catch_up()
        record = msgspec.json.encode(mute).decode()
        await self._database.write((_INSERT, {**_key(target), "record": record}))
        self._held[target] = mute
        if self._database.unconfirmed:
            # Nobody may be muted on a record that a crash could still lose.
            raise NotStored("the database has not confirmed the record")

    async def remove(self, target: Target) -> None:
        del self._held[target]
        try:
            await self._database.write((_DELETE, _key(target)))
        except NotStored:
            self._undone.add(target)

    async def catch_up(self) -> None:
        """Raises `NotStored`."""
        async with self._catching_up:
            if targets := set(self._undone):
                await self._database.write(*((_DELETE, _key(each)) for each in targets))
                self._undone -= targets


def read_mute(record: str, guild: int, member: int) -> Mute:
    """A damaged record still says who is muted where, so all that a game could deny is lifted."""
    try:
        return msgspec.json.decode(record, type=Mute)
    except ValueError:
        log.error("A mute of member %s in server %s cannot be read; lifting it", member, guild)
        return Mute(PLAIN_REASON, SPEECH | GESTURES)


def _key(target: Target) -> dict[str, int]:
    return dict(zip(_KEY, target, strict=True))
