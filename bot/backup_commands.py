"""`mazehost backup` and `mazehost restore`. Neither needs the token."""

import asyncio
import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from bot import settings
from bot.console import printable
from bot.store.address import Address

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=_FILE)
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, overwrite: bool) -> None:
    """Save the database to FILE. The bot may be running."""
    from bot.store.backup import back_up

    with _database() as address:
        saved = asyncio.run(back_up(address, file, overwrite=overwrite))
    click.echo(printable(f"Saved {address} to {file} ({saved.counts})."))


@click.command()
@click.argument("file", type=_FILE)
@click.option(
    "--replace", is_flag=True, help="Replace what the database holds, saving it to a file first."
)
def restore(file: Path, replace: bool) -> None:
    """Load a backup into the database, SQLite or PostgreSQL. The bot must be stopped."""
    from bot.store.restore import restore

    with _database() as address:
        done = asyncio.run(restore(address, file, replace=replace))
    click.echo(printable(f"Restored {file} to {address} ({done.now.counts})."))
    if done.kept:
        click.echo(printable(f"What was there before is in {done.kept}."))


@contextlib.contextmanager
def _database() -> Iterator[Address]:
    try:
        yield settings.database_of(settings.gather())
    except settings.SetupError as error:
        raise click.ClickException(printable(str(error))) from error
