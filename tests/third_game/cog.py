"""Pebbles on Discord: an extension. A real game's goes in `cogs/`."""

from functools import partial
from importlib.resources import files

import discord
from discord.ext import commands

from bot.core.opening import Opening
from bot.messages.frame import Frame
from bot.messages.live import Frontend
from bot.messages.localization import localized
from bot.messages.press import UnknownButton
from bot.words import LANGUAGES, words_in
from cogs.table import opening
from cogs.table.answering import answer, perform
from cogs.table.screen import TableScreen, replay_button
from cogs.widgets import layout, lines, row
from tests.third_game.rules import Begin, Pile, Take
from tests.third_game.spec import PEBBLES

# A real game's wording goes in `bot/locales/`, which is read with no such step.
for language in LANGUAGES:
    words_in(language).learn(files(__package__) / "locales")


class PebblesFrontend(Frontend[Pile]):
    spec = PEBBLES

    def __init__(self, bot):
        self.bot = bot

    def frame(self, live, table, member_id):
        screen = TableScreen(live.id, PEBBLES.view(table, table.now))
        return Frame(screen, partial(show, screen), final=live.table.ending is not None)

    def rules_text(self, state, words):
        return words("pebbles-rules")

    async def press(self, press, live, verb, arguments):
        match verb, arguments:
            case "start", []:
                await opening.start(self.bot, press, live, Begin())
            case "take", ["1" | "2" as count]:
                await perform(self.bot, press, live, Take(int(count)))
            case "again", []:
                await opening.open_table(
                    self.bot, press, Opening(PEBBLES, Pile(), after=live.table)
                )
            case "text", []:
                # Every table's menu offers a text view, and this game is all text.
                await self.bot.notices.dismiss(press)
            case _:
                raise UnknownButton


def show(screen):
    table, pile, words = screen.table, screen.view, screen.words
    name, menu = screen.name(pile.turn), screen.button("menu")
    if table.ending:
        text = screen.why_ended if pile.left else words("pebbles-won", name=name)
        return layout(text, row(screen.button("again"), replay_button(screen.id, table, words)))
    if table.in_lobby:
        return layout(lines(*map(screen.name, table.seated)), screen.lobby_row(), row(menu))
    if table.paused:
        return layout(screen.why_paused, row(screen.button("resume"), menu))
    takes = (screen.button(f"take:{count}", f"pebbles-{count}") for count in (1, 2))
    return layout(words("pebbles-turn", left=pile.left, name=name), row(*takes, menu))


class PebblesCog(commands.Cog):
    group = opening.commands_of(PEBBLES.name, "pebbles")

    def __init__(self, bot):
        self.bot = bot

    @group.command(name=localized("command-play"), description=localized("pebbles-rules"))
    async def play(self, interaction: discord.Interaction):
        open_lobby = partial(opening.open_table, self.bot, opening=Opening(PEBBLES, Pile()))
        await answer(self.bot, interaction, open_lobby)


async def setup(bot):
    bot.add_game(PebblesFrontend(bot))
    await bot.add_cog(PebblesCog(bot))
