"""Which tables a hub shows."""

from dataclasses import dataclass
from typing import Any

import discord

from bot.client import MazeBot
from bot.messages.live import Live
from bot.words import Words
from games.table.actions import Actor, Join

_STRANGER = Actor(1, "-")


@dataclass(frozen=True)
class Entry:
    id: int
    channel_id: int
    title: str
    host: str
    free: int
    in_lobby: bool


def open_tables(bot: MazeBot, guild_id: int, hub_channel: int, words: Words) -> tuple[Entry, ...]:
    """Those that anyone who sees the hub could see and join. Lobbies come first."""
    entries = (
        Entry(
            live.id,
            live.channel_id,
            live.game.title(live.table.game, words),
            live.table.host_name,
            live.table.seats.count(None) + len(live.table.computers),
            live.table.in_lobby,
        )
        for live in bot.tables.in_guild(guild_id)
        if _takes_strangers(live) and _as_open(bot, live.channel_id, hub_channel)
    )
    return tuple(sorted(entries, key=lambda each: not each.in_lobby))


def _takes_strangers(live: Live[Any]) -> bool:
    session = live.session
    after = session.on_show and not session.obstacle and session.foresee(Join(), _STRANGER)
    return bool(after and not after.ending)


def _as_open(bot: MazeBot, channel_id: int, hub_channel: int) -> bool:
    channel, hub = bot.get_channel(channel_id), bot.get_channel(hub_channel)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if not (isinstance(channel, discord.abc.GuildChannel) and isinstance(hub, discord.TextChannel)):
        return False
    viewers = [role for role in hub.guild.roles if hub.permissions_for(role).view_channel]
    # A hub that members see one by one, with no role, shows only its own channel's tables.
    plain = [role for role in viewers if not (role.permissions.administrator or role.managed)]
    return channel == hub or (
        bool(plain) and all(channel.permissions_for(role).view_channel for role in plain)
    )
