"""Stored rows that cannot be read. The bot works round each, and the host is told which."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

import msgspec
import sqlalchemy as sa

from bot.store import schema
from bot.store.mute_record import Mute
from bot.store.overlays import Overlay
from bot.store.servers import ServerSettings
from games.table.state import Table
from games.tournament.state import Tournament


class _Table(msgspec.Struct):
    version: Literal[1]
    table: Table[dict[str, Any]]


class _Tournament(msgspec.Struct):
    version: Literal[1]
    tournament: Tournament


_DOCUMENTS: list[tuple[sa.Column[str], type, Callable[[Any], str]]] = [
    (schema.servers.c.settings, ServerSettings, "the settings of server {0.guild_id}".format),
    (schema.mutes.c.record, Mute, "a mute of member {0.member_id} in server {0.guild_id}".format),
    (schema.overlays.c.settings, Overlay, "the overlay of channel {0.channel_id}".format),
    (schema.tables.c.state, _Table, "table {0.id}".format),
    (schema.tournaments.c.state, _Tournament, "tournament {0.id}".format),
]


def damaged_rows(connection: sa.Connection) -> Iterator[str]:
    """Among those that a start loads."""
    present = sa.inspect(connection).get_table_names()
    for column, kind, name in _DOCUMENTS:
        if (table := column.table).name in present:
            query = sa.select(*table.primary_key, column)
            if "ended" in table.c:
                query = query.where(~table.c.ended)
            yield from (name(row) for row in connection.execute(query) if not _reads(row[-1], kind))


def is_sound(table: sa.Table, row: dict[str, Any]) -> bool:
    documents = (each for each in _DOCUMENTS if each[0].table is table)
    return all(_reads(row[column.name], kind) for column, kind, _ in documents)


def _reads(text: str, kind: type) -> bool:
    try:
        msgspec.json.decode(text, type=kind)
    except ValueError:
        return False
    return True
