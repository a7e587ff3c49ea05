"""The question that comes before one tap ends a game, or costs a loss."""

from typing import Any

from discord import ButtonStyle

from bot.client import MazeBot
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
    """Ask, if this action needs it. A `typed` command is no slip, so only a loss is asked about."""
    table, actor, words = live.table, live.actor(press), press.words
    if table.in_lobby or (after := live.session.foresee(verb, actor)) is None:
        return False
    seats, leaving = table.seats_of(actor.id), isinstance(verb, Leave)
    rivals = live.spec.rules.rivals(table.game, seats)
    stakes = bool(seats) and live.spec.giving_up_counts(table.game)
    costly = stakes and (after.given_up or (leaving and (rivals or table.has_moved(actor.id))))
    if not (costly or (after.ending and not typed)):
        return False
    kind = "leave" if not after.ending else "concede" if rivals else "end"
    text = lines(
        words("ask-rival") if rivals and isinstance(verb, Remove) else None,
        words(f"ask-{kind}"),
        words("ask-loss") if costly and kind != "concede" else None,
    )
    keep = button(live.id, "keep", label=words("button-keep"), style=ButtonStyle.primary)
    yes = button(*id_parts, SURE, label=words(f"button-yes-{kind}"), style=ButtonStyle.danger)
    await bot.notices.panel(press, layout(text, row(keep, yes)))
    return True
