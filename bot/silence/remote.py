"""The requests that read and set mutes. Reads go to Discord: the cache lags behind our writes."""

import asyncio
from collections.abc import Awaitable
from typing import Final, TypeVar

import discord
from discord.http import Route

from bot.messages.failures import Cause, cause_of
from bot.store.mute_record import Overwrite, Target

T = TypeVar("T")

_MEMBER: Final = 1
_PATIENCE_SECONDS = 15
"""Longer than a wait for the voice rate limit, far shorter than aiohttp's own limit."""


async def _bounded(request: Awaitable[T]) -> T:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        return await request


class Remote:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def voice_channel(self, guild_id: int, member_id: int) -> discord.abc.GuildChannel | None:
        guild = self._client.get_guild(guild_id)
        # What `Member.voice` reads; without the members intent, the member may not be cached.
        state = guild._voice_state_for(member_id) if guild else None
        return state.channel if state else None

    def may_mute(self, guild_id: int, member_id: int) -> bool:
        """In the member's voice channel, which also takes View Channel and Connect there."""
        room = self.voice_channel(guild_id, member_id)
        return room is not None and room.permissions_for(room.guild.me).mute_members

    def blind(self, guild_id: int) -> bool:
        """Whether who is in voice is unknown: in an outage, or while a shard identifies anew."""
        guild = self._client.get_guild(guild_id)
        return guild is not None and guild.unavailable

    async def overwrite(self, target: Target) -> Overwrite | None:
        channel = dict(await _bounded(self._client.http.get_channel(target.channel)))
        entries = channel.get("permission_overwrites")
        for entry in entries if isinstance(entries, list) else ():
            if int(entry["id"]) == target.member:
                return Overwrite(int(entry["allow"]), int(entry["deny"]))
        return None

    async def set_overwrite(self, target: Target, to: Overwrite | None, reason: str) -> None:
        http = self._client.http
        if to is not None:
            await _bounded(
                http.edit_channel_permissions(
                    target.channel,
                    target.member,
                    str(to.allow),
                    str(to.deny),
                    _MEMBER,
                    reason=reason,
                )
            )
            return
        try:
            await _bounded(
                http.delete_channel_permissions(target.channel, target.member, reason=reason)
            )
        except discord.NotFound as error:
            if cause_of(error) is not Cause.OVERWRITE_GONE:
                raise

    async def muted(self, target: Target) -> bool:
        member = await _bounded(self._client.http.get_member(target.guild, target.member))
        return bool(member["mute"])

    async def set_muted(self, target: Target, muted: bool, reason: str) -> None:
        http = self._client.http
        await _bounded(http.edit_member(target.guild, target.member, reason=reason, mute=muted))

    def rate_limit(self, target: Target) -> tuple[int, float] | None:
        """What Discord's headers last said of muting there: the limit, and seconds to its reset."""
        http = self._client.http
        if target.voice:
            path = "/guilds/{guild_id}/members/{user_id}"
            route = Route("PATCH", path, guild_id=target.guild, user_id=target.member)
        else:
            path = "/channels/{channel_id}/permissions/{target}"
            route = Route("PUT", path, channel_id=target.channel, target=target.member)
        # discord.py keeps the headers to itself.
        name = http._bucket_hashes.get(route.key, route.key)
        bucket = http._buckets.get(f"{name}:{route.major_parameters}")
        return (bucket.limit, bucket.reset_after) if bucket and bucket.dirty else None
