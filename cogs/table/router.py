"""Every button, select menu and form arrives here, as `TABLE:VERB[:ARGUMENT…]`."""

from typing import Any

import discord
from discord.ext import commands

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.messages.live import Live
from bot.messages.press import Press
from bot.words import LANGUAGES
from cogs import widgets
from cogs.table import ending, menu, opening
from cogs.table.answering import answer, number, only, perform, perform_and_close, refuse
from cogs.table.ending import SURE
from games.table import actions
from games.table.apply import may_pause
from games.table.refusals import Refusal

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_AFTER_THE_END = ("again", "next", "rules", "export", "share")


class Router(commands.Cog):
    def __init__(self, bot: MazeBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await answer(self.bot, interaction, self._route)

    async def _route(self, press: Press) -> None:
        match (press.interaction.custom_id or "").split(":"):
            case [word, *arguments] if word in self.bot.routes:
                await self.bot.routes[word](press, arguments)
            case [table_id, verb, *arguments]:
                live = await self.bot.tables.find(number(table_id))
                if live and press.interaction.guild_id not in (None, live.guild_id):
                    raise UnknownButton
                if live and press.interaction.guild_id and not press.on_own_game:
                    press.words = press.words.beside(live.table.language)
                if live is None or (live.table.ending and verb not in _AFTER_THE_END):
                    if live and live.unshown:
                        live.surface.show()
                    await refuse(self.bot, press, Refusal.OVER)
                else:
                    await self._at_table(press, live, verb, arguments)
            case _:
                raise UnknownButton

    async def _at_table(
        self, press: Press, live: Live[Any], verb: str, arguments: list[str]
    ) -> None:
        if verb == "join":
            opening.require_not_barred(self.bot, press, live.guild_id)
        joins_a_match = verb == "join" and live.game.personal
        if joins_a_match and (
            other := self.bot.tables.in_match(press.interaction.user.id, besides=live)
        ):
            await opening.point_to(self.bot, press, other)
        elif action := _table_verb(verb, arguments, press.values):
            await perform_and_close(self.bot, press, live, action)
        elif verb in ("leave", "stop", "remove"):
            await self._end(press, live, verb, [*arguments, *press.values])
        elif verb == "keep":
            await self.bot.notices.dismiss(press)
        elif verb == "menu":
            await self.bot.notices.panel(press, menu.menu(self.bot, live, press))
        elif verb == "rules":
            await self.bot.notices.panel(press, *await menu.rules_page(live, press.words))
        elif verb == "bottom":
            await self._bring_down(press, live)
        else:
            await live.game.press(press, live, verb, arguments)

    async def _end(self, press: Press, live: Live[Any], verb: str, arguments: list[str]) -> None:
        bot, whom = self.bot, [each for each in arguments if each != SURE]
        action: actions.Leave | actions.Remove | actions.Stop
        if verb == "remove":
            action = actions.Remove(number(only(whom)))
        else:
            action = actions.Stop() if verb == "stop" else actions.Leave()
        if SURE not in arguments and await ending.asked(
            bot, press, live, action, live.id, verb, *whom
        ):
            return
        if verb != "stop":
            await perform_and_close(bot, press, live, action)
        elif await perform(bot, press, live, action) and press.on_panel:
            await bot.notices.panel(press, widgets.layout(press.words("stopped")))

    async def _bring_down(self, press: Press, live: Live[Any]) -> None:
        if may_pause(live.table, live.actor(press)):
            live.surface.repost()
            await self.bot.notices.dismiss(press)
        else:
            await refuse(self.bot, press, Refusal.PLAYERS_ONLY)


def _table_verb(verb: str, arguments: list[str], values: list[str]) -> actions.Verb | None:
    match verb:
        case "join":
            return actions.Join(extra=arguments == ["extra"])
        case "computer":
            return actions.RemoveComputer() if arguments == ["remove"] else actions.AddComputer()
        case "pause":
            return actions.Pause()
        case "resume":
            return actions.Resume()
        case "lock" | "unlock":
            return actions.Lock(verb == "lock")
        case "language" if only(values) in LANGUAGES:
            return actions.Translate(only(values))
    return None


async def setup(bot: MazeBot) -> None:
    await bot.add_cog(Router(bot))
