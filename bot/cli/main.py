"""The `mazehost` command. Discord code loads only for the commands that use it."""

import asyncio
import contextlib
import importlib.util
import logging
import sys
from pathlib import Path

import click

from bot.cli.backup_commands import backup, new_database, restore
from bot.cli.board_commands import board
from bot.cli.maze_commands import maze
from bot.cli.setup_command import at_a_terminal, setup, walk_through
from bot.config import address, env_file, logs, settings
from bot.config.discord_token import NoToken
from bot.config.setup_error import SetupError

log = logging.getLogger(__name__)


@click.group()
@click.version_option(package_name="mazehost")
def main() -> None:
    """A Discord bot that hosts Magic Maze Kids and Maze Racers."""


main.add_command(board)
main.add_command(maze)
main.add_command(backup)
main.add_command(restore)
main.add_command(new_database)
main.add_command(setup)


def _settings() -> settings.Settings:
    try:
        return settings.load()
    except NoToken as error:
        if not at_a_terminal():
            raise
        click.echo(f"{error.cause}\n\nTo set the bot up here, go on. Ctrl-C changes nothing.\n")
    walk_through()
    return settings.load()


@main.command()
def run() -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or from .env."""
    try:
        chosen, oddities = _settings(), settings.oddities()
    except SetupError as error:
        raise click.ClickException(str(error)) from error
    env_file.make_private(Path(".env"))
    secrets = [chosen.token, *address.secrets(chosen.database)]
    secrets += [chosen.web.metrics_token] if chosen.web and chosen.web.metrics_token else []
    logs.start(chosen.log_level, secrets)
    for oddity in oddities:
        log.warning("%s", oddity)
    from bot.cli.run import serve

    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(chosen))
    except SetupError as error:
        raise click.ClickException(logs.hide(str(error), secrets)) from error
    except Exception:
        # Python's own traceback would not have its secrets blanked.
        log.exception("The bot has crashed")
        sys.exit(1)


@main.command()
@click.option(
    "--server", type=click.IntRange(1, 2**63 - 1), metavar="ID", help="Check only this server."
)
def doctor(server: int | None) -> None:
    """Check the settings, database, token and permissions, and say how to mend each fault."""
    from bot.cli.doctor import rounds

    sys.exit(0 if rounds.run(server) else 1)


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--lan", is_flag=True, help="Let phones on this network join by QR code.")
def demo(port: int, no_browser: bool, lan: bool) -> None:
    """Play in the browser, against a local stand-in for Discord. Needs no token."""
    if not all(map(importlib.util.find_spec, ("simcord", "markdown_it", "linkify_it", "ifaddr"))):
        raise click.ClickException(
            "The demo needs its extra. In the project's folder, run:\n"
            f'{sys.executable} -m pip install ".[demo]"'
        )
    logs.start(logging.WARNING)
    # simcord builds a throw-away client with no intents, which discord.py warns about.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    from bot.cli.demo.app import serve

    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(port, open_browser=not no_browser, lan=lan))
    except SetupError as error:
        raise click.ClickException(str(error)) from error
