"""`/maze`: the commands that belong to no one game."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import MazeBot
from bot.messages.press import Press
from bot.words import arguments, localized
from cogs import guide
from cogs.records.stats import Stats
from cogs.server import server_settings, table_list, unmute
from cogs.table import ending, opening
from cogs.table.answering import answer, perform
from cogs.tournament.cog import Tournaments
from cogs.tournament.wording import command_choices
from games.table.actions import Stop
from games.tournament.settings import Seeding


class Maze(commands.Cog):
    group = app_commands.Group(
        name="maze",
        description=localized("command-maze-about"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot
        self._stats = Stats(bot)
        self.tournaments = Tournaments(bot, on_end=self._stats.recorder.look_again)

    async def cog_load(self) -> None:
        self._stats.start()

    @group.command(name=localized("command-help"), description=localized("command-help-about"))
    async def help(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, partial(guide.show, self.bot))

    @group.command(name=localized("command-stop"), description=localized("command-stop-about"))
    async def stop(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, self._stop)

    @group.command(name=localized("command-unmute"), description=localized("command-unmute-about"))
    async def unmute(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, partial(unmute.unmute, self.bot))

    @group.command(
        name=localized("command-settings"), description=localized("command-settings-about")
    )
    async def settings(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, partial(server_settings.show, self.bot))

    @group.command(name=localized("command-tables"), description=localized("command-tables-about"))
    async def tables(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, partial(table_list.show, self.bot))

    @group.command(name=localized("command-stats"), description=localized("command-stats-about"))
    @arguments("member")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        await answer(self.bot, interaction, partial(self._stats.show, member or interaction.user))

    @group.command(
        name=localized("command-overlay"), description=localized("command-overlay-about")
    )
    async def overlay(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, lambda press: self.bot.routes["overlay"](press, []))

    @group.command(
        name=localized("command-tournament"), description=localized("command-tournament-about")
    )
    @app_commands.describe(size=localized("argument-tournament-size-about"))
    @arguments("size", "wins", "build", "race", "wait", "seeding", "language")
    @app_commands.choices(**command_choices(), language=opening.LANGUAGE_CHOICES)
    async def tournament(
        self,
        interaction: discord.Interaction,
        size: int | None = None,
        wins: int | None = None,
        build: int | None = None,
        race: int | None = None,
        wait: int | None = None,
        seeding: str | None = None,
        language: str | None = None,
    ) -> None:
        given = {"size": size, "wins": wins, "build": build, "race": race, "wait": wait}
        picked = {"seeding": seeding and Seeding(seeding), "language": language}
        chosen = {name: value for name, value in {**given, **picked}.items() if value is not None}
        await answer(self.bot, interaction, partial(self.tournaments.command, chosen))

    @group.command(
        name=localized("command-selftest"), description=localized("command-selftest-about")
    )
    async def selftest(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, lambda press: self.bot.routes["selftest"](press, []))

    @group.command(name=localized("command-forget"), description=localized("command-forget-about"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await answer(self.bot, interaction, lambda press: self.bot.routes["forget"](press, []))

    async def _stop(self, press: Press) -> None:
        tables, interaction = self.bot.tables, press.interaction
        live = tables.in_channel(interaction.channel_id) or tables.hosted_by(interaction.user.id)
        event = self.tournaments.in_channel(interaction.channel_id)
        if live is None and event and not event.state.ended:
            await self.bot.notices.tell(press, press.words("tournament-how-to-stop"))
        elif live is None:
            await self.bot.notices.tell(press, press.words("nothing-to-stop"))
        elif await ending.asked(self.bot, press, live, Stop(), live.id, "stop", typed=True):
            return
        elif await perform(self.bot, press, live, Stop()):
            await self.bot.notices.tell(press, press.words("stopped"))


async def setup(bot: MazeBot) -> None:
    bot.routes[guide.PREFIX] = partial(guide.turn, bot)
    bot.routes[server_settings.PREFIX] = partial(server_settings.change, bot)
    bot.routes[table_list.PREFIX] = partial(table_list.press_on, bot)
    maze = Maze(bot)
    await bot.add_cog(maze)
    await bot.add_cog(maze.tournaments)
