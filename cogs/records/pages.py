"""What the panel's pages share. Everything on them is read for one server."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.core.core import Core
from bot.store.records import RecordStore
from bot.words import Words
from cogs.widgets import Item, button, row
from games.magic_maze.daily import day_of
from games.records import kinds
from games.records.ledger import Standings
from games.records.standings import SERVER, Measure, Place, ranking

PREFIX = "stats"
TODAY = "today"
"""The leaderboard of today's daily puzzle, for any number of people."""


@dataclass(frozen=True)
class Reader:
    store: RecordStore
    words: Words
    guild_id: int
    member_id: int
    today: int
    excluded: frozenset[int] = frozenset()
    admin: bool = False
    games: tuple[str, ...] = kinds.GAMES
    month: Standings | None = None
    """In place of the stored standings, which are for all time."""

    @classmethod
    def of(cls, core: Core, words: Words, guild_id: int, member_id: int = 0) -> "Reader":
        today, excluded = day_of(core.clock.now()), core.servers.get(guild_id).excluded
        store, games = RecordStore(core.database), tuple(core.sessions.specs)
        return cls(store, words, guild_id, member_id, today, excluded, games=games)

    def sources(self, key: str) -> list[str]:
        """The standings that make up a leaderboard."""
        return kinds.of_day(self.today) if key == TODAY else [key]

    async def places(self, key: str, measure: Measure) -> list[Place]:
        sources = self.sources(key)
        if self.month is None:
            scores = await self.store.scores(self.guild_id, sources, measure)
        else:
            scores = [
                (member, getattr(standing, measure))
                for (kind, member), standing in self.month.items()
                if kind in sources and member != SERVER
            ]
        return ranking((each for each in scores if each[0] not in self.excluded), measure)

    async def rank(self, key: str, measure: Measure, member: int) -> int | None:
        """None if nobody has done better or worse, since being first then means nothing."""
        places = await self.places(key, measure)
        if len({place.score for place in places}) < 2:
            return None
        return next((place.rank for place in places if place.member_id == member), None)


@dataclass(frozen=True)
class Page:
    texts: list[str]
    """Blocks, set apart by rules."""
    controls: list[Item | None]


@dataclass(frozen=True)
class Paging:
    page: int
    pages: int
    size: int

    @classmethod
    def of(cls, wanted: int, entries: int, size: int) -> "Paging":
        pages = max(1, -(-entries // size))
        return cls(min(wanted, pages - 1), pages, size)

    @property
    def span(self) -> slice:
        return slice(self.page * self.size, (self.page + 1) * self.size)

    def turners(self, words: Words, *id_parts: object) -> Item | None:
        """Both arrows always show, so that neither moves from under a finger."""
        if self.pages == 1:
            return None
        back, on = (self.page - 1) % self.pages, (self.page + 1) % self.pages
        where = words("stats-page", page=self.page + 1, pages=self.pages)
        return row(
            button(PREFIX, *id_parts, back, "back", emoji="◀️"),
            button(PREFIX, "page", label=where, disabled=True),
            button(PREFIX, *id_parts, on, "on", emoji="▶️"),
        )


def tab(*id_parts: object, label: str, open_: bool) -> Item:
    style = ButtonStyle.primary if open_ else ButtonStyle.secondary
    return button(PREFIX, *id_parts, label=label, style=style)
