"""`/maze shelf`. Its ids are `shelf:page:PAGE` and `shelf:VERB:ITEM[:sure]`."""

import asyncio
from io import BytesIO

import discord
from discord import ButtonStyle

from bot.client import MazeBot
from bot.core.declined import Declined
from bot.messages.press import Press, UnknownButton
from bot.services import shelving
from bot.words import plain
from cogs.magic_maze import starting
from cogs.maze_racers import choosing
from cogs.records.pages import Reader
from cogs.records.server_pages import course_podium
from cogs.table.answering import number, only
from cogs.table.ending import SURE
from cogs.table.opening import caller_here
from cogs.widgets import Item, button, illustration, layout, lines, page_turners, row, select
from games import shelf
from games.magic_maze.board import Board
from games.magic_maze.options import CUSTOM, Options
from games.shelf import BOARD, MAZE, Shelved
from render.shelf import draw

PREFIX = "shelf"
_PAGE = 25
_PICTURE = "shelf.png"
_EMBLEMS = {BOARD: "🐸", MAZE: "🏁"}
_FILES = {BOARD: "board.toml", MAZE: "maze.txt"}


async def press_on(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    if (guild_id := press.interaction.guild_id) is None:
        raise Declined("servers-only")
    match arguments:
        case ["page", page]:
            await _show(bot, press, guild_id, number(page))
        case ["pick", page]:
            item = await shelving.find(bot.core, guild_id, number(only(press.values)))
            await _show(bot, press, guild_id, number(page), item)
        case ["show" | "play" | "export" | "down" as verb, id_, *sure]:
            item = await shelving.find(bot.core, guild_id, number(id_))
            if verb == "show":
                await _show(bot, press, guild_id, 0, item)
            elif verb == "play":
                await _play(bot, press, item)
            else:
                await (_export if verb == "export" else _take_down)(bot, press, item, bool(sure))
        case _:
            raise UnknownButton


async def _show(
    bot: MazeBot, press: Press, guild_id: int, page: int, item: Shelved | None = None
) -> None:
    core, words, member = bot.core, press.words, press.interaction.user.id
    pages = -(-await core.shelf.count(guild_id) // _PAGE)
    page, title = max(0, min(page, pages - 1)), f"### 📚 {words('shelf-title')}"
    if not (items := await core.shelf.page(guild_id, page * _PAGE, _PAGE)):
        await bot.notices.panel(press, layout(lines(title, words("shelf-empty"))))
        return
    item = item or items[0]
    hidden = await shelving.is_hidden(core, item, member)
    picture = await asyncio.to_thread(draw, item.read(), hidden)
    reader = Reader.of(core, words, guild_id, member)
    own = shelving.may_take_down(item, caller_here(press).actor)
    view = layout(
        title,
        select(
            *(PREFIX, "pick", page),
            labels={str(each.id): each.title for each in items},
            emoji={str(each.id): _EMBLEMS[each.kind] for each in items},
            picked=[str(item.id)],
        ),
        page_turners(words, page, pages, PREFIX, "page"),
        lines(
            words("shelf-entry", title=plain(item.title), maker=f"<@{item.member_id}>"),
            await course_podium(reader, item.id, daily=False) if item.kind == MAZE else None,
            words("shelf-hidden") if hidden else None,
        ),
        illustration(_PICTURE, words(f"shelf-alt-{item.kind}")),
        row(
            _button(press, item, "play", "button-play", ButtonStyle.success),
            _button(press, item, "export", "button-export"),
            _button(press, item, "down", "button-take-down") if own else None,
        ),
    )
    await bot.notices.panel(press, view, [discord.File(BytesIO(picture), _PICTURE)])


def _button(
    press: Press, item: Shelved, verb: str, label: str, style: ButtonStyle = ButtonStyle.secondary
) -> Item:
    return button(PREFIX, verb, item.id, label=press.words(label), style=style)


async def _play(bot: MazeBot, press: Press, item: Shelved) -> None:
    if isinstance(kept := item.read(), Board):
        await starting.play_here(bot, press, Options(CUSTOM), kept)
    else:
        state = await shelving.trial_of(bot.core, item, kept, press.interaction.user.id)
        await choosing.open_ranked(bot, press, state)


async def _export(bot: MazeBot, press: Press, item: Shelved, sure: bool) -> None:
    member = press.interaction.user.id
    if await shelving.is_hidden(bot.core, item, member):
        if not sure:
            return await _ask(bot, press, item, "export", "button-export")
        await bot.core.shelf.show_to(member, item.id, item.guild_id)
    file = discord.File(BytesIO(shelf.written(item.read()).encode()), _FILES[item.kind])
    await press.whisper(press.words(f"shelf-file-{item.kind}"), [file])
    return None


async def _take_down(bot: MazeBot, press: Press, item: Shelved, sure: bool) -> None:
    if not sure:
        return await _ask(bot, press, item, "down", "button-take-down")
    await shelving.take_down(bot.core, item, caller_here(press).actor)
    return await _show(bot, press, item.guild_id, 0)


async def _ask(bot: MazeBot, press: Press, item: Shelved, verb: str, label: str) -> None:
    question = press.words(f"shelf-ask-{verb}", title=plain(item.title))
    yes = button(PREFIX, verb, item.id, SURE, label=press.words(label), style=ButtonStyle.danger)
    await bot.notices.panel(
        press, layout(question, row(_button(press, item, "show", "page-back"), yes))
    )
