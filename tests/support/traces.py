"""Looking for a member in everything that is stored, and asking to be forgotten."""

from pathlib import Path

from bot.client import MazeBot
from bot.store import schema
from bot.store.history import entries_in
from tests.support.world import text

DAY = 24 * 3600


async def dump(world):
    """Every row of every table, by the table's name. A log's row is followed by what is in it."""
    read = world.bot.core.database.read
    stored = {
        name: [tuple(row) for row in await read(table.select().order_by(*table.primary_key))]
        for name, table in schema.metadata.tables.items()
    }
    stored["log"] = [(*row, *entries_in(row[-1:])) for row in stored["log"]]
    return stored


async def holding(world, *needles):
    """The tables in which any of these is found."""
    stored = await dump(world)
    return {name for name, rows in stored.items() if any(str(n) in repr(rows) for n in needles)}


async def traces(world, member):
    return await holding(world, member.id, member.name)


def in_the_files(world, member):
    """Whether SQLite's own bytes have them, as text or as a number."""
    if not isinstance(world.database, Path):
        return False
    files = world.database.parent.glob(f"{world.database.name}*")
    data = b"".join(file.read_bytes() for file in files if file.suffix in (".db", ".db-wal"))
    needles = member.name.encode(), str(member.id).encode(), member.id.to_bytes(8)
    return any(needle in data for needle in needles)


async def ask(world, member):
    result = await member.slash(world.channel, "maze forget-me")
    assert result.ephemeral
    return result.response


async def forget(world, member):
    """The answer that they end up with."""
    await world.press(member, "yes", on=await ask(world, member))
    await world.wait(4)
    return text(world.private(member)[-1])


async def win(world, players=2, **options):
    await world.start(players, **options)
    table = world.live.id
    await world.win()
    return table


async def days_later(world, days, **settings):
    """The bot was off meanwhile."""
    await world.env.crash(MazeBot(world.database, **settings), downtime=days * DAY)
    await use(world)


async def use(world):
    """Ten minutes in which the bot hears from Discord, and sweeps."""
    for _ in range(2):
        await world.erin.slash(world.channel, "maze stats")
        await world.wait(310)
