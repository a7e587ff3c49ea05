"""What an admin can do from the panel: void a game, or reset a leaderboard. Each is asked first."""

from discord import ButtonStyle

from bot.core.declined import Declined
from bot.messages.press import UnknownButton
from bot.services.records.recorder import Recorder
from cogs.records import member_pages, server_pages, titles
from cogs.records.member_pages import PER_PAGE, Tab
from cogs.records.pages import PREFIX, Page, Reader
from cogs.table.answering import number, only
from cogs.widgets import button, row

VERBS = ("void", "voided", "reset", "wiped")


async def page(reader: Reader, recorder: Recorder, arguments: list[str], values: list[str]) -> Page:
    words, guild = reader.words, reader.guild_id
    if not reader.admin:
        raise Declined("managers-only")
    match arguments:
        case ["void", member, at]:
            games = await reader.store.history(
                guild, number(member), number(at) * PER_PAGE, PER_PAGE
            )
            if (record := games.get(number(only(values)))) is None:
                raise Declined("stats-moved-on")
            texts = [words("stats-ask-void"), member_pages.game(words, record)]
            yes, no = ("voided", member, at, only(values)), ("member", member, Tab.GAMES, at)
            return _question(reader, texts, yes, no)
        case ["voided", member, at, table_id]:
            await recorder.void(guild, number(table_id))
            return await member_pages.page(reader, number(member), None, Tab.GAMES, number(at))
        case ["reset", key]:
            usual = server_pages.measures(key)[0]
            board = f"**{titles.title(words, key)}**\n-# {titles.details(words, key)}"
            texts = [words("stats-ask-reset"), board]
            return _question(reader, texts, ("wiped", key), ("board", key, usual, 0))
        case ["wiped", key]:
            server_pages.measures(key)
            await recorder.reset(guild, reader.sources(key))
            return await server_pages.summary(reader, 0)
    raise UnknownButton


def _question(
    reader: Reader, texts: list[str], yes: tuple[str, ...], no: tuple[object, ...]
) -> Page:
    back = button(PREFIX, *no, label=reader.words("stats-keep"))
    sure = button(PREFIX, *yes, label=reader.words(f"stats-{yes[0]}"), style=ButtonStyle.danger)
    return Page(texts, [row(back, sure)])
