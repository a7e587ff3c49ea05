"""A step is one thing that the bot does for a tournament. One that fails is chosen again later."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.messages.live import HostRefusal, Live
from bot.services.tournaments.event import Event
from games.table.actions import Verb
from games.tournament.actions import Action

RETRY_SECONDS = 10
"""It is also how long players get to come back after the bot was away."""

Step = Callable[[], Awaitable[object]]


class Later(Exception):
    """A step cannot be taken yet. It may carry the key of a sentence that says why."""


async def report(event: Event, action: Action) -> bool:
    """False if it came too late to matter."""
    if (refusal := await event.act(action)) is HostRefusal.NOT_STORED:
        raise Later
    return refusal is None


async def tell(live: Live[Any], verb: Verb) -> None:
    if await live.act(verb) is HostRefusal.NOT_STORED:
        raise Later
