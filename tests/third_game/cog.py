"""Pebbles on Discord: an extension. A real game's goes in `cogs/`."""

from functools import partial
from importlib.resources import files

import discord
from discord.ext import commands

from bot.game import Game, UnknownButton
from bot.messages.frame import Frame
from bot.store.codec import Codec
from bot.words import LANGUAGES, localized, words_in
from cogs.table import opening
from cogs.table.answering import answer, perform
from cogs.table.screen import TableScreen
from cogs.widgets import layout, lines, row
from games.table.computer import Choice
from tests.third_game.rules import Begin, Pebbles, Pile, Take

# A real game's wording goes in `bot/locales/`, which is read with no such step.
for language in LANGUAGES:
    words_in(language).learn(files(__package__) / "locales")


class PebblesGame(Game[Pile]):
    name = "pebbles"
    codec = Codec(Pile, (Begin, Take))
    rules = Pebbles()

    def __init__(self, bot):
        self.bot = bot

    def frame(self, live, member_id):
        screen = TableScreen(live.id, live.table.showing(live.table.game))
        return Frame(screen, partial(show, screen), final=live.table.ending is not None)

    def rules_text(self, state, words):
        return words("pebbles-rules")

    async def think(self, table, seat, clock, luck):
        pile = table.game
        return Choice(Take(pile.left % 3 or 1), fragile=True) if pile.turn == seat else Choice()

    async def press(self, press, live, verb, arguments):
        match verb, arguments:
            case "start", []:
                if await opening.may_start(self.bot, press, live):
                    await opening.start(self.bot, press, live, Begin())
            case "take", ["1" | "2" as count]:
                await perform(self.bot, press, live, Take(int(count)))
            case "again", []:
                await opening.open_table(self.bot, press, self, Pile(), after=live.table)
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
        return layout(text, row(screen.button("again")))
    if table.in_lobby:
        return layout(lines(*map(screen.name, table.seated)), screen.lobby_row(), row(menu))
    if table.paused:
        return layout(screen.why_paused, row(screen.button("resume"), menu))
    takes = (screen.button(f"take:{count}", f"pebbles-{count}") for count in (1, 2))
    return layout(words("pebbles-turn", left=pile.left, name=name), row(*takes, menu))


class PebblesCog(commands.Cog):
    group = opening.commands_of(PebblesGame.name, "pebbles")

    def __init__(self, bot, game):
        self.bot = bot
        self.game = game

    @group.command(name=localized("command-play"), description=localized("pebbles-rules"))
    async def play(self, interaction: discord.Interaction):
        open_lobby = partial(opening.open_table, self.bot, game=self.game, state=Pile())
        await answer(self.bot, interaction, open_lobby)


async def setup(bot):
    game = PebblesGame(bot)
    bot.tables.register(game)
    await bot.add_cog(PebblesCog(bot, game))
