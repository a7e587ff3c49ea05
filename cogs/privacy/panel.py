"""`/maze forget-me`. Its ids, `forget:yes` and `forget:no`, only ever act on whoever presses."""

from functools import partial
from typing import Any

from cachetools import TTLCache
from discord import ButtonStyle, ui

from bot.client import MazeBot
from bot.core.declined import CoreRefusal, Declined
from bot.messages.live import Live
from bot.messages.press import Press, UnknownButton
from bot.services.privacy.eraser import Outcome
from bot.store.engines.faults import NotStored
from bot.store.privacy.traces import Holdings
from bot.words import Words, soon
from cogs.widgets import button, layout, lines, row
from games.table.actions import Actor, Leave

PREFIX = "forget"
GAP_MS = 10 * 60_000
"""Between one member's erasures. Each searches every log."""
MOST_WAITING = 5


class Panel:
    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._eraser = bot.eraser
        self._free_at = TTLCache[int, int](100_000, GAP_MS, bot.clock.now)

    async def press(self, press: Press, arguments: list[str]) -> None:
        match arguments:
            case []:
                self._require_turn(press)
                await self._bot.notices.panel(press, await self._question(press))
            case ["no"]:
                await self._say(press, press.words("forget-kept"))
            case ["yes"]:
                await self._erase(press)
            case _:
                raise UnknownButton

    def _require_turn(self, press: Press) -> None:
        member = press.interaction.user.id
        if member in self._eraser.queue:
            raise Declined("forget-under-way")
        if member in self._free_at:
            raise Declined("forget-too-soon", when=soon(self._free_at[member]))
        if len(self._eraser.queue) >= MOST_WAITING:
            raise Declined("forget-busy")
        if self._bot.tables.closing:
            raise Declined(f"refusal-{CoreRefusal.CLOSING}")

    async def _question(self, press: Press) -> ui.LayoutView:
        bot, member, words = self._bot, press.interaction.user.id, press.words
        seated = [live for live in bot.tables if live.table.seats_of(member)]
        ended = [live for live in seated if _would_end(live, member)]
        states = [event.state for event in bot.tournaments.events.values()]
        entered = [state for state in states if state.entrant(member) and not state.ended]
        return layout(
            lines(
                words("forget-question"),
                *_listed(words, await self._eraser.traces.holdings(member)),
                words("forget-traces"),
            ),
            lines(
                words("forget-seated") if seated else None,
                *(words("forget-ends", link=live.surface.url) for live in ended),
                words("forget-signed-up") if any(s.gathering for s in entered) else None,
                words("forget-drawn") if not all(s.gathering for s in entered) else None,
            ),
            words("forget-for-good"),
            row(
                button(PREFIX, "no", label=words("forget-button-no")),
                button(PREFIX, "yes", label=words("forget-button-yes"), style=ButtonStyle.danger),
            ),
        )

    async def _erase(self, press: Press) -> None:
        member = press.interaction.user.id
        holdings = await self._eraser.traces.holdings(member)
        self._require_turn(press)
        try:
            await self._eraser.begin(member, partial(self._report, press, holdings))
        except NotStored:
            raise Declined("forget-not-stored") from None
        await self._say(press, press.words("forget-erasing"))

    async def _report(self, press: Press, holdings: Holdings, outcome: Outcome | None) -> None:
        bot, member, words = self._bot, press.interaction.user.id, press.words
        self._free_at[member] = bot.clock.now() + GAP_MS
        if outcome is None:
            await self._say(press, words("forget-failed"))
            return
        _, muted = await bot.silence.free(lambda _, whom: whom == member)
        await self._say(
            press,
            lines(
                words("forget-done"),
                *_listed(words, holdings),
                words("forget-games", count=outcome.erased),
            ),
            words("forget-waiting", count=outcome.waiting) if outcome.waiting else None,
            words("forget-muted") if muted else None,
            words("forget-afterwards"),
        )

    async def _say(self, press: Press, *texts: str | None) -> None:
        await self._bot.notices.panel(press, layout(*texts))


def _would_end(live: Live[Any], member: int) -> bool:
    after = live.session.foresee(Leave(), Actor(member))
    return after is not None and after.ending is not None


def _listed(words: Words, holdings: Holdings) -> list[str | None]:
    records, servers, steps = holdings.records, holdings.servers, holdings.steps
    return [
        words("forget-records", count=records, servers=servers) if records else None,
        words("forget-steps", count=steps) if steps else None,
        words("forget-shelved", count=holdings.shelved) if holdings.shelved else None,
    ]
