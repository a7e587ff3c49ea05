"""What a member asks of a table, however they play.

A command is a plain verb, or a value with a `run` of its own. It is applied, or gives private data
or an `Opening`. A refusal is raised: `Refused`, `Declined` or `InTheWay`. The guards that need only
the table are in `games/table/apply.py`.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from bot.core.core import Core
from bot.core.declined import Declined
from bot.core.session import Session
from bot.core.sessions import InTheWay
from games.table.actions import Actor, Join, Resume, Start, Verb
from games.table.apply import directs, may_pause
from games.table.refusals import Refusal, Refused, require

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Place:
    """Where a member asks from, and who they are there."""

    guild_id: int | None
    channels: frozenset[int | None] = frozenset()
    """The channel and, for a thread, its parent."""
    roles: frozenset[int] = frozenset()
    manages_channel: bool = False
    manages_server: bool = False
    exists: Callable[[int], bool] = bool
    """Whether the server still has the channel or role with this id."""


@dataclass(frozen=True)
class Caller:
    actor: Actor
    stamp: int
    place: Place
    origin: object = None
    """It comes back with the redraw, so that the new view can be this member's answer."""
    deciding: AbstractAsyncContextManager[object] = field(default_factory=nullcontext)
    """Held until an action is stored or refused, so that nothing acknowledges it sooner."""

    def at(self, session: Session[Any]) -> Actor:
        """Powers hold only in the server that gave them."""
        if self.place.guild_id == session.guild_id:
            return self.actor
        return replace(self.actor, moderator=False, administrator=False)


class Command(Protocol[T_co]):
    async def run(self, core: Core, session: Session[Any], caller: Caller) -> T_co: ...


async def carry_out(
    core: Core, session: Session[Any], caller: Caller, command: Verb | Command[object]
) -> None:
    if not isinstance(command, Verb):
        await command.run(core, session, caller)
        return
    if isinstance(command, Join) and session.spec.has_path and session.table.in_lobby:
        await core.progress.refresh(caller.actor.id)
    # Resume takes a seat that waits for its holder, as Join does.
    if isinstance(command, Join) or (isinstance(command, Resume) and session.table.awaited):
        require_not_barred(core, session.guild_id, caller.actor.id)
        other = core.sessions.in_match(caller.actor.id, besides=session.id)
        if other and session.spec.personal:
            raise InTheWay(other)
    # The time spent dealing is not the players' time.
    stamp = None if isinstance(command, Start) else caller.stamp
    async with caller.deciding:
        refusal = await session.act(command, caller.at(session), stamp=stamp, origin=caller.origin)
    if refusal:
        raise Refused(refusal)


def require_not_barred(core: Core, guild_id: int, member_id: int) -> None:
    if member_id in core.servers.get(guild_id).excluded:
        raise Declined("barred-here")


def require_lobby_host(session: Session[Any], caller: Caller) -> None:
    """The rules would refuse it too, but only after the slow work of a deal or a new board."""
    require(session.table.in_lobby, Refusal.STARTED)
    require(directs(session.table, caller.at(session)), Refusal.HOST_ONLY)


def require_seated(session: Session[Any], caller: Caller) -> None:
    require(bool(session.table.seats_of(caller.actor.id)), Refusal.NOT_SEATED)


def require_player(session: Session[Any], caller: Caller) -> None:
    """A moderator counts as one."""
    require(may_pause(session.table, caller.at(session)), Refusal.PLAYERS_ONLY)
