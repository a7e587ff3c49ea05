"""Turning a press into an action, and whatever comes of it into an answer."""

import logging
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import Any, TypeVar

import discord

from bot.client import MazeBot
from bot.game import UnknownButton
from bot.messages.live import HostRefusal, Live
from bot.messages.press import Press
from bot.store.engines.faults import NotStored
from games.table.actions import Verb
from games.table.apply import directs
from games.table.refusals import Refusal

log = logging.getLogger(__name__)

E = TypeVar("E", bound=StrEnum)

_TOO_LATE_MS = 2_000


class Declined(Exception):
    """Carries the sentence that tells the member why. A lasting one stays until it is replaced."""

    def __init__(self, *args: object, lasting: bool = False) -> None:
        super().__init__(*args)
        self.lasting = lasting


async def answer(
    bot: MazeBot, interaction: discord.Interaction, handle: Callable[[Press], Awaitable[object]]
) -> None:
    """Handle an interaction once, and answer it whatever goes wrong."""
    if (press := bot.receive(interaction)) is None:
        return
    try:
        await handle(press)
    except UnknownButton:
        await bot.notices.tell(press, press.words("unknown-button"))
    except Declined as declined:
        await (bot.notices.panel if declined.lasting else bot.notices.tell)(press, str(declined))
    except NotStored:
        await refuse(bot, press, HostRefusal.NOT_STORED)
    except Exception:
        log.exception("Could not handle interaction %s", interaction.id)
        await bot.notices.tell(press, press.words("unexpected-error"))


async def refuse(bot: MazeBot, press: Press, refusal: StrEnum) -> None:
    sentence = press.words(f"refusal-{refusal}")
    if refusal is not HostRefusal.OVERLOADED:
        await bot.notices.tell(press, sentence)
    elif bot.clock.now() - press.stamp < _TOO_LATE_MS:
        # One request, where a notice that removes itself would cost more than the move.
        await press.whisper(sentence)
    else:
        # Answers that would miss Discord's 3 s only make those behind them miss it too.
        press.abandon()


async def attempt(press: Press, live: Live[Any], verb: Verb) -> StrEnum | None:
    """Apply a press. If it is taken and was made on the game, the new picture answers it."""
    carrier = press if press.message_id else None
    async with press.deciding():
        refusal = await live.act(verb, live.actor(press), stamp=press.stamp, press=carrier)
    surface, misled = live.surface_of(press), refusal is Refusal.PAUSED or press.on_own_game
    if refusal and misled and surface and surface.in_doubt:
        # After a restart the member may be looking at a game as it no longer is.
        surface.show(press)
        return None
    return refusal


async def perform(bot: MazeBot, press: Press, live: Live[Any], verb: Verb) -> bool:
    """Apply a press and answer a refusal. A press taken on a panel is left to answer."""
    if refusal := await attempt(press, live, verb):
        await refuse(bot, press, refusal)
    return refusal is None


async def may_arrange(bot: MazeBot, press: Press, live: Live[Any]) -> bool:
    """Whether this member runs this lobby. If not, they are told."""
    if not live.table.in_lobby:
        await refuse(bot, press, Refusal.STARTED)
    elif not directs(live.table, live.actor(press)):
        await refuse(bot, press, Refusal.HOST_ONLY)
    else:
        return True
    return False


async def perform_and_close(bot: MazeBot, press: Press, live: Live[Any], verb: Verb) -> None:
    if await perform(bot, press, live, verb) and press.on_panel:
        await bot.notices.dismiss(press)


def only(values: list[str]) -> str:
    """The one argument of a button, or the one pick of a select."""
    if len(values) != 1:
        raise UnknownButton
    return values[0]


def one_of(kind: type[E], value: str) -> E:
    try:
        return kind(value)
    except ValueError:
        raise UnknownButton from None


def number(text: str) -> int:
    """An id or a count from a button, small enough for the database."""
    if not (text.isascii() and text.isdigit() and int(text) < 2**63):
        raise UnknownButton
    return int(text)
