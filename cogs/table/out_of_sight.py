"""What a table's messages show in place of a game that is put away, private or never started."""

from functools import partial
from typing import Any

from discord import ButtonStyle, ui

from bot.client import MazeBot
from bot.messages.frame import NOTHING, Frame
from bot.messages.live import Live
from bot.words import plain, words_in
from cogs.widgets import button, layout, lines, row


def frame(live: Live[Any], member_id: int | None) -> Frame | None:
    table, hidden = live.table, live.session.private and member_id is None
    if table.ending and table.zero is None:
        return NOTHING
    if live.session.private and member_id is not None and not table.seats_of(member_id):
        return NOTHING
    if hidden and (table.locked or table.ending or table.put_away):
        return NOTHING
    if not (hidden or table.put_away):
        return None
    own = live.personal.get(member_id or 0)
    words = words_in(own.language if own else table.language)
    title = f"**{live.game.title(table.game, words)}**"
    names = words.listed(plain(member.name) for member in table.members)
    if table.put_away and member_id is not None:
        # It may be a direct message, where no game can be continued.
        text = lines(title, words("put-away-own"))
        return Frame(text, partial(layout, text), final=True)
    if table.put_away:
        text, verb = lines(title, words("put-away", names=names)), "continue"
    elif table.in_lobby:
        text, verb = lines(title, words("private-invitation", names=names)), "join"
    else:
        text, verb = lines(title, words("private-playing", names=names)), "own"
    show = partial(_one_button, text, live.id, verb, words(f"button-{verb}"))
    return Frame(text, show, final=table.put_away)


def _one_button(text: str, table_id: int, verb: str, label: str) -> ui.LayoutView:
    return layout(text, row(button(table_id, verb, label=label, style=ButtonStyle.success)))


async def setup(bot: MazeBot) -> None:
    bot.tables.in_place_of_game = frame
