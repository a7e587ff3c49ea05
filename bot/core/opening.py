"""Opening a table of any game, and who may do that where."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from bot.core.commands import Caller, Place, require_not_barred
from bot.core.core import Core
from bot.core.declined import CoreRefusal, Declined
from bot.core.session import Session, luck
from bot.core.spec import GameSpec
from games.table import seating
from games.table.actions import Start
from games.table.refusals import require
from games.table.state import S, Table


@dataclass(frozen=True)
class Opening(Generic[S]):
    spec: GameSpec[S]
    state: S
    language: str | None = None
    after: Table[S] | None = None
    """The finished table that it follows."""
    begin: Start | None = None
    """With this the game starts at once, and has no lobby."""


async def open_table(
    core: Core,
    caller: Caller,
    opening: Opening[S],
    channel_id: int | None = None,
    table_id: int | None = None,
) -> Session[S]:
    spec, host, after = opening.spec, caller.actor, opening.after
    guild_id = require_may_open(core, caller, spec, opening.state, channel_id)
    language = opening.language or (after.language if after else host.language)
    company = after if after and after.seats_of(host.id) else None
    if company and spec.personal:
        in_match = core.sessions.in_match
        free = (held if held and not in_match(held.id) else None for held in company.seats)
        company = replace(company, seats=tuple(free))
    table = seating.open_table(
        spec.rules,
        opening.state,
        host,
        language=language,
        at=caller.stamp,
        luck=luck(),
        after=company,
    )
    session = await core.sessions.open(spec, table, guild_id, channel_id, table_id)
    # A start that is refused leaves the lobby, with its own Start.
    if opening.begin is None or await session.act(opening.begin, host, origin=caller.origin):
        session.redraw(caller.origin)
    return session


def require_may_open(
    core: Core, caller: Caller, spec: GameSpec[Any], state: object, channel_id: int | None
) -> int:
    """Gives the server. `state` is None if the game has yet to be chosen."""
    require(not core.sessions.closing, CoreRefusal.CLOSING)
    if (guild_id := caller.place.guild_id) is None:
        raise Declined("servers-only")
    if caller.actor.inviter:
        raise Declined("touch-guests-never-host")
    core.sessions.require_room(spec, channel_id, caller.actor.id)
    if core.sessions.full:
        raise Declined("too-many-tables")
    require_allowed_channel(core, caller.place)
    require_not_barred(core, guild_id, caller.actor.id)
    if state is None or spec.day(state) is None:
        require_host_role(core, caller.place)
    return guild_id


def require_allowed_channel(core: Core, place: Place) -> None:
    channels, _ = core.servers.get(place.guild_id or 0).in_force(place.exists)
    if channels and place.channels.isdisjoint(channels):
        raise Declined("other-channels", channels=tuple(channels))


def require_host_role(core: Core, place: Place) -> None:
    _, roles = core.servers.get(place.guild_id or 0).in_force(place.exists)
    if roles and place.roles.isdisjoint(roles) and not place.manages_server:
        raise Declined("other-roles", roles=tuple(roles))
