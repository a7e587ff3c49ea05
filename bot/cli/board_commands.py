"""`mazehost board`: work on board files without Discord."""

import json
import secrets
import sys
from pathlib import Path

import click

from bot.cli.console import printable, read_bounded
from games.magic_maze import catalogue, scene
from games.magic_maze.board import Board, board_file, board_writing
from games.magic_maze.board.board_text import BoardError
from games.magic_maze.board.check import faults
from games.magic_maze.board.faults import Fault
from games.magic_maze.generator import generate
from games.magic_maze.moves import legal_moves
from games.magic_maze.options import Difficulty
from games.magic_maze.rule_sets import RuleSet

_BUILT_IN = {key.lower(): key for key in catalogue.KEYS}


@click.group()
def board() -> None:
    """Make, check, inspect and draw Magic Maze Kids boards.

    FILE is a board file, or a built-in board: A to D, or tutorial-1 to tutorial-11.
    """


@board.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def check(files: tuple[str, ...]) -> None:
    """Is each board valid, and can every mission be done?

    Exits with 1, giving the reasons, if not.
    """
    failed = False
    for file in files:
        try:
            found = faults(_read(file))
        except BoardError as error:
            found = [error.fault]
        failed |= bool(found)
        for line in list(map(_worded, found)) or ["ok"]:
            click.echo(printable(f"{click.format_filename(file)}: {line}"))
    sys.exit(int(failed))


@board.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def moves(files: tuple[str, ...]) -> None:
    """The legal moves from the start, as one JSON line a file.

    Only pawns with a start space move. A file that cannot be read gets {"error": "..."}, and
    the command exits with 1.
    """
    failed = False
    for file in files:
        try:
            found = _read(file)
        except BoardError as error:
            failed = True
            click.echo(
                json.dumps({"error": f"{click.format_filename(file)}: {_worded(error.fault)}"})
            )
            continue
        strides = legal_moves(found, dict(found.starts))
        listed = [{"pawn": s.pawn, "direction": s.direction, "to": str(s.end)} for s in strides]
        click.echo(json.dumps(listed))
    sys.exit(int(failed))


@board.command()
@click.argument("file")
@click.option("-o", "--output", required=True, metavar="OUT.png", help="Where to write it.")
def draw(file: str, output: str) -> None:
    """Draw a board as it stands before the deal."""
    # Imported here so that the other commands start without Pillow.
    from render.magic_maze import frame

    try:
        picture = frame.draw(scene.preview(_read(file)))
    except BoardError as error:
        raise click.ClickException(
            f"{click.format_filename(file)}: {_worded(error.fault)}"
        ) from None
    try:
        if Path(file).exists() and Path(output).exists() and Path(output).samefile(file):
            raise click.ClickException("the picture would overwrite the board file")
        Path(output).write_bytes(picture)
    except OSError as error:
        name = click.format_filename(output)
        raise click.ClickException(f"{name}: cannot write it: {error.strerror}") from None


@board.command()
@click.option(
    "--rules",
    required=True,
    type=click.Choice([rules.value for rules in RuleSet], case_sensitive=False),
    metavar="[A|B|C|D]",
    help="The full game that it is for.",
)
@click.option("--seed", type=int, help="The same seed gives the same board. Random if left out.")
@click.option(
    "--difficulty",
    type=click.Choice([difficulty.value for difficulty in Difficulty], case_sensitive=False),
    default=Difficulty.MEDIUM.value,
    show_default=True,
)
def new(rules: str, seed: int | None, difficulty: str) -> None:
    """Generate a board that can be won, and print it as a board file."""
    if seed is None:
        seed = secrets.randbelow(10**9)
    made = generate(RuleSet(rules), Difficulty(difficulty), seed)
    click.echo(f"# mazehost board new --rules {rules} --difficulty {difficulty} --seed {seed}")
    click.echo(board_writing.write(made), nl=False)


def _worded(fault: Fault) -> str:
    # Imported here so that every command starts without Fluent and Babel.
    from bot.board_faults import in_english

    return in_english(fault)


def _read(file: str) -> Board:
    try:
        return board_file.parse(read_bounded(file))
    except OSError as error:
        if isinstance(error, FileNotFoundError) and file.lower() in _BUILT_IN:
            return catalogue.board(_BUILT_IN[file.lower()])
        raise BoardError("cannot read it", str(error.strerror)) from None
