"""The limit to measure against: a discord.py bot that only answers each press with a picture."""

import io
from pathlib import Path

import discord
from discord import ui

from bot.cli.run import tune_the_interpreter

HEROES = ("prince", "princess", "wizard", "knight", "creature")
WAYS = ("north", "south", "west", "east")
CREATURES = ("griffin1", "griffin2", "dragon", "unicorn1", "unicorn2", "minotaur")
ICON = "<:icon:123456789012345678>"


def layout() -> ui.LayoutView:
    """The same components as a game of board D."""
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay("x" * 400))
    view.add_item(
        ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="x" * 450))
    )
    for way in WAYS:
        ids = (f"1234567890123456789:move:{hero}:{way}" for hero in HEROES)
        view.add_item(ui.ActionRow(*(ui.Button(custom_id=id_, emoji=ICON) for id_ in ids)))
    options = [discord.SelectOption(label=name, emoji=ICON) for name in CREATURES]
    view.add_item(ui.ActionRow(ui.Select(custom_id="choose", options=options)))
    view.add_item(
        ui.ActionRow(*(ui.Button(custom_id=name, label=name) for name in ("Hint", "Menu")))
    )
    view.stop()
    return view


def main() -> None:
    """The benchmark puts the picture in the current folder."""
    picture = Path("board.png").read_bytes()
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        file = discord.File(io.BytesIO(picture), "board.png")
        if interaction.message:
            await interaction.response.edit_message(view=layout(), attachments=[file])
        else:
            await interaction.response.send_message(view=layout(), file=file)

    tune_the_interpreter()
    client.run("not.a.token")
