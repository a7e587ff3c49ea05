import asyncio
import contextlib
import tempfile
import time
from pathlib import Path

import click

from tests.support.soak.run import soak
from tests.support.wire.cluster import Cluster


@click.command()
@click.option("--stops", type=click.IntRange(1, 2000), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--postgres", is_flag=True, help="On a throw-away PostgreSQL, which is crashed too.")
def main(stops: int, seed: int, postgres: bool) -> None:
    """Kill the bot again and again, and check that nothing is lost."""
    folder, began = Path(tempfile.mkdtemp(prefix="mazehost-soak-")), time.monotonic()
    click.echo(f"The bot's log and database are in {folder}")
    with Cluster() if postgres else contextlib.nullcontext() as cluster:
        totals = asyncio.run(soak(folder, stops, seed, cluster))
    for name, count in sorted(totals.items()):
        click.echo(f"{name:28}{count:>8,}")
    if not (totals["stops with a voice muted"] and totals["stops with a chat muted"]):
        raise click.ClickException("Too few stops found a mute to prove anything. Raise --stops.")
    click.echo(f"Nothing was lost, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
