"""Which schema a database has, and bringing it up to date."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.config.setup_error import SetupError


@cache
def revisions() -> list[str]:
    """Those that this release knows, oldest first."""
    scripts = ScriptDirectory.from_config(_config())
    return [script.revision for script in scripts.walk_revisions()][::-1]


def revision_of(connection: sa.Connection, name: object) -> str | None:
    """None for a database that mazehost has never used. One that it must not touch is refused."""
    found = ", ".join(MigrationContext.configure(connection).get_current_heads())
    if not found or found in revisions():
        return found or None
    if len(found) == len(revisions()[-1]) and found.isdecimal():
        raise SetupError(
            f"{name} was written by a newer mazehost: its schema is {found}, and this release's "
            f"is {revisions()[-1]}. It is untouched; upgrade mazehost to use it."
        )
    raise SetupError(f"{name} is another program's database. It is untouched.")


def migrate(connection: sa.Connection, name: object, to: str = "head") -> None:
    """In the connection's transaction, which the caller commits."""
    if connection.dialect.name == "sqlite":
        # The driver's own transactions leave out schema changes.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    if revision_of(connection, name) != revisions()[-1]:
        command.upgrade(_config(connection), to)


def _config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    scripts = str(files("bot.store.migrations") / "env.py")
    config.set_main_option("script_location", str(Path(scripts).parent).replace("%", "%%"))
    return config
