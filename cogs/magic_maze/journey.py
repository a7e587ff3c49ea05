"""`/magicmaze journey`: a member's map. Its ids are `journey:show` and `journey:play[:STEP]`."""

import asyncio
from io import BytesIO

import discord
from discord import ButtonStyle

from bot.client import MazeBot
from bot.messages.press import Press, UnknownButton
from bot.specs.magic_maze.journeys import journey_of
from cogs.magic_maze import starting, wording
from cogs.table.answering import only
from cogs.widgets import button, illustration, layout, lines, row, select
from games.magic_maze import path
from render.magic_maze.journey import draw

PREFIX = "journey"
_FILE = "journey.png"


async def press_on(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    match [*arguments, *press.values]:
        case ["show"]:
            await show(bot, press)
        case ["play", *step] if only(step) in (*path.STEPS, path.BEYOND):
            await starting.play_here(bot, press, path.at_step(only(step)))
        case _:
            raise UnknownButton


async def show(bot: MazeBot, press: Press) -> None:
    journey, words = await journey_of(bot.core, press.interaction.user.id), press.words
    file = discord.File(BytesIO(await asyncio.to_thread(draw, journey)), _FILE)
    here, progress = wording.step_title(words, journey.here), wording.progress(words, journey)
    go_on = button(PREFIX, "play", journey.here, label=f"▶️ {here}", style=ButtonStyle.success)
    steps = {step: wording.starred(words, step, journey) for step in path.STEPS}
    view = layout(
        lines(f"### 🗺️ {words('journey-title')}", progress),
        illustration(_FILE, words("journey-alt", won=len(journey.won), step=here)),
        row(go_on),
        select(PREFIX, "play", labels=steps, placeholder=words("journey-any-step")),
    )
    await bot.notices.panel(press, view, [file])
