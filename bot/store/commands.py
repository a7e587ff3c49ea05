"""A digest of the slash commands as they were last registered."""

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_THIS = schema.commands.c.application_id == sa.bindparam("application")
_DELETE = schema.commands.delete().where(_THIS)
_INSERT = schema.commands.insert()


class CommandStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def digest(self, application_id: int) -> str | None:
        query = sa.select(schema.commands.c.digest).where(_THIS).params(application=application_id)
        return next((digest for (digest,) in await self._database.read(query)), None)

    async def keep(self, application_id: int, digest: str) -> None:
        await self._database.write(
            (_DELETE, {"application": application_id}),
            (_INSERT, {"application_id": application_id, "digest": digest}),
        )
