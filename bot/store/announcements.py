"""Talk-window messages that are still up, so that a crash leaves none saying that one may talk."""

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_INSERT = schema.announcements.insert()
_DELETE = schema.announcements.delete().where(
    schema.announcements.c.message_id == sa.bindparam("message")
)


class AnnouncementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[tuple[int, int]]:
        """(channel, message) ids."""
        rows = await self._database.read(schema.announcements.select())
        return [(row.channel_id, row.message_id) for row in rows]

    async def add(self, channel_id: int, message_id: int) -> None:
        await self._database.write((_INSERT, {"channel_id": channel_id, "message_id": message_id}))

    async def remove(self, message_id: int) -> None:
        await self._database.write((_DELETE, {"message": message_id}))
