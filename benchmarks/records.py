"""Records at size: `python -m benchmarks.records [RECORDS]`. One server, 2,000 members."""

import asyncio
import sqlite3
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

from bot.client import MazeBot
from bot.services.records.recorder import Entry, enter
from bot.specs.magic_maze import daily, spec
from bot.store.records import RecordStore
from bot.store.tables import TableRow
from bot.words import words_in
from cogs.records import member_pages, server_pages
from cogs.records.pages import Reader
from games.magic_maze import catalogue, dealing, rules, solver, verbs
from games.magic_maze.options import DAILY, Options
from games.records.kinds import MAGIC_MAZE, MazeKind
from games.records.ledger import records_of
from games.records.results import Scoresheet, Share
from games.records.standings import Measure
from games.table.actions import Action, Actor, Verb
from games.table.apply import apply
from games.table.seating import open_table
from games.table.state import Member

GUILD, REGULAR, MEMBERS, DAYS, BACKLOG = 1, 1, 2_000, 365, 2_000


def result(number: int, luck: Random) -> Scoresheet:
    """A tenth of the games are one member's."""
    member = REGULAR if number % 10 == 0 else luck.randint(2, MEMBERS)
    options = luck.choice(
        [
            Options(),
            Options(DAILY, day=luck.randrange(DAYS)),
            Options(luck.choice("ABCD"), cards=luck.randint(1, 10)),
        ]
    )
    share = Share(Member(member, "Name"), MazeKind(options, 1), True, luck.randrange(50, 5_000))
    return Scoresheet(MAGIC_MAZE, number, (share,), luck.randrange(20, 99), 2, options.day)


def played() -> tuple[str, list[str]]:
    """The last state and the log of a game on board D."""
    options, host, game = Options("D"), Actor(REGULAR, "Name"), rules.MagicMaze()
    table = open_table(game, rules.State(options), host, language="en", at=0, luck=0)
    log = [spec.MAGIC_MAZE.codec.write_entry(None, None, table)]
    deal = dealing.deal(catalogue.board("D"), options, 0)
    coming: list[Verb] = [verbs.Begin(options, deal)]
    while coming:
        action, before = Action(coming.pop(0), len(log) * 500, host), table
        table = apply(game, before, action).table
        log.append(spec.MAGIC_MAZE.codec.write_entry(action, before, table))
        if before.in_lobby and table.game.game:
            coming += [verbs.Move(way, pawn) for pawn, way in solver.solve(table.game.game).moves]
            coming.append(verbs.Pour())
    return spec.MAGIC_MAZE.codec.write_state(table), log


async def timed(name: str, job: Callable[[], Awaitable[object]]) -> None:
    walls, cpus = [], []
    for _ in range(9):
        wall, cpu = perf_counter(), process_time()
        await job()
        walls.append(perf_counter() - wall)
        cpus.append(process_time() - cpu)
    print(f"| {name} | {median(walls) * 1000:.0f} | {median(cpus) * 1000:.0f} |", flush=True)


async def measure(path: Path, size: int) -> None:
    bot, luck = MazeBot(path), Random(0)
    await bot.core.database.open()
    store, (state, log) = RecordStore(bot.core.database), played()
    for start in range(0, size, 5_000):
        ids = list(range(start, min(size, start + 5_000)))
        rows = (TableRow(n, MAGIC_MAZE, GUILD, 0, "") for n in ids)
        await enter(store, ids, [Entry(row, records_of(result(row.id, luck))) for row in rows], 0)
    with closing(sqlite3.connect(path)) as raw, raw:
        tables = ((n, MAGIC_MAZE, GUILD, len(log), state) for n in range(size + BACKLOG))
        raw.executemany("INSERT INTO tables VALUES (?, ?, ?, 0, 0, ?, ?, 1, 0)", tables)
        entries = ((size + n, *entry) for n in range(BACKLOG) for entry in enumerate(log))
        raw.executemany("INSERT INTO log VALUES (?, ?, ?)", entries)

    bot.recorder.start()
    wall, cpu = perf_counter(), process_time()
    # Counted in the order of their ids, since they all ended at once.
    while await store.unrecorded_among([size + BACKLOG - 1]):  # noqa: ASYNC110
        await asyncio.sleep(0.25)
    spent = f"{perf_counter() - wall:.0f} s ({process_time() - cpu:.0f} s of CPU)"
    print(f"Catching up on {BACKLOG:,} games of {len(log)} actions: {spent}\n")

    print(f"| With {size:,} records, median of 9 | ms | CPU, ms |\n|---|---|---|")
    reader = Reader(store, words_in("en"), GUILD, REGULAR, DAYS)
    for tab in member_pages.Tab:
        last = partial(member_pages.page, reader, REGULAR, None, tab, size)
        await timed(f"The busiest member's {tab}, last page", last)
    await timed("The server's summary", partial(server_pages.summary, reader, 0))
    biggest = MazeKind(Options(), 1).key
    board = partial(server_pages.leaderboard, reader, biggest, Measure.TIME, 100)
    await timed("The longest leaderboard", board)
    await timed("A daily streak", partial(daily.streak, bot.core, REGULAR, DAYS - 1))
    await bot.release()


def main() -> None:
    size = int(sys.argv[1]) if sys.argv[1:] else 100_000
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder) / "records.db", size))


if __name__ == "__main__":
    main()
