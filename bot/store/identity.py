"""Whether a database has ever been a bot's, and whether two are the same one at different times."""

import secrets

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_ADD = schema.identity.insert()
_TELLING = (schema.identity.c.id, schema.tables.c.id, schema.records.c.table_id)
"""Releases before schema 0007 drew no identity, but no two databases have a game in common."""

CONTENT = [table for table in schema.metadata.sorted_tables if table is not schema.process]


async def is_blank(database: Database) -> bool:
    (found,) = await database.read(sa.select(*(table.select().exists() for table in CONTENT)))
    return not any(found)


async def adopt(database: Database) -> None:
    """Make it this bot's database, unless it is already."""
    if not await database.read(schema.identity.select()):
        await database.write((_ADD, {"id": secrets.SystemRandom().getrandbits(62)}))


def marks(connection: sa.Connection) -> set[int]:
    """A database and a backup of it have some of these in common, whatever their schemas."""
    present = sa.inspect(connection).get_table_names()
    columns = (column for column in _TELLING if column.table.name in present)
    return {mark for column in columns for mark in connection.scalars(sa.select(column).distinct())}
