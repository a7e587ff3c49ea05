"""`/mazeracers play` and `/mazeracers trial`."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.client import MazeBot
from bot.core.opening import Opening
from bot.messages.localization import arguments, localized
from bot.messages.press import Press
from bot.specs.maze_racers.spec import RACERS, TRIAL
from cogs.attachments import download
from cogs.maze_racers import choosing
from cogs.table import opening
from cogs.table.answering import answer
from games.maze_racers.maze import WALLS
from games.maze_racers.options import Options, Skill
from games.maze_racers.rules import State
from games.table.actions import AddComputer


class MazeRacersCog(commands.Cog):
    group = opening.commands_of(RACERS.name, "mazeracers")

    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot

    @group.command(name=localized("command-play"), description=localized("command-race-about"))
    @arguments(
        "size", "minimum", "advanced", "fog", "paste", "language", "rival", "turns", "chance"
    )
    @app_commands.choices(size=[Choice(name=f"{size} × {size}", value=size) for size in WALLS])
    @app_commands.choices(language=opening.LANGUAGE_CHOICES)
    @app_commands.choices(
        rival=[
            Choice(name=localized(f"racers-skill-{skill}"), value=skill.value) for skill in Skill
        ]
    )
    async def play(
        self,
        interaction: discord.Interaction,
        size: int = Options.size,
        minimum: Range[int, 0, 14] = 0,
        advanced: bool = False,
        fog: bool = False,
        paste: bool = False,
        language: str | None = None,
        rival: str | None = None,
        turns: bool = False,
        chance: bool = False,
    ) -> None:
        async def handle(press: Press) -> None:
            if rival and turns:
                await self.bot.notices.tell(press, press.words("racers-turns-or-computer"))
                return
            skill = Skill(rival or Options.skill)
            options = Options(size, minimum, advanced, fog, paste, by_turns=turns, skill=skill)
            state = State(replace(options, chance=chance))
            live = await opening.open_table(self.bot, press, Opening(RACERS, state, language))
            if rival:
                await live.act(AddComputer(), live.actor(press))

        await answer(self.bot, interaction, handle)

    @group.command(name=localized("command-trial"), description=localized("command-trial-about"))
    @arguments("file", "fog")
    async def trial(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        fog: bool = False,
    ) -> None:
        async def handle(press: Press) -> None:
            if file is None:
                await choosing.offer(self.bot, press, fog=fog)
                return
            await opening.require_may_open(self.bot, press, TRIAL)
            data = await download(file, too_big="trial-file-too-big", failed="trial-no-file")
            await choosing.written(self.bot, press, data, fog=fog)

        await answer(self.bot, interaction, handle)
