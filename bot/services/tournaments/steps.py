"""A step is one thing that the bot does for a tournament. One that fails is chosen again later."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.core.declined import CoreRefusal
from bot.core.session import Session
from bot.services.tournaments.event import Event
from bot.services.tournaments.venue import Later
from games.table.actions import Verb
from games.tournament.actions import Action

RETRY_SECONDS = 10
"""It is also how long players get to come back after the bot was away."""

Step = Callable[[], Awaitable[object]]


async def report(event: Event, action: Action) -> bool:
    """False if it came too late to matter."""
    if (refusal := await event.act(action)) is CoreRefusal.NOT_STORED:
        raise Later
    return refusal is None


async def tell(session: Session[Any], verb: Verb) -> None:
    if await session.act(verb) is CoreRefusal.NOT_STORED:
        raise Later
