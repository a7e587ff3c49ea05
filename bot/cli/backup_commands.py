"""`mazehost backup`, `restore` and `new-database`. None needs the token."""

import asyncio
import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from bot.cli.console import printable
from bot.config import settings
from bot.config.address import Address
from bot.config.setup_error import SetupError
from bot.store.engines.copies import KEPT_DAYS

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--overwrite", is_flag=True, help="Replace an earlier backup of this database.")
def backup(file: Path, overwrite: bool) -> None:
    """Save the database to FILE. The bot may be running."""
    from bot.store.backup.backup import back_up

    with _database() as address:
        saved = asyncio.run(back_up(address, file, overwrite=overwrite))
    click.echo(printable(f"Saved {address} to {file} ({saved.counts})."))
    for line in saved.damage:
        click.echo(line, err=True)


@click.command()
@click.argument("file", type=_FILE)
@click.option(
    "--replace", is_flag=True, help="Replace what the database holds, saving it to a file first."
)
def restore(file: Path, replace: bool) -> None:
    """Load a backup into the database, SQLite or PostgreSQL. The bot must be stopped."""
    from bot.store.backup.restore import restore

    with _database() as address:
        done = asyncio.run(restore(address, file, replace=replace))
    click.echo(printable(f"Restored {file} to {address} ({done.now.counts})."))
    for line in done.now.damage:
        click.echo(line, err=True)
    if done.carried.erased:
        click.echo(f"Members who will be erased again at the next start: {done.carried.erased}.")
    if done.carried.on_hold:
        click.echo(
            f"Overlays on hold until /maze overlay confirms them: {done.carried.on_hold}. "
            "Nothing here can tell whether their addresses were revoked after the backup."
        )
    if done.kept:
        click.echo(
            printable(
                f"What was there before is in {done.kept}. The bot deletes such copies from its "
                f"folder after {KEPT_DAYS} days, unless you rename them."
            )
        )


@click.command()
def new_database() -> None:
    """Let a bot that has run before begin again, with no games and no records."""
    with _database() as address:
        begun = asyncio.run(_begin(address))
    done = "is ready for a new beginning" if begun else "is in use already, and was left as it is"
    click.echo(printable(f"{address} {done}."))


async def _begin(address: Address) -> bool:
    from bot.store import database, identity
    from bot.store.backup import checkup

    found = await checkup.examine(address)
    if found.held and found.blank:
        raise SetupError(f"A bot is using {address}. Stop it first.")
    if found.blank:
        opened = database.Database(address)
        await opened.open()
        try:
            await identity.adopt(opened)
        finally:
            await opened.close()
    return found.blank


@contextlib.contextmanager
def _database() -> Iterator[Address]:
    try:
        yield settings.database_of(settings.gather())
    except SetupError as error:
        raise click.ClickException(printable(str(error))) from error
