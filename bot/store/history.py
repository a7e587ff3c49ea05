"""A table's log in pages, so that reading a long one never holds up the event loop."""

from collections.abc import AsyncIterator

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database

_PAGE = 200


async def log_pages(database: Database, table_id: int) -> AsyncIterator[list[str]]:
    log, after = schema.log.c, -1
    query = sa.select(log.sequence, log.entry).where(log.table_id == table_id)
    query = query.order_by(log.sequence).limit(_PAGE)
    while rows := await database.read(query.where(log.sequence > after)):
        after = rows[-1].sequence
        yield [entry for _, entry in rows]
