"""Turning a press into a command, and whatever comes of it into an answer."""

import logging
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import Any, TypeVar

import discord

from bot.client import MazeBot
from bot.core.commands import Command, carry_out
from bot.core.declined import CoreRefusal, Declined, Value
from bot.core.sessions import InTheWay
from bot.messages import obstacles
from bot.messages.live import Live
from bot.messages.press import Press, UnknownButton
from bot.store.engines.faults import NotStored
from bot.words import plain
from cogs.table import menu
from games.table.actions import Resume, Verb
from games.table.refusals import Refusal, Refused
from games.table.state import Member

log = logging.getLogger(__name__)

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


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
    except Refused as refused:
        await _refuse(bot, press, refused.code)
    except Declined as declined:
        values = {name: _worded(name, value) for name, value in declined.values.items()}
        sentence = press.words(declined.key, **values)
        await (bot.notices.panel if declined.lasting else bot.notices.tell)(press, sentence)
    except InTheWay as obstacle:
        if obstacle.session.channel_id:
            await menu.point_to(bot, press, bot.tables.of(obstacle.session))
        else:
            await bot.notices.tell(press, press.words("table-elsewhere"))
    except NotStored:
        await _refuse(bot, press, CoreRefusal.NOT_STORED)
    except Exception:
        log.exception("Could not handle interaction %s", interaction.id)
        await bot.notices.tell(press, press.words("unexpected-error"))


async def perform(
    bot: MazeBot, press: Press, live: Live[Any], command: Verb | Command[object]
) -> None:
    """If it is taken, the new picture answers a press on the game. One on a panel is left open."""
    if isinstance(command, Resume):
        await require_no_obstacle(bot, press, live)
    try:
        await carry_out(bot.core, live.session, live.caller(press), command)
    except Refused as refused:
        surface = live.surface_of(press)
        misled = refused.code is Refusal.PAUSED or press.on_own_game
        if not (misled and surface and surface.in_doubt):
            raise
        # After a restart the member may be looking at a game as it no longer is.
        surface.show(press)


async def perform_and_close(
    bot: MazeBot, press: Press, live: Live[Any], command: Verb | Command[object]
) -> None:
    await perform(bot, press, live, command)
    if press.on_panel:
        await bot.notices.dismiss(press)


async def require_no_obstacle(bot: MazeBot, press: Press, live: Live[Any]) -> None:
    live.note_roles(press)
    if cause := await obstacles.standing(bot.link, live):
        raise Declined(f"cause-{cause}", lasting=True)


async def ask(bot: MazeBot, press: Press, live: Live[Any], command: Command[T]) -> T:
    """For a command that gives something back."""
    return await command.run(bot.core, live.session, live.caller(press))


async def _refuse(bot: MazeBot, press: Press, refusal: StrEnum) -> None:
    tell = bot.notices.tell_of_overload if refusal is CoreRefusal.OVERLOADED else bot.notices.tell
    await tell(press, press.words(f"refusal-{refusal}"))


def _worded(name: str, value: Value) -> str | int:
    if isinstance(value, tuple):
        return " ".join(f"<{'@&' if name == 'roles' else '#'}{id_}>" for id_ in value)
    return plain(value.name) if isinstance(value, Member) else value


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
