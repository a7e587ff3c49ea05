"""What the loopback Discord remembers, and the payloads that describe it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import discord

from bot.messages.permissions import INVITED_WITH

Json = dict[str, Any]

BOT = 1000
EPHEMERAL = 64
# Without Connect, the bot counts as having no power in a voice channel, and mutes nobody.
_EVERYONE = discord.Permissions(view_channel=True, send_messages=True, connect=True).value
_ORGANISER = discord.Permissions(manage_channels=True).value
UPLOADS_OFF, TOO_MANY_THREADS, NO_MUTING = LASTING = 400001, 160006, 50013
_JOINED = "2026-01-01T00:00:00+00:00"


class Failure(Exception):
    def __init__(self, status: int, code: int = 0) -> None:
        self.status, self.code = status, code


@dataclass
class Channel:
    id: int
    guild: int | None
    voice: bool = False
    recipient: int | None = None
    parent: int | None = None
    """A thread's channel."""
    name: str = "channel"
    locked: bool = False
    overwrites: dict[int, tuple[int, int]] = field(default_factory=dict)
    messages: dict[int, "Message"] = field(default_factory=dict)


@dataclass
class Message:
    id: int
    channel: Channel
    viewer: int | None = None
    """The one member who can see it, if it is private."""
    body: Json = field(default_factory=dict)
    picture: bytes | None = None
    edited: str | None = None


@dataclass
class Guild:
    id: int
    channels: list[Channel] = field(default_factory=list)
    rooms: dict[int, int] = field(default_factory=dict)
    """Who is in which voice channel."""
    muted: set[int] = field(default_factory=set)
    name: str = "server"
    granted: int = INVITED_WITH.value
    """The permissions of the bot's role."""
    organisers: set[int] = field(default_factory=set)
    """They have a role that may manage channels."""
    two_factor: bool = False
    threads: list[Channel] = field(default_factory=list)
    refusal: int | None = None
    """One of `LASTING`, for as long as it is set."""


@dataclass
class Interaction:
    id: int
    member: int
    channel: Channel
    message: Message | None
    custom_id: str
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    kind: int | None = None
    """The type of its first answer."""
    followed_up: bool = False
    told: str | None = None
    """The plain text of the latest message that answered it."""
    carried_picture: bool = False
    """Its token brought a picture after the first answer."""
    on_answer: Callable[[], object] | None = None

    @property
    def taken(self) -> bool:
        """It was acknowledged or answered with an update, and no refusal followed."""
        return self.kind in (6, 7) and not self.followed_up


class Discord:
    def __init__(self, emit: Callable[[str, Json], None]) -> None:
        self.emit = emit
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.direct: dict[int, Channel] = {}
        self.interactions: dict[int, Interaction] = {}
        self.emoji: list[Json] = []
        self.commands: list[Json] = []
        self.application: Json = {}
        """What has been changed in the developer portal."""
        self.on_picture: Callable[[Message], None] = lambda message: None
        self._count = 0

    def snowflake(self) -> int:
        self._count += 1
        return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | self._count % 2**22

    def add_guild(self, text_channels: int) -> Guild:
        """Its last channel is a voice channel."""
        guild = Guild(self.snowflake())
        for number in range(text_channels + 1):
            channel = Channel(self.snowflake(), guild.id, voice=number == text_channels)
            guild.channels.append(channel)
            self.channels[channel.id] = channel
        self.guilds[guild.id] = guild
        return guild

    def add_thread(self, parent: Channel, name: str = "thread") -> Channel:
        guild = self.guilds[parent.guild or 0]
        if guild.refusal == TOO_MANY_THREADS:
            raise Failure(400, TOO_MANY_THREADS)
        thread = Channel(self.snowflake(), guild.id, parent=parent.id, name=name)
        self.channels[thread.id] = thread
        guild.threads.append(thread)
        self.emit("THREAD_CREATE", channel_payload(thread))
        return thread

    def lock(self, thread: Channel, locked: bool) -> None:
        thread.locked = locked
        self.emit("THREAD_UPDATE", channel_payload(thread))

    def channel(self, channel_id: str) -> Channel:
        if int(channel_id) not in self.channels:
            raise Failure(404, 10003)
        return self.channels[int(channel_id)]

    def set_room(self, guild: Guild, member: int, room: int | None) -> None:
        if room:
            guild.rooms[member] = room
        else:
            guild.rooms.pop(member, None)
        self.emit("VOICE_STATE_UPDATE", voice_state(guild, member))

    def post(self, channel: Channel, body: Json, picture: bytes | None, by: int | None) -> Json:
        self._require_open(channel, picture)
        viewer = by if body.get("flags", 0) & EPHEMERAL else None
        message = Message(self.snowflake(), channel, viewer)
        channel.messages[message.id] = message
        return self._write(message, body, picture, "MESSAGE_CREATE")

    def edit(self, message: Message | None, body: Json, picture: bytes | None) -> Json:
        if message is None or message.id not in message.channel.messages:
            raise Failure(404, 10008)
        self._require_open(message.channel, picture)
        message.edited = datetime.now(UTC).isoformat()
        return self._write(message, body, picture, "MESSAGE_UPDATE")

    def delete(self, message: Message | None) -> None:
        if message is None or not message.channel.messages.pop(message.id, None):
            raise Failure(404, 10008)
        if message.viewer is None:
            self.emit("MESSAGE_DELETE", {"id": str(message.id), **_place(message.channel)})

    def interact(
        self, member: int, channel: Channel, data: Json, message: Message | None = None
    ) -> Interaction:
        """A slash command or, on a message, a press."""
        made = Interaction(self.snowflake(), member, channel, message, data.get("custom_id", ""))
        self.interactions[made.id] = made
        payload = {
            **_place(channel),
            "id": str(made.id),
            "application_id": str(BOT),
            "type": 3 if message else 2,
            "token": str(made.id),
            "version": 1,
            "data": data,
            "channel": channel_payload(channel),
            "locale": "en-US",
            "app_permissions": str(INVITED_WITH.value),
            "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": {},
        }
        if channel.guild:
            guild = self.guilds[channel.guild]
            powers = _EVERYONE | (_ORGANISER if member in guild.organisers else 0)
            payload["member"] = {**member_payload(guild, member), "permissions": str(powers)}
        else:
            payload["user"] = user_payload(member)
        if message:
            payload["message"] = message_payload(message)
        self.emit("INTERACTION_CREATE", payload)
        return made

    def _require_open(self, channel: Channel, picture: bytes | None) -> None:
        if channel.locked:
            raise Failure(400, 50083)
        if picture and channel.guild and self.guilds[channel.guild].refusal == UPLOADS_OFF:
            raise Failure(403, UPLOADS_OFF)

    def _write(self, message: Message, body: Json, picture: bytes | None, event: str) -> Json:
        message.body, message.picture = body, picture
        if picture:
            self.on_picture(message)
        payload = message_payload(message)
        if message.viewer is None:
            self.emit(event, payload)
        return payload


def _place(channel: Channel) -> Json:
    guild = {"guild_id": str(channel.guild)} if channel.guild else {}
    return {"channel_id": str(channel.id), **guild}


def user_payload(user: int) -> Json:
    name = f"member{user}"
    return {
        "id": str(user),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user == BOT,
    }


def member_payload(guild: Guild, member: int) -> Json:
    held = {guild.id + 1: member == BOT, guild.id + 2: member in guild.organisers}
    return {
        "user": user_payload(member),
        "roles": [str(role) for role, holds in held.items() if holds],
        "joined_at": _JOINED,
        "flags": 0,
        "deaf": False,
        "mute": member in guild.muted,
    }


def voice_state(guild: Guild, member: int) -> Json:
    room = guild.rooms.get(member)
    return {
        "guild_id": str(guild.id),
        "channel_id": str(room) if room else None,
        "user_id": str(member),
        "member": member_payload(guild, member),
        "mute": member in guild.muted,
    }


def channel_payload(channel: Channel) -> Json:
    if channel.recipient:
        return {"id": str(channel.id), "type": 1, "recipients": [user_payload(channel.recipient)]}
    common = {"id": str(channel.id), "guild_id": str(channel.guild), "name": channel.name}
    if channel.parent:
        closed = dict.fromkeys(("archived", "locked"), channel.locked)
        return {
            **common,
            "type": 11,
            "parent_id": str(channel.parent),
            "owner_id": str(BOT),
            "message_count": 0,
            "member_count": 0,
            "thread_metadata": {
                **closed,
                "auto_archive_duration": 60,
                "archive_timestamp": _JOINED,
            },
        }
    return {
        **common,
        "type": 2 if channel.voice else 0,
        "position": 0,
        "bitrate": 64000,
        "user_limit": 0,
        "permission_overwrites": [
            {"id": str(member), "type": 1, "allow": str(allow), "deny": str(deny)}
            for member, (allow, deny) in channel.overwrites.items()
        ],
    }


def guild_payload(guild: Guild) -> Json:
    roles = {guild.id: _EVERYONE, guild.id + 1: guild.granted, guild.id + 2: _ORGANISER}
    return {
        "id": str(guild.id),
        "name": guild.name,
        "mfa_level": int(guild.two_factor),
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": [{"id": str(i), "name": "role", "permissions": str(p)} for i, p in roles.items()],
        "channels": list(map(channel_payload, guild.channels)),
        "threads": [channel_payload(thread) for thread in guild.threads if not thread.locked],
        "members": [member_payload(guild, member) for member in (BOT, *guild.rooms)],
        "voice_states": [voice_state(guild, member) for member in guild.rooms],
    }


def message_payload(message: Message) -> Json:
    return {
        **_place(message.channel),
        "id": str(message.id),
        "author": user_payload(BOT),
        "type": 0,
        "content": message.body.get("content") or "",
        "components": message.body.get("components", []),
        "flags": message.body.get("flags", 0) | (EPHEMERAL if message.viewer else 0),
        "edited_timestamp": message.edited,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
    }
