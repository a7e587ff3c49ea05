"""`/maze continue`: a member's games that are put away."""

from typing import Any

from discord import ButtonStyle, ui

from bot.client import MazeBot
from bot.core.declined import Declined
from bot.messages.live import Live
from bot.messages.press import Press
from bot.words import plain, soon
from cogs.table.answering import number
from cogs.widgets import Item, button, layout, lines, page_turners, row

PREFIX = "continue"
_PAGE = 5


async def show(bot: MazeBot, press: Press, arguments: list[str]) -> None:
    words, guild_id = press.words, press.interaction.guild_id
    theirs = bot.core.sessions.put_away_by(press.interaction.user.id)
    if not theirs:
        raise Declined("continue-none")
    pages = -(-len(theirs) // _PAGE)
    page = min(number(arguments[0]) if arguments else 0, pages - 1)
    shown = map(bot.tables.of, theirs[page * _PAGE : (page + 1) * _PAGE])
    entries = (part for live in shown for part in _entry(press, live, live.guild_id == guild_id))
    turners = page_turners(words, page, pages, PREFIX)
    await bot.notices.panel(press, layout(words("continue-title"), *entries, turners))


def _entry(press: Press, live: Live[Any], here: bool) -> list[Item | str | None]:
    table, words = live.table, press.words
    names = words.listed(plain(member.name) for member in table.members)
    title = f"**{live.game.title(table.game, words)}**"
    text = lines(title, f"-# {names} · {soon(table.paused_at or 0)}")
    if not here:
        return [ui.Separator(), lines(text, words("continue-elsewhere"))]
    out = "stop" if table.host == press.interaction.user.id else "leave"
    go_on = button(live.id, "continue", label=words("button-continue"), style=ButtonStyle.success)
    return [ui.Separator(), text, row(go_on, button(live.id, out, label=words(f"button-{out}")))]
