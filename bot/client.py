"""The Discord client, and the order in which the bot starts and stops."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.config.address import Address
from bot.config.settings import KEEP_DAYS, MOST_TABLES, WebSettings
from bot.core.core import Core
from bot.core.subscribers import Subscribers
from bot.messages.door import Door
from bot.messages.lazy_rows import read_rows_lazily
from bot.messages.live import Frontend, Live
from bot.messages.localization import Translator
from bot.messages.notices import Notices
from bot.messages.press import Press
from bot.messages.tables import LiveTables
from bot.services.bars import Bars
from bot.services.crowds.crowds import Crowds
from bot.services.privacy.eraser import Eraser
from bot.services.records.recorder import Recorder
from bot.services.tournaments.tournaments import Tournaments
from bot.silence.announcer import Announcer
from bot.silence.keeper import Keeper
from bot.specs.registry import SPECS
from bot.startup.continuity import take_up
from bot.startup.registration import register_commands
from bot.web.audience.audiences import Audiences
from bot.web.audience.routes import AudienceRoutes
from bot.web.monitor import Monitor
from bot.web.overlay.hub import Overlays
from bot.web.overlay.routes import Routes
from bot.web.overlay.show import Presenter
from bot.web.play.pages import Pages
from bot.web.play.routes import PlayRoutes
from bot.web.play.screen import TouchGame
from bot.web.play.sockets import Sockets
from bot.web.server import PortTaken, Web

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.table.router",
    "cogs.table.touch",
    "cogs.table.out_of_sight",
    "cogs.server.upkeep",
    "cogs.server.bans",
    "cogs.table.bring_down",
    "cogs.server.journal",
    "cogs.server.silence",
    "cogs.maze",
    "cogs.server.names",
    "cogs.replays",
    "cogs.magic_maze.wiring",
    "cogs.maze_racers.wiring",
    "cogs.shelf.wiring",
    "cogs.home.wiring",
    "cogs.server.threads",
    "cogs.overlay",
    "cogs.privacy.upkeep",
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
        read_rows_lazily()
        self.keep_days = keep_days
        # simcord moves discord.py's clock, and not the system's.
        core = Core(database, SPECS, most_tables, lambda: discord.utils.utcnow().timestamp())
        self.core, self.clock, self.tasks = core, core.clock, core.tasks
        self.tables = tables = LiveTables(self, core)
        self.link = link = tables.link
        self.notices = Notices(core.tasks, core.clock)
        self.silence = Keeper(link, tables)
        self.announcer = Announcer(link)
        tables.on_change.add(self.silence.follow, self.announcer.follow, self.notices.follow)
        tables.notes.append(self.silence.notes)
        self.crowds = Crowds(core)
        self.web = Web(web)
        self.overlays = Overlays(link, self.web)
        Routes(self.overlays).add_to(self.web.app)
        self.pages = Pages(core, Door(link), self.web)
        self.audiences = Audiences(core, self.crowds, self.overlays, self.web)
        self.sockets = Sockets(core.tasks, self.web.connections.most_idle // 2)
        self.web.app.on_shutdown.append(self.sockets.hang_up)
        AudienceRoutes(self.audiences, self.overlays, self.sockets, self.web).add_to(self.web.app)
        PlayRoutes(self.pages, self.sockets).add_to(self.web.app)
        self.monitor = Monitor(link, self.silence)
        if web:
            self.monitor.add_to(self.web.app, link.trace, web.metrics_token)
        self.recorder = Recorder(core)
        self.tournaments = Tournaments(core)
        self.tournaments.on_end.add(self.recorder.look_again)
        self.bars = Bars(core, self.tournaments)
        self.eraser = Eraser(
            core, self.recorder, self.tournaments, self.overlays.store, tables.settle
        )
        self.routes: dict[str, Callable[[Press, list[str]], Awaitable[None]]] = {}
        """Handlers of the ids that begin with a word instead of a table."""
        self.table_routes: dict[str, Callable[[Press, Live[Any], list[str]], Awaitable[None]]] = {}
        """Handlers of verbs that any table takes, even after its end."""
        self.on_settings: Subscribers[[int]] = Subscribers()
        """Told of the server whose settings an admin has changed."""
        self.on_press: Subscribers[[Press]] = Subscribers()
        """Told of each press and command. A listener of discord.py's would cost each one a task."""
        self.shared = LRUCache[tuple[int, int], None](_REMEMBERED_PRESSES)
        """By table and member, the results that have been posted."""
        self._seen = LRUCache[int, None](_REMEMBERED_PRESSES)
        self._parting: asyncio.Task[None] | None = None

    def add_game(
        self,
        game: Frontend[Any],
        presenter: Presenter[Any] | None = None,
        touch: TouchGame[Any] | None = None,
    ) -> None:
        """The one place where a game is made known to Discord, overlays and touch pages."""
        if touch:
            self.pages.games[game.spec.name] = touch
        self.tables.frontends[game.spec.name] = game
        if presenter:
            self.overlays.presenters[game.spec.name] = presenter

    def receive(self, interaction: discord.Interaction) -> Press | None:
        """Take charge of an interaction, unless Discord has delivered it before."""
        if interaction.id in self._seen:
            return None
        self._seen[interaction.id] = None
        press = Press(interaction, self.clock, self.tasks, self.core.load)
        self.core.watchdog.check()
        self.monitor.presses.inc()
        self.link.outages.heard(interaction.guild_id or 0)
        self.core.load.note(self.clock.now() - press.stamp)
        self.on_press.tell(press)
        return press

    async def open(self) -> None:
        """A second copy waits for the first to leave the database, and any port they share."""
        with contextlib.suppress(PortTaken):
            await self.web.open()
        await self.core.database.open()
        await self.overlays.start()
        await self.web.open()

    async def setup_hook(self) -> None:
        self.http._global_over = self.link.pacer.gate
        await self.open()
        await take_up(self, self.core.database)
        await self.core.servers.load()
        await self.silence.start()
        await self.announcer.start()
        # As discord.py's extensions, they would be imported anew for each bot in a process.
        for extension in EXTENSIONS:
            await import_module(extension).setup(self)
        await self.tree.set_translator(Translator())
        await self.link.icons.start()
        await self.tables.load()
        self.sockets.start()
        await self.core.restore()
        self.recorder.start()
        # It can be rate limited for minutes, and running games do not need it.
        self.tasks.start(register_commands(self, self.core))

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
        await self.audiences.close()
        await self.core.close()

    async def _part(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_PARTING_SECONDS):
                await self.core.pause()
                await asyncio.gather(
                    self.silence.close(),
                    self.announcer.settle(),
                    self.notices.close(),
                    *map(self.tables.settle, self.core.sessions),
                )
        await self.release()
