"""The keys of touch pages, read once and kept in memory. Only a digest of each secret is kept."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

import msgspec
import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database
from games.magic_maze.daily import DAY
from games.table.guests import guest_id

log = logging.getLogger(__name__)

UNUSED_DAYS = 30

_THIS = schema.touch_keys.c.digest == sa.bindparam("key")
_INSERT = schema.touch_keys.insert()
_UPDATE = schema.touch_keys.update().where(_THIS)
_DELETE = schema.touch_keys.delete().where(_THIS)


@dataclass(frozen=True)
class Key:
    """It opens one person's seat in one channel and its threads."""

    digest: str
    guild_id: int
    channel_id: int
    """Where it was given, and where its page opens new tables."""
    parent_id: int | None
    """If that is a thread."""
    member_id: int
    """Whose it is, or who invited its guest."""
    name: str
    """The member's. A guest's key has none."""
    language: str
    used_at: int
    """To within a day."""
    private: bool = False
    """Of a private thread. Nothing tells who is still in one, so it opens only a taken seat."""
    opened: bool = False
    on_hold: bool = False
    """It came from a backup, and may have been revoked since. Its member must say."""
    for_guest: bool = False
    animal: str | None = None
    """None until the guest has picked one."""
    version: Literal[1] = 1

    @property
    def reach(self) -> int:
        return self.parent_id or self.channel_id

    @property
    def person(self) -> int | None:
        if self.for_guest:
            return guest_id(self.member_id, self.animal) if self.animal else None
        return self.member_id

    def lapsed(self, now: int) -> bool:
        return self.used_at < now - UNUSED_DAYS * DAY


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class KeyStore:
    def __init__(self, database: Database, changed: Callable[[Key], None]) -> None:
        self._database, self._changed = database, changed
        self._keys: dict[str, Key] = {}
        self._lock = asyncio.Lock()

    def __iter__(self) -> Iterator[Key]:
        return iter(list(self._keys.values()))

    async def load(self) -> None:
        for digest, _, text in await self._database.read(schema.touch_keys.select()):
            try:
                self._keys[digest] = msgspec.json.decode(text, type=Key)
            except ValueError:
                log.error("A touch link cannot be read, so it is revoked")
                await self._database.write((_DELETE, {"key": digest}))

    def get(self, digest: str) -> Key | None:
        return self._keys.get(digest)

    async def add(self, key: Key) -> None:
        row = {"digest": key.digest, "member_id": key.member_id, "details": _written(key)}
        async with self._lock:
            await self._database.write((_INSERT, row))
            self._keys[key.digest] = key

    async def change(self, digest: str, edit: Callable[[Key], Key]) -> None:
        """Unless it has been deleted meanwhile."""
        async with self._lock:
            if old := self.get(digest):
                key = edit(old)
                await self._database.write((_UPDATE, {"key": digest, "details": _written(key)}))
                self._keys[digest] = key
                self._changed(key)

    async def delete(self, where: Callable[[Key], bool]) -> None:
        async with self._lock:
            if gone := list(filter(where, self)):
                await self._database.write(*((_DELETE, {"key": key.digest}) for key in gone))
            for key in gone:
                del self._keys[key.digest]
                self._changed(key)


def _written(key: Key) -> str:
    return msgspec.json.encode(key).decode()
