"""The records of a test world: the panel as members read it, and the rows behind it."""

from bot.services.records.recorder import Entry, enter
from bot.store.records import RecordStore
from bot.store.tables import TableRow
from games.magic_maze.options import Options
from games.records.kinds import MAGIC_MAZE, RACERS, MazeKind, RaceKind
from games.records.ledger import records_of
from games.records.results import Scoresheet, Share
from games.table.state import Member
from tests.support import postgres
from tests.support.world import controls, parts, text


class Panel:
    def __init__(self, world, member, channel):
        self.world, self.member, self.channel = world, member, channel

    @classmethod
    async def open(cls, world, viewer, channel=None, **options):
        channel = channel or world.channel
        assert (await viewer.slash(channel, "maze stats", **options)).ephemeral
        return cls(world, viewer, channel)

    @property
    def message(self):
        return [m for m in self.channel.history(viewer=self.member) if m.flags.ephemeral][-1]

    @property
    def text(self):
        return text(self.message)

    @property
    def leaderboards(self):
        return controls(self.message)["pick"]["options"]

    async def press(self, face):
        """By a button's label, or else its emoji."""
        buttons = [part for part in parts(self.message) if part["type"] == 2]
        (button,) = (b for b in buttons if (b.get("label") or b["emoji"]["name"]) == face)
        await self.member.click(self.message, custom_id=button["custom_id"])
        return self.text

    async def pick(self, words):
        """The one choice of any select whose label or description has these words."""
        ((select, value),) = (
            (part["custom_id"], option["value"])
            for part in parts(self.message)
            for option in part.get("options", ())
            if words in f"{option['label']} {option.get('description')}"
        )
        await self.member.select(self.message, [value], custom_id=select)
        return self.text


async def games_of(world, member):
    return await (await Panel.open(world, member)).press("Games")


async def server_page(world, member):
    panel = await Panel.open(world, member)
    await panel.press("Server and leaderboards")
    return panel


def sql(world, statement, *values):
    return postgres.sql(world.database, statement, *values)


def records(world, columns="name, won, marks"):
    return sql(world, f"SELECT {columns} FROM records ORDER BY ended_at, name")


def win(member_id, name, tenths, at=0, **options):
    kind = MazeKind(Options(**options), 1)
    share = Share(Member(member_id, name), kind, True, tenths)
    return Scoresheet(MAGIC_MAZE, at, (share,), 20, 2, kind.options.day)


def duel(winner, loser, at):
    kind = RaceKind(6, False, False, 1, 1, 120)
    players = enumerate(Member(each.id, each.name) for each in (winner, loser))
    return Scoresheet(RACERS, at, tuple(Share(m, kind, not side, side=side) for side, m in players))


async def put(world, results):
    """Count results that no table was played for."""
    (first,) = sql(world, "SELECT count(*) FROM recorded")[0]
    rows = [TableRow(first + n, r.game, world.guild.id, 0, "") for n, r in enumerate(results)]
    entries = [Entry(row, records_of(r)) for row, r in zip(rows, results, strict=True)]
    await enter(RecordStore(world.bot.core.database), [row.id for row in rows], entries, first)
