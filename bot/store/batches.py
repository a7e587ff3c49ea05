"""Big jobs in small writes. Presses share the one writer, and are refused if they wait for long."""

from collections.abc import Awaitable, Callable

import sqlalchemy as sa

from bot.store.database import Database

ROWS = 200
"""In one write."""

Rest = Callable[[], Awaitable[None]]
"""Awaited between two batches."""


async def purge(
    database: Database, rest: Rest, table: sa.Table, *where: sa.ColumnElement[bool]
) -> None:
    """The search is a read, so the writer only ever deletes by key."""
    key = list(table.primary_key)
    delete = table.delete().where(*(column == sa.bindparam(column.name) for column in key))
    while rows := await database.read(sa.select(*key).where(*where).limit(ROWS)):
        await database.write(*((delete, row._asdict()) for row in rows))
        if len(rows) < ROWS:
            return
        await rest()
