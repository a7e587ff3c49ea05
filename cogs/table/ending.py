"""The question that comes before one tap ends a game, or costs a loss."""

from typing import Any

from discord import ButtonStyle

from bot.client import MazeBot
from bot.core.endings import question
from bot.messages.live import Live
from bot.messages.press import Press
from cogs.widgets import button, layout, lines, row
from games.table.actions import Leave, Remove, Stop

SURE = "sure"
"""Ends the id of the button that goes ahead."""


async def asked(
    bot: MazeBot,
    press: Press,
    live: Live[Any],
    verb: Leave | Remove | Stop,
    *id_parts: object,
    typed: bool = False,
) -> bool:
    """Ask, if this action needs it."""
    if (asking := question(live.session, live.actor(press), verb, typed=typed)) is None:
        return False
    words = press.words
    text = lines(*map(words, asking.lines))
    keep = button(live.id, "keep", label=words("button-keep"), style=ButtonStyle.primary)
    yes = button(*id_parts, SURE, label=words(asking.yes), style=ButtonStyle.danger)
    await bot.notices.panel(press, layout(text, row(keep, yes)))
    return True
