"""`mazehost maze`: work on maze text without Discord."""

import json
import sys

import click

from bot.cli.console import printable, read_bounded
from games.maze_racers import text
from games.maze_racers.maze import Maze


@click.group()
def maze() -> None:
    """Check Maze Racers mazes."""


@maze.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line a file.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def check(files: tuple[str, ...], as_json: bool) -> None:
    """The size, inner walls and shortest route of each maze text.

    Exits with 1, giving the reason, if a file cannot be read. A maze with no route is not an
    error.
    """
    failed = False
    for file in files:
        name = click.format_filename(file)
        try:
            found, ends = text.read(read_bounded(file))
        except (OSError, text.MazeTextError) as error:
            failed = True
            reason = f"{name}: {_reason(error)}"
            click.echo(json.dumps({"error": reason}) if as_json else printable(reason))
        else:
            summary = f"{name}: {_summary(found)}"
            click.echo(json.dumps(_facts(found)) if as_json else printable(summary))
            if ends is not text.Ends.MARKS:
                click.echo(printable(f"{name}: {_sentence(f'maze-ends-{ends}')}"), err=True)
    sys.exit(int(failed))


def _facts(found: Maze) -> dict[str, int | None]:
    return {
        "width": found.width,
        "height": found.height,
        "walls": len(found.walls),
        "passable": found.passable,
        "shortest": found.shortest,
    }


def _summary(found: Maze) -> str:
    steps = found.shortest
    route = "cannot be run" if steps is None else f"shortest route {_count(steps, 'cell')}"
    return f"{found.width} by {found.height}, {_count(len(found.walls), 'inner wall')}, {route}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _reason(error: OSError | text.MazeTextError) -> str:
    if isinstance(error, OSError):
        return f"cannot read it: {error.strerror}"
    return _sentence(f"maze-text-{error.code}", line=error.line)


def _sentence(key: str, **values: int) -> str:
    # Imported here so that every command starts without Fluent and Babel.
    from bot.words import words_in

    return words_in("en")(key, **values)
