"""`/mazeracers play` and `/mazeracers trial`."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.client import MazeBot
from bot.messages.press import Press
from bot.words import arguments, localized
from cogs.attachments import download
from cogs.maze_racers import presses
from cogs.maze_racers.game import MazeRacersGame
from cogs.maze_racers.trial import TrialGame
from cogs.table import opening
from cogs.table.answering import answer
from games.maze_racers.maze import WALLS
from games.maze_racers.options import Options, Skill
from games.maze_racers.rules import State
from games.table.actions import AddComputer


class MazeRacersCog(commands.Cog):
    group = opening.commands_of(MazeRacersGame.name, "mazeracers")

    def __init__(self, bot: MazeBot, match: MazeRacersGame, trial: TrialGame) -> None:
        self.bot = bot
        self._match = match
        self._trial = trial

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
            await opening.open_table(self.bot, press, self._match, state, language=language)
            # A table has the id of the interaction that opened it, if one did.
            if rival and (live := await self.bot.tables.find(interaction.id)):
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
            # Before the maze is asked for, so that nobody pastes one in vain.
            if not await opening.may_open(self.bot, press, self._trial):
                return
            if file is None:
                await press.ask(
                    presses.paste_form(press.words, self._trial.name, "fog" if fog else "clear")
                )
            else:
                too_big, failed = map(press.words, ("trial-file-too-big", "trial-no-file"))
                data = await download(file, too_big=too_big, failed=failed)
                await self._trial.open(press, data, fog=fog)

        await answer(self.bot, interaction, handle)
