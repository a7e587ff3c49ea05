"""What the bot needs to be allowed, and where."""

from collections.abc import Iterable

import discord

from bot.words import Words

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
    create_public_threads=True,
    create_private_threads=True,
    manage_roles=True,
    manage_messages=True,
    connect=True,
    mute_members=True,
    view_audit_log=True,
)


def invite_url(application_id: int, guild_id: int | None = None) -> str:
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH, guild=guild)


def missing(held: discord.Permissions, *, in_thread: bool, also: Iterable[str] = ()) -> list[str]:
    """What the bot lacks to post and edit pictures. Answering a command needs none of it."""
    if held.administrator:
        return []
    if not held.view_channel:
        # Discord reports everything else as denied too, which would bury the cause.
        return ["view_channel"]
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return [name for name in (send, "attach_files", *also) if not getattr(held, name)]


def named(permissions: Iterable[str], words: Words) -> str:
    """Permissions as Discord's own settings call them."""
    return words.listed(f"**{words(f'permission-{name}')}**" for name in permissions)


def thread_parent(channel: object) -> discord.TextChannel | None:
    """Where a thread could be made for somebody who is in this channel."""
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None
