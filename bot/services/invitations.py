"""Giving out and taking back the keys of touch pages, for members and for their guests."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from bot.core.core import Core
from bot.core.declined import Declined
from bot.store.touch_keys import Key, digest_of
from games.table.actions import Remove
from games.table.guests import ANIMALS

MOST_KEYS = 5
"""For a member in one channel, and as many again that wait for a guest."""
MOST_GUESTS = 6


def keys_of(core: Core, member: int, reach: int) -> list[Key]:
    """The member's and their guests', those never opened first and then the longest unused."""
    theirs = (key for key in core.keys if (key.member_id, key.reach) == (member, reach))
    live = (key for key in theirs if not key.lapsed(core.clock.now()))
    return sorted(live, key=lambda key: (key.opened, key.used_at))


async def give(core: Core, like: Key, *, for_guest: bool) -> str:
    """A new secret. An old one cannot be shown again, and goes on working beside it."""
    theirs = keys_of(core, like.member_id, like.reach)
    if for_guest and not core.servers.get(like.guild_id).guests:
        raise Declined("touch-no-guests")
    if for_guest and sum(bool(key.animal) for key in theirs) >= MOST_GUESTS:
        raise Declined("touch-too-many-guests", most=MOST_GUESTS)
    secret, name, now = secrets.token_urlsafe(18), "" if for_guest else like.name, core.clock.now()
    key = replace(like, digest=digest_of(secret), name=name, used_at=now)
    await core.keys.add(replace(key, opened=False, on_hold=False, for_guest=for_guest))
    alike = [key for key in theirs if key.for_guest == for_guest and not key.animal]
    await core.keys.delete(alike[: 1 - MOST_KEYS].__contains__)
    return secret


def free_animals(core: Core, key: Key) -> list[str]:
    """Those of other families in the channel are left out too, while there are enough."""
    own = {each.animal for each in keys_of(core, key.member_id, key.reach)}
    nearby = {each.animal for each in core.keys if each.reach == key.reach}
    return [a for a in ANIMALS if a not in nearby] or [a for a in ANIMALS if a not in own]


async def pick_animal(core: Core, key: Key, animal: str) -> None:
    def picked(now: Key) -> Key:
        if now.animal or animal not in free_animals(core, now):
            raise Declined("touch-animal-taken")
        return replace(now, animal=animal)

    await core.keys.change(key.digest, picked)


async def revoke(core: Core, where: Callable[[Key], bool]) -> None:
    """A guest's seat goes with their key."""
    guests = [key for key in core.keys if key.animal and where(key)]
    await core.keys.delete(where)
    for key in guests:
        # The same animal in another channel has the same id.
        twin = any((k.person, k.guild_id) == (key.person, key.guild_id) for k in core.keys)
        for session in core.sessions.in_guild(key.guild_id):
            theirs = not twin or session.channel_id in (key.channel_id, key.parent_id)
            if key.person and theirs and session.table.seats_of(key.person):
                await session.act(Remove(key.person))
