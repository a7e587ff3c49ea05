"""The Discord client, and the order in which the bot starts and stops."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from importlib import import_module

import aiohttp
import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.config.address import Address
from bot.config.settings import KEEP_DAYS, MOST_TABLES, WebSettings
from bot.core.clock import Clock
from bot.core.computers import Computers
from bot.core.load import Load
from bot.core.stage import Stage
from bot.core.tasks import BackgroundTasks
from bot.core.watchdog import Watchdog
from bot.core.workers import Workers
from bot.messages.icons import Icons
from bot.messages.notices import Notices
from bot.messages.pacer import Pacer
from bot.messages.press import Press
from bot.messages.tables import Tables
from bot.silence.announcer import Announcer
from bot.silence.keeper import Keeper
from bot.startup.continuity import take_up
from bot.startup.registration import register_commands
from bot.store.dailies import DailyStore
from bot.store.database import Database
from bot.store.servers import ServerStore
from bot.store.tables import TableStore
from bot.web.monitor import Monitor
from bot.web.overlay.hub import Overlays
from bot.web.overlay.routes import Routes
from bot.web.server import PortTaken, Web
from bot.words import Translator

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.table.router",
    "cogs.server.upkeep",
    "cogs.server.bars",
    "cogs.table.bring_down",
    "cogs.server.journal",
    "cogs.server.silence",
    "cogs.maze",
    "cogs.server.names",
    "cogs.replays",
    "cogs.magic_maze",
    "cogs.maze_racers",
    "cogs.overlay",
    "cogs.selftest",
    "cogs.privacy",
)
_REMEMBERED_PRESSES = 10_000
_PARTING_SECONDS = 20
"""Hosts commonly allow 30 s between SIGTERM and the kill."""


class MazeBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Address,
        most_tables: int = MOST_TABLES,
        web: WebSettings | None = None,
        keep_days: int | None = KEEP_DAYS,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                guild_reactions=True,
                voice_states=True,
                moderation=True,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.keep_days = keep_days
        self.clock = Clock()
        self.tasks = BackgroundTasks()
        self.pacer = Pacer()
        self.load = Load()
        self.workers = Workers()
        self.database = Database(database)
        self.store = TableStore(self.database)
        self.servers = ServerStore(self.database)
        self.dailies = DailyStore(self.database)
        self.names = LRUCache[tuple[int, int], str](_REMEMBERED_PRESSES)
        """By server and member, as of their last press."""
        self.icons = Icons(self, self.pacer, self.tasks)
        self.notices = Notices(self.tasks)
        self.stage = Stage()
        self.tables = Tables(self, most_tables)
        self.watchdog = Watchdog(self)
        self.silence = Keeper(self)
        self.announcer = Announcer(self)
        self.tables.followers += [self.watchdog.follow, self.silence.follow, self.announcer.follow]
        self.tables.followers += [Computers(self).follow, self.notices.follow]
        self.web = Web(web)
        self.overlays = Overlays(self)
        Routes(self.overlays).add_to(self.web.app)
        self.monitor = Monitor(self)
        trace = self.http.http_trace = aiohttp.TraceConfig()
        trace.on_request_end.append(self.clock.read_date)
        trace.on_request_end.append(self.pacer.gate.read_limit)
        self.pacer.gate.on_change = self.watchdog.gate_changed
        if web:
            self.monitor.add_to(self.web.app, trace)
        self.tables.followers.append(self.overlays.follow)
        self.stage.followers.append(self.overlays.follow_stage)
        self.routes: dict[str, Callable[[Press, list[str]], Awaitable[None]]] = {}
        """Handlers of the ids that begin with a word instead of a table."""
        self._seen = LRUCache[int, None](_REMEMBERED_PRESSES)
        self._parting: asyncio.Task[None] | None = None

    def receive(self, interaction: discord.Interaction) -> Press | None:
        """Take charge of an interaction, unless Discord has delivered it before."""
        if interaction.id in self._seen:
            return None
        self._seen[interaction.id] = None
        press = Press(interaction, self.clock, self.tasks, self.load)
        self.watchdog.check()
        self.monitor.presses.inc()
        self.watchdog.heard(interaction.guild_id or 0)
        self.load.note(self.clock.now() - press.stamp)
        return press

    async def open(self) -> None:
        """A second copy waits for the first to leave the database, and any port they share."""
        with contextlib.suppress(PortTaken):
            await self.web.open()
        await self.database.open()
        await self.overlays.start()
        await self.web.open()

    async def setup_hook(self) -> None:
        self.http._global_over = self.pacer.gate
        await self.open()
        await take_up(self)
        await self.servers.load()
        await self.silence.start()
        await self.announcer.start()
        # As discord.py's extensions, they would be imported anew for each bot in a process.
        for extension in EXTENSIONS:
            await import_module(extension).setup(self)
        await self.tree.set_translator(Translator())
        await self.icons.start()
        await self.tables.restore()
        # It can be rate limited for minutes, and running games do not need it.
        self.tasks.start(register_commands(self))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def close(self) -> None:
        if self._parting is None:
            self._parting = asyncio.create_task(self._part())
        await asyncio.shield(self._parting)
        await super().close()

    async def release(self) -> None:
        """Let go of tasks, processes, the port and the database, with no word to Discord."""
        await self.web.close()
        await self.tasks.close()
        self.workers.close()
        await self.database.close()

    async def _part(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_PARTING_SECONDS):
                await self.tables.close()
                await asyncio.gather(
                    self.silence.close(),
                    self.announcer.settle(),
                    self.notices.close(),
                    *(surface.settle() for live in self.tables for surface in live.surfaces),
                )
        await self.release()
