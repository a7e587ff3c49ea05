"""How a database is, for `mazehost doctor`. Nothing is locked, changed or created."""

import asyncio
import os
from dataclasses import dataclass, replace
from pathlib import Path

import sqlalchemy as sa
from filelock import Timeout

from bot.config.address import Address, Postgres
from bot.config.setup_error import SetupError
from bot.store import schema
from bot.store.backup.damage import damaged_rows
from bot.store.engines import sqlite
from bot.store.engines.migrating import revision_of, revisions
from bot.store.identity import CONTENT

_SECONDS = 5


@dataclass(frozen=True)
class Checkup:
    revision: str | None = None
    """None if the bot has never used it."""
    held: bool = False
    """Whether a bot is running on it."""
    open_tables: int = 0
    owed_unmutes: int = 0
    """Mutes in force in a running game count too."""
    blank: bool = True
    """Whether it holds nothing at all."""
    damaged: tuple[str, ...] = ()
    """The rows that cannot be read."""

    @property
    def new(self) -> bool:
        return self.revision is None

    @property
    def up_to_date(self) -> bool:
        return self.revision == revisions()[-1]

    @property
    def counts(self) -> str:
        return f"open tables: {self.open_tables}; owed unmutes: {self.owed_unmutes}"

    @property
    def damage(self) -> list[str]:
        return [f"A stored row cannot be read, and is set aside: {row}." for row in self.damaged]

    def __str__(self) -> str:
        if self.new:
            return "new; the first start will set it up"
        return "; ".join(
            (
                "up to date" if self.up_to_date else "the next start will migrate it",
                "a bot is using it" if self.held else "no bot is using it",
                self.counts,
            )
        )


async def examine(address: Address) -> Checkup:
    """Raises a `SetupError` that says how to mend whatever would stop the bot."""
    return await (_server(address) if isinstance(address, Postgres) else _file(address))


def contents(connection: sa.Connection, name: object) -> Checkup:
    revision = revision_of(connection, name)
    present = set(sa.inspect(connection).get_table_names())
    if revision is None:
        if clashes := sorted(present & set(schema.metadata.tables)):
            raise SetupError(
                f"{name} has another program's table named {clashes[0]}. "
                "Give mazehost a database of its own."
            )
        return Checkup()
    count = sa.select(sa.func.count())
    return Checkup(
        revision,
        open_tables=connection.scalar(count.where(~schema.tables.c.ended)) or 0,
        owed_unmutes=connection.scalar(count.select_from(schema.mutes)) or 0,
        blank=not any(
            connection.scalar(sa.select(1).select_from(table).limit(1))
            for table in CONTENT
            if table.name in present
        ),
        damaged=tuple(damaged_rows(connection)),
    )


async def _file(path: Path) -> Checkup:
    with sqlite.explained(path):
        if not await asyncio.to_thread(_exists_and_is_sound, path):
            return Checkup()
        async with sqlite.looking(path) as connection:
            return replace(await connection.run_sync(contents, path), held=_held(path))


def _exists_and_is_sound(path: Path) -> bool:
    # The bot makes missing folders.
    folder = next(each for each in path.absolute().parents if each.exists())
    if not folder.is_dir():
        raise OSError(f"{folder} is not a folder")
    if path.is_dir():
        raise OSError("it is a folder")
    for each in (folder, *sqlite.files_of(path)):
        if each.exists() and not os.access(each, os.R_OK | os.W_OK):
            raise OSError(f"this user may not write to {each}")
    if path.exists():
        sqlite.check_whole(path, _SECONDS)
    return path.exists()


def _held(path: Path) -> bool:
    lock = sqlite.lock_of(path)
    try:
        if Path(lock.lock_file).exists():
            # A bot that starts in this instant only waits half a second.
            lock.acquire(blocking=False)
            lock.release()
    except Timeout:
        return True
    return False


async def _server(address: Postgres) -> Checkup:
    from bot.store.engines import postgres

    async with postgres.connected(address) as (link, connection), link.limit(_SECONDS):
        await link.require_fit(connection)
        found = await connection.run_sync(contents, address)
        if not await connection.run_sync(_has_rights, found):
            raise SetupError(
                f"The user may not create or change tables in {address}. {postgres.GRANT}"
            )
        return replace(found, held=bool(await connection.scalar(sa.text(postgres.LOCK_HOLDER))))


def _has_rights(connection: sa.Connection, found: Checkup) -> bool:
    ours = set(sa.inspect(connection).get_table_names()) & set(schema.metadata.tables)
    needs = [
        sa.func.has_table_privilege(table, right)
        for table in ours
        for right in ("SELECT", "INSERT", "UPDATE", "DELETE")
    ]
    if not found.up_to_date:
        needs.append(sa.func.has_schema_privilege(sa.func.current_schema(), "CREATE"))
    return all(connection.execute(sa.select(*needs)).one())
