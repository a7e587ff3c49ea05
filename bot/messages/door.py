"""What Discord says of the member behind a touch page. A link is no way into a closed channel."""

from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.core.commands import Place
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of
from bot.messages.link import Link
from bot.messages.press import exists_in
from bot.store.touch_keys import Key


@dataclass(frozen=True)
class Standing:
    place: Place
    name: str
    username: str = ""
    administrator: bool = False
    shut_out: bool = False

    @classmethod
    def presumed(cls, key: Key) -> "Standing":
        return cls(Place(key.guild_id, frozenset((key.channel_id, key.parent_id))), key.name)


class Door:
    def __init__(self, link: Link) -> None:
        self._link = link

    def parent_of(self, channel_id: int) -> int | None:
        channel = self._link.client.get_channel(channel_id)
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    async def standing(self, key: Key) -> Standing | None:
        """None while Discord cannot say, which must not stop a game that needs no Discord."""
        client, presumed = self._link.client, Standing.presumed(key)
        guild, shut_out = client.get_guild(key.guild_id), replace(presumed, shut_out=True)
        cut_off = self._link.outages.disconnected_since(key.guild_id, direct=False)
        if cut_off or not client.is_ready() or (guild and guild.unavailable):
            return None
        if guild is None or (channel := guild.get_channel(key.reach)) is None:
            return shut_out
        await self._link.pacer.turn()
        try:
            member = await guild.fetch_member(key.member_id)
        except REQUEST_FAILED as error:
            return shut_out if cause_of(error) is Cause.MEMBER_GONE else None
        powers = channel.permissions_for(member)
        if member.is_timed_out() or not powers.view_channel:
            return shut_out
        roles = frozenset(role.id for role in member.roles)
        place = replace(presumed.place, roles=roles, exists=partial(exists_in, guild))
        return Standing(place, member.display_name, member.name, powers.administrator)
