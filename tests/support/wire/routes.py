"""The REST routes that the bot uses, with Discord's deadlines and its reported rate limits."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from bot.messages.permissions import INVITED_WITH
from tests.support.wire import model
from tests.support.wire.model import BOT, Channel, Discord, Failure, Interaction, Json

FIRST_ANSWER = 3
TOKEN_LIFE_MS = 15 * 60


@dataclass(frozen=True)
class Call:
    discord: Discord
    body: Json
    picture: bytes | None


@dataclass(frozen=True)
class Route:
    method: str
    pattern: re.Pattern[str]
    handle: Callable[..., object]
    limit: tuple[int, float] | None
    """So many requests in so many seconds, for each value of the path's first id."""


ROUTES: list[Route] = []


def route(
    method: str, path: str, limit: tuple[int, float] | None = None
) -> Callable[[Callable[..., object]], Callable[..., object]]:
    def register(handle: Callable[..., object]) -> Callable[..., object]:
        ROUTES.append(Route(method, re.compile(path.replace("*", "([^/]+)")), handle, limit))
        return handle

    return register


@route("GET", "/users/@me")
def me(call: Call) -> Json:
    return model.user_payload(BOT)


@route("GET", "/oauth2/applications/@me")
def application(call: Call) -> Json:
    texts = dict.fromkeys(("name", "description", "verify_key"), "")
    flags = {"bot_public": True, "bot_require_code_grant": False}
    install = {"scopes": ["bot", "applications.commands"], "permissions": str(INVITED_WITH.value)}
    return {
        "id": str(BOT),
        "icon": None,
        "owner": model.user_payload(1),
        **texts,
        **flags,
        "privacy_policy_url": "https://example.org/privacy",
        "integration_types_config": {"0": {"oauth2_install_params": install}},
        **call.discord.application,
    }


@route("PUT", "/applications/*/commands")
def sync_commands(call: Call, _application: str) -> list[Json]:
    call.discord.commands = [
        {
            **command,
            "id": str(number),
            "application_id": str(BOT),
            "version": str(call.discord.snowflake()),
        }
        for number, command in enumerate(cast(list[Json], call.body), 1)
    ]
    return call.discord.commands


@route("GET", "/applications/*/commands")
def list_commands(call: Call, _application: str) -> list[Json]:
    return call.discord.commands


@route("GET", "/users/@me/guilds")
def list_guilds(call: Call) -> list[Json]:
    return [{"id": str(guild.id), "name": guild.name} for guild in call.discord.guilds.values()]


@route("GET", "/guilds/*")
def read_guild(call: Call, guild_id: str) -> Json:
    payload = model.guild_payload(call.discord.guilds[int(guild_id)])
    by_gateway_only = "channels", "threads", "members", "voice_states"
    return {key: value for key, value in payload.items() if key not in by_gateway_only}


@route("GET", "/guilds/*/channels")
def list_channels(call: Call, guild_id: str) -> list[Json]:
    return list(map(model.channel_payload, call.discord.guilds[int(guild_id)].channels))


@route("GET", "/guilds/*/threads/active")
def list_threads(call: Call, guild_id: str) -> Json:
    return {"threads": model.guild_payload(call.discord.guilds[int(guild_id)])["threads"]}


@route("POST", "/channels/*/threads")
def create_thread(call: Call, channel_id: str) -> Json:
    parent = call.discord.channel(channel_id)
    return model.channel_payload(call.discord.add_thread(parent, call.body["name"]))


@route("GET", "/applications/*/emojis")
def list_emoji(call: Call, _application: str) -> Json:
    return {"items": call.discord.emoji}


@route("POST", "/applications/*/emojis")
def create_emoji(call: Call, _application: str) -> Json:
    call.discord.emoji.append({"id": str(call.discord.snowflake()), "name": call.body["name"]})
    return call.discord.emoji[-1]


@route("POST", "/interactions/*/*/callback")
def first_answer(call: Call, interaction_id: str, _token: str) -> Json:
    made, now = call.discord.interactions.get(int(interaction_id)), time.monotonic()
    if made and made.kind:
        raise Failure(400, 40060)
    if made is None or now - made.sent_at > FIRST_ANSWER:
        raise Failure(404, 10062)
    kind, data = call.body["type"], call.body.get("data", {})
    result: Json = {"interaction": {"id": interaction_id}}
    if kind == 7:
        message = call.discord.edit(made.message, data, call.picture)
        result["resource"] = {"type": kind, "message": message}
    elif kind in (4, 5):
        message = call.discord.post(made.channel, data, call.picture, made.member)
        made.message, made.told = made.channel.messages[int(message["id"])], data.get("content")
        result["interaction"]["response_message_id"] = message["id"]
        result["resource"] = {"type": kind, "message": message}
    made.kind, made.answered_at = kind, now
    if made.on_answer:
        made.on_answer()
    return result


def _answered(call: Call, token: str) -> Interaction:
    made = call.discord.interactions.get(int(token))
    if made is None or made.kind is None:
        raise Failure(404, 10015)
    if time.monotonic() - made.sent_at > TOKEN_LIFE_MS:
        raise Failure(401, 50027)
    return made


@route("PATCH", f"/webhooks/{BOT}/*/messages/@original", (5, 5))
def edit_original(call: Call, token: str) -> Json:
    made = _answered(call, token)
    made.carried_picture = True
    return call.discord.edit(made.message, call.body, call.picture)


@route("PATCH", f"/webhooks/{BOT}/*/messages/*", (5, 5))
def edit_follow_up(call: Call, token: str, message_id: str) -> Json:
    message = _answered(call, token).channel.messages.get(int(message_id))
    return call.discord.edit(message, call.body, call.picture)


@route("DELETE", f"/webhooks/{BOT}/*/messages/*", (5, 5))
def delete_answer(call: Call, token: str, message_id: str) -> None:
    made = _answered(call, token)
    original = message_id in ("@original", "%40original")
    call.discord.delete(made.message if original else made.channel.messages.get(int(message_id)))


@route("POST", f"/webhooks/{BOT}/*", (5, 5))
def follow_up(call: Call, token: str) -> Json:
    made = _answered(call, token)
    made.followed_up, made.told = True, call.body.get("content")
    return call.discord.post(made.channel, call.body, call.picture, made.member)


@route("POST", "/channels/*/messages", (5, 5))
def send(call: Call, channel_id: str) -> Json:
    channel, nonce = call.discord.channel(channel_id), call.body.get("nonce")
    for message in channel.messages.values():
        if nonce and message.body.get("nonce") == nonce:
            return model.message_payload(message)
    return call.discord.post(channel, call.body, call.picture, None)


@route("PATCH", "/channels/*/messages/*", (5, 5))
def edit(call: Call, channel_id: str, message_id: str) -> Json:
    message = call.discord.channel(channel_id).messages.get(int(message_id))
    return call.discord.edit(message, call.body, call.picture)


@route("GET", "/channels/*/messages/*")
def read_message(call: Call, channel_id: str, message_id: str) -> Json:
    if not (message := call.discord.channel(channel_id).messages.get(int(message_id))):
        raise Failure(404, 10008)
    return model.message_payload(message)


@route("DELETE", "/channels/*/messages/*", (5, 1))
def delete(call: Call, channel_id: str, message_id: str) -> None:
    call.discord.delete(call.discord.channel(channel_id).messages.get(int(message_id)))


@route("PUT", "/channels/*/messages/*/reactions/*/@me", (1, 0.25))
def react(call: Call, channel_id: str, _message_id: str, _emoji: str) -> None:
    call.discord.channel(channel_id)


@route("POST", "/users/@me/channels")
def open_direct(call: Call) -> Json:
    discord, member = call.discord, int(call.body["recipient_id"])
    if member not in discord.direct:
        channel = Channel(discord.snowflake(), None, recipient=member)
        discord.direct[member] = discord.channels[channel.id] = channel
    return model.channel_payload(discord.direct[member])


@route("GET", "/channels/*")
def read_channel(call: Call, channel_id: str) -> Json:
    return model.channel_payload(call.discord.channel(channel_id))


@route("PUT", "/channels/*/permissions/*")
def set_overwrite(call: Call, channel_id: str, member: str) -> None:
    channel = call.discord.channel(channel_id)
    channel.overwrites[int(member)] = int(call.body["allow"]), int(call.body["deny"])
    call.discord.emit("CHANNEL_UPDATE", model.channel_payload(channel))


@route("DELETE", "/channels/*/permissions/*")
def delete_overwrite(call: Call, channel_id: str, member: str) -> None:
    channel = call.discord.channel(channel_id)
    if channel.overwrites.pop(int(member), None) is None:
        raise Failure(404, 10009)
    call.discord.emit("CHANNEL_UPDATE", model.channel_payload(channel))


@route("GET", "/guilds/*/members/*")
def read_member(call: Call, guild_id: str, member: str) -> Json:
    return model.member_payload(call.discord.guilds[int(guild_id)], int(member))


@route("PATCH", "/guilds/*/members/*", (10, 10))
def set_muted(call: Call, guild_id: str, member_id: str) -> Json:
    guild, member = call.discord.guilds[int(guild_id)], int(member_id)
    if member not in guild.rooms:
        raise Failure(400, 40032)
    if guild.refusal == model.NO_MUTING:
        raise Failure(403, model.NO_MUTING)
    (guild.muted.add if call.body["mute"] else guild.muted.discard)(member)
    call.discord.emit("VOICE_STATE_UPDATE", model.voice_state(guild, member))
    return model.member_payload(guild, member)
