"""What every way of playing shares, and the order in which it starts and stops."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from cachetools import LRUCache

from bot.config.address import Address
from bot.config.settings import MOST_TABLES
from bot.core.clock import Clock
from bot.core.computers import Computers
from bot.core.load import Load
from bot.core.sessions import Sessions
from bot.core.spec import GameSpec
from bot.core.stage import Stage
from bot.core.subscribers import Subscribers
from bot.core.tasks import BackgroundTasks
from bot.core.watchdog import Watchdog
from bot.core.workers import Workers
from bot.store.dailies import DailyStore
from bot.store.database import Database
from bot.store.progress import ProgressStore
from bot.store.servers import ServerStore
from bot.store.shelf import ShelfStore
from bot.store.tables import TableStore
from bot.store.touch_keys import Key, KeyStore


class Core:
    def __init__(
        self,
        address: Address,
        specs: Iterable[GameSpec[Any]],
        most_tables: int = MOST_TABLES,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self.clock = Clock(wall)
        self.tasks = BackgroundTasks()
        self.load = Load()
        self.workers = Workers()
        self.database = Database(address)
        self.store = TableStore(self.database)
        self.servers = ServerStore(self.database)
        self.dailies = DailyStore(self.database)
        self.progress = ProgressStore(self.database)
        self.shelf = ShelfStore(self.database)
        self.on_key_change: Subscribers[[Key]] = Subscribers()
        self.keys = KeyStore(self.database, self.on_key_change.tell)
        self.names = LRUCache[tuple[int, int], str](10_000)
        """By server and member, as of their last press."""
        self.stage = Stage()
        self.sessions = Sessions(self.clock, self.tasks, self.load, self.store, specs, most_tables)
        self.watchdog = Watchdog(self.sessions)
        self.sessions.on_change.add(Computers(self.sessions, self.workers).follow)

    async def restore(self) -> None:
        """Once the database is open, and everything that follows the tables has subscribed."""
        await self.keys.load()
        alive_at = await self.store.alive_at()
        self.watchdog.away_ms = self.clock.now() - alive_at
        await self.sessions.restore(alive_at)
        for session in self.sessions:
            if session.table.in_lobby and session.spec.has_path:
                await self.progress.refresh(*(each.id for each in session.table.accounts))
                session.redraw()

    async def pause(self) -> None:
        """Take no more actions from members, and pause what runs."""
        self.sessions.closing = True
        # Actions that are being stored may yet start or resume a game.
        for session in self.sessions:
            async with session.lock:
                pass
        self.watchdog.check()
        await self.sessions.interrupt(self.clock.now())
        if self.sessions.restored:
            await self.watchdog.store_time()

    async def close(self) -> None:
        await self.tasks.close()
        self.workers.close()
        await self.database.close()
