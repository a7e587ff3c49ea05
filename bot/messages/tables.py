"""The open tables: one per channel, and one per host."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from bot.game import Game
from bot.messages.live import Live
from bot.store.engines.faults import NotStored
from bot.store.tables import TableRow
from games.table.state import S, Table

if TYPE_CHECKING:
    from bot.client import MazeBot

log = logging.getLogger(__name__)


class InTheWay(Exception):
    """A new table would share its channel or its host with this one."""

    def __init__(self, live: Live[Any]) -> None:
        self.live = live


class Tables:
    def __init__(self, bot: "MazeBot", most: int) -> None:
        self.closing = False
        self._restored = False
        self._most = most
        self.followers: list[Callable[[Live[Any]], None]] = []
        """Told of a new table and after every action, to compare what should be with what is."""
        self._bot = bot
        self._games: dict[str, Game[Any]] = {}
        self._by_id: dict[int, Live[Any]] = {}
        self._by_channel: dict[int, Live[Any]] = {}

    def __iter__(self) -> Iterator[Live[Any]]:
        return iter(list(self._by_id.values()))

    @property
    def full(self) -> bool:
        return len(self._by_id) >= self._most

    def register(self, game: Game[Any]) -> None:
        self._games[game.name] = game

    def game(self, name: str) -> Game[Any]:
        return self._games[name]

    def in_channel(self, channel_id: int | None) -> Live[Any] | None:
        return self._by_channel.get(channel_id or 0)

    def get(self, table_id: int | None) -> Live[Any] | None:
        """An open table by its id."""
        return self._by_id.get(table_id or 0)

    def in_guild(self, guild_id: int) -> list[Live[Any]]:
        return [live for live in self if live.guild_id == guild_id]

    def hosted_by(self, member_id: int) -> Live[Any] | None:
        hosted = (live for live in self if live.table.event is None)
        return next((live for live in hosted if live.table.host == member_id), None)

    def in_match(self, member_id: int, *, besides: Live[Any] | None = None) -> Live[Any] | None:
        """A table that keeps the member busy in their direct messages. They get one at a time."""
        matches = (live for live in self if live.game.personal and live is not besides)
        return next((m for m in matches if any(p.id == member_id for p in m.table.present)), None)

    async def find(self, table_id: int) -> Live[Any] | None:
        """A table by its id, open or ended."""
        if live := self._by_id.get(table_id):
            return live
        row = await self._bot.store.get(table_id)
        return self._revive(row) if row and row.ended else None

    def require_room(self, game: Game[Any], channel_id: int | None, host: int) -> None:
        busy = self.in_match(host) if game.personal else None
        # A table that nobody can see does not keep its host from another.
        hosted = (each for each in self if not each.obstacle and each.table.event is None)
        own = next((each for each in hosted if each.table.host == host), None)
        if other := self.in_channel(channel_id) or own or busy:
            raise InTheWay(other)

    async def open(
        self, game: Game[S], table: Table[S], table_id: int, guild_id: int, channel_id: int
    ) -> Live[S]:
        """Store a new table. Raises `InTheWay` or `NotStored`."""
        self.require_room(game, None if table.shares_channel else channel_id, table.host)
        row = TableRow(table_id, game.name, guild_id, channel_id, game.codec.write_state(table))
        live = Live(self._bot, game, row)
        # Listed before the write, so that two members cannot both take the channel.
        self._add(live)
        async with live.lock:
            try:
                await self._bot.store.create(row, game.codec.write_entry(None, None, table))
            except NotStored:
                self._drop(live)
                raise
        live.set_timer()
        self.changed(live)
        return live

    def changed(self, live: Live[Any]) -> None:
        if live.table.ending:
            self._drop(live)
        for follower in self.followers:
            follower(live)

    async def restore(self) -> None:
        """Bring back the stored tables, with those that were running paused where they stood."""
        alive_at = await self._bot.store.alive_at()
        places, unshown = await self._bot.store.direct_messages(), []
        for row in await self._bot.store.unfinished():
            if live := self._revive(row):
                for member_id, channel_id, message_id in places.get(row.id, ()):
                    live.personal_for(member_id).use(channel_id, message_id)
                if not row.ended:
                    self._add(live)
                if row.unshown:
                    unshown.append(live)
        self._bot.watchdog.away = self._bot.clock.now() - alive_at
        for live in self:
            live.hold(alive_at)
        await self.make_good()
        # A table left running would be charged the whole downtime.
        while any(live.table.ticking for live in self):
            log.warning("Waiting for the database, to pause the games that were running")
            await asyncio.sleep(1)
            await self.make_good()
        for live in self:
            live.set_timer()
            self._bot.watchdog.follow(live)
        self._restored = True
        for live in unshown:
            live.show()

    async def interrupt(self, at: int, where: Callable[[Live[Any]], bool] = bool) -> None:
        """Pause running tables as of a moment that may be past."""
        for live in self:
            if live.table.ticking and where(live):
                live.hold(at)
        await self.make_good()

    async def make_good(self) -> None:
        await asyncio.gather(*(live.make_good() for live in self if live.held))

    async def close(self) -> None:
        """Take no more actions from members, and pause what runs."""
        self.closing = True
        # Actions that are being stored may yet start or resume a game.
        for live in self:
            async with live.lock:
                pass
        self._bot.watchdog.check()
        await self.interrupt(self._bot.clock.now())
        if self._restored:
            await self._bot.watchdog.store_time()

    def _revive(self, row: TableRow) -> Live[Any] | None:
        try:
            return Live(self._bot, self._games[row.game], row)
        except (KeyError, ValueError):
            log.exception("Table %s cannot be read. It stays stored; its channel is free", row.id)
            return None

    def _add(self, live: Live[Any]) -> None:
        self._by_id[live.id] = live
        if not live.table.shares_channel:
            self._by_channel[live.channel_id] = live

    def _drop(self, live: Live[Any]) -> None:
        self._by_id.pop(live.id, None)
        if self._by_channel.get(live.channel_id) is live:
            del self._by_channel[live.channel_id]
