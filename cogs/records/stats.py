"""`/maze stats`: a private panel whose buttons, `stats:…`, carry all of its state."""

from dataclasses import replace

import discord
from discord import ui

from bot.client import MazeBot
from bot.messages.press import Press, UnknownButton
from cogs.records import amending, member_pages, server_pages
from cogs.records.member_pages import Tab
from cogs.records.pages import Page, Reader
from cogs.records.posting import Poster
from cogs.table.answering import number, one_of, only
from cogs.widgets import Item, layout
from games.records.standings import SERVER, Measure

_GOLD = discord.Colour(0xF2B632)


class Stats:
    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._poster = Poster(bot)

    async def show(self, member: discord.User | discord.Member, press: Press) -> None:
        if reader := await self._reader(press):
            page = await member_pages.page(reader, member.id, member.display_name, Tab.SUMMARY, 0)
            await self._send(press, page)

    async def turn(self, press: Press, arguments: list[str]) -> None:
        if (reader := await self._reader(press)) is None:
            return
        if arguments[:1] == ["post"] and len(arguments) == 3:
            await self._poster.post(press, reader, arguments[1], one_of(Measure, arguments[2]))
            return
        if arguments and arguments[0] in amending.VERBS:
            page = await amending.page(reader, self._bot.recorder, arguments, press.values)
        else:
            page = await _page(reader, press, arguments)
        await self._send(press, page)

    async def _reader(self, press: Press) -> Reader | None:
        if (guild_id := press.interaction.guild_id) is None:
            await self._bot.notices.tell(press, press.words("servers-only"))
            return None
        reader = Reader.of(self._bot.core, press.words, guild_id, press.interaction.user.id)
        return replace(reader, admin=press.manages_server)

    async def _send(self, press: Press, page: Page) -> None:
        parts: list[Item] = []
        for text in page.texts:
            parts += [ui.Separator(), ui.TextDisplay(text)]
        note = press.words("stats-catching-up") if self._bot.recorder.behind else None
        card: Item = ui.Container(*parts[1:], accent_colour=_GOLD)
        await self._bot.notices.panel(press, layout(card, note, *page.controls))


async def _page(reader: Reader, press: Press, arguments: list[str]) -> Page:
    match arguments:
        case ["member", member, tab, *page] if number(member) != SERVER:
            user = press.interaction.user
            name = user.display_name if number(member) == user.id else None
            wanted = number(page[0]) if page else 0
            return await member_pages.page(reader, number(member), name, one_of(Tab, tab), wanted)
        case ["server"]:
            return await server_pages.summary(reader, 0)
        case ["pick"] if only(press.values).startswith(server_pages.MORE):
            menu = number(only(press.values).removeprefix(server_pages.MORE))
            return await server_pages.summary(reader, menu)
        case ["pick"]:
            return await _leaderboard(reader, only(press.values), None, 0)
        case ["measure", key]:
            return await _leaderboard(reader, key, one_of(Measure, only(press.values)), 0)
        case ["board", key, measure, wanted_page, *_]:
            return await _leaderboard(reader, key, one_of(Measure, measure), number(wanted_page))
    raise UnknownButton


async def _leaderboard(reader: Reader, key: str, measure: Measure | None, page: int) -> Page:
    offered = server_pages.measures(key)
    if measure and measure not in offered:
        raise UnknownButton
    return await server_pages.leaderboard(reader, key, measure or offered[0], page)
