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
    uses_commands: bool = True
    shut_out: bool = False

    @classmethod
    def presumed(cls, key: Key) -> "Standing":
        return cls(Place(key.guild_id, frozenset((key.channel_id, key.parent_id))), key.name)


class Door:
    def __init__(self, link: Link) -> None:
        self._link = link

    def parent_of(self, channel_id: int | None, *, if_public: bool = False) -> int | None:
        channel = self._link.client.get_channel(channel_id or 0)
        if not isinstance(channel, discord.Thread) or (if_public and channel.is_private()):
            return None
        return channel.parent_id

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
        names = member.display_name, member.name
        return Standing(place, *names, powers.administrator, powers.use_application_commands)

    async def may_open_in(self, channel_id: int, member_id: int) -> bool:
        """Not in a thread that is gone or locked, or a private one that the member has left."""
        client, pacer = self._link.client, self._link.pacer
        try:
            if (channel := client.get_channel(channel_id)) is None:
                await pacer.turn()
                channel = await client.fetch_channel(channel_id)
            if isinstance(channel, discord.Thread) and channel.is_private():
                await pacer.turn()
                await channel.fetch_member(member_id)
        except REQUEST_FAILED:
            return False
        return not (isinstance(channel, discord.Thread) and channel.locked)
