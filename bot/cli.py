"""The `mazehost` command. Discord code loads only for the commands that use it."""

import asyncio
import contextlib
import importlib.util
import logging

import click

from bot import settings
from bot.board_commands import board
from bot.maze_commands import maze


@click.group()
@click.version_option(package_name="mazehost")
def main() -> None:
    """A Discord bot that hosts Magic Maze Kids and Maze Racers."""


main.add_command(board)
main.add_command(maze)


@main.command()
def run() -> None:
    """Run the bot on Discord, with DISCORD_TOKEN from the environment or from .env."""
    try:
        chosen = settings.load()
        _start_logging(logging.INFO)
        from bot.run import serve

        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(chosen))
    except settings.SetupError as error:
        raise click.ClickException(str(error)) from error


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def demo(port: int, no_browser: bool) -> None:
    """Play in the browser, against a local stand-in for Discord. Needs no token."""
    if importlib.util.find_spec("simcord") is None:
        raise click.ClickException(
            "The demo needs its extra. In the project's folder, run: pip install '.[demo]'"
        )
    _start_logging(logging.WARNING)
    # simcord builds a throw-away client with no intents, which discord.py warns about.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    from bot.demo.app import serve

    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(port, open_browser=not no_browser))
    except settings.SetupError as error:
        raise click.ClickException(str(error)) from error


def _start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # The bot never joins voice, so discord.py's advice to install voice libraries is noise.
    logging.getLogger("discord.client").addFilter(
        lambda record: "voice will NOT be supported" not in record.getMessage()
    )
