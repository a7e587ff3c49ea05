"""Keep: a table's `shelve` button, and the form that asks for a title."""

from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache

from bot.client import MazeBot
from bot.core.commands import require_seated
from bot.core.declined import Declined
from bot.messages.live import Live
from bot.messages.notices import TOKEN_LIFE_MS
from bot.messages.press import Press
from bot.services import shelving
from bot.words import plain
from cogs.table.answering import number
from cogs.widgets import button, form, layout, row
from games.magic_maze.board import Board
from games.magic_maze.options import CUSTOM
from games.shelf import LONGEST_TITLE, Keepsake

NAMED = "shelf-title"


@dataclass(frozen=True)
class _Offer:
    guild_id: int
    keepsake: Keepsake
    title: str
    seen_by: tuple[int, ...]


class Keeping:
    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._offers = TTLCache[int, _Offer](5_000, TOKEN_LIFE_MS, bot.clock.now)
        """By member. The next round may begin while they think of a title."""

    async def ask(self, press: Press, live: Live[Any], arguments: list[str]) -> None:
        member, words, table = press.interaction.user.id, press.words, live.table
        require_seated(live.session, live.caller(press))
        found = dict(enumerate(live.spec.keepsakes(table, table.seats_of(member))))
        if len(found) > 1 and not arguments:
            sides = {n: words("racers-player", number=n + 1) for n in found}
            choice = row(*(button(live.id, "shelve", n, label=name) for n, name in sides.items()))
            return await self._bot.notices.panel(press, layout(words("shelf-whose"), choice))
        if (keepsake := found.get(number(arguments[0]) if arguments else 0)) is None:
            raise Declined("shelf-nothing-to-keep")
        count = await shelving.require_room(self._bot.core, live.guild_id, member, keepsake)
        title = shelving.untitled(words, keepsake, count)
        if isinstance(keepsake, Board) and table.game.options.board == CUSTOM:
            title = keepsake.name[:LONGEST_TITLE] or title
        seen_by = tuple(each.id for each in table.accounts)
        self._offers[member] = _Offer(live.guild_id, keepsake, title, seen_by)
        texts = {"title": words("button-shelve"), "label": words("shelf-ask-title")}
        return await press.ask(form(NAMED, **texts, placeholder=title, line=LONGEST_TITLE))

    async def named(self, press: Press, _: list[str]) -> None:
        member = press.interaction.user.id
        if (offer := self._offers.get(member)) is None:
            raise Declined("shelf-too-late")
        title = "".join(press.values).strip() or offer.title
        item = await shelving.keep(
            self._bot.core, offer.guild_id, member, offer.keepsake, title, offer.seen_by
        )
        await self._bot.notices.tell(press, press.words("shelf-kept", title=plain(item.title)))
