"""What Discord refuses and simcord does not. Every test in a `world` runs under these rules."""

import contextlib
import re
from collections import namedtuple

import discord
import simcord
from simcord.components import walk_components
from simcord.http import router

Request = namedtuple("Request", "method path body files")

_NEWS, _NEWS_THREAD, _PUBLIC_THREAD, _PRIVATE_THREAD = 5, 10, 11, 12
_MOST_REACTIONS = 20
_DENIED = (403, 50013)
_INVALID = (400, 50035)


class Strict:
    def __init__(self, monkeypatch):
        self._dispatch = router.dispatch
        self._refusals = []
        monkeypatch.setattr(router, "dispatch", self._judge)

    @contextlib.contextmanager
    def refusing(self, when, status, code):
        """Inside the block, refuse each `Request` that `when` picks."""
        self._refusals.append(refusal := (when, (status, code)))
        try:
            yield
        finally:
            self._refusals.remove(refusal)

    def _judge(self, backend, method, path, **more):
        body = more.get("json")
        request = Request(method, path, body if isinstance(body, dict) else {}, more.get("files"))
        chosen = next((error for when, error in self._refusals if when(request)), None)
        if error := chosen or _by_the_rules(backend, request):
            raise simcord.BackendError(*error, "Refused")
        if path.endswith("/threads") and request.body.get("type") == _NEWS_THREAD:
            # simcord knows no such thread.
            more["json"] = {**body, "type": _PUBLIC_THREAD}
        return self._dispatch(backend, method, path, **more)


def _by_the_rules(backend, request):
    data = request.body.get("data") or request.body
    for part in walk_components(data.get("components") or []):
        if part.get("min_values") == 0 and part.get("required", True):
            return _INVALID
    if found := re.fullmatch(r"/guilds/(\d+)/members/(\d+)", request.path):
        return _in_voice(backend, request, *map(int, found.groups()))
    found = re.match(r"/channels/(\d+)", request.path)
    channel = found and backend.channels.get(int(found[1]))
    return _in_channel(backend, request, channel) if channel and channel.guild_id else None


def _powers(backend, guild_id, channel_id):
    return discord.Permissions(
        backend.compute_permissions(guild_id, backend.bot_user.id, channel_id)
    )


def _in_voice(backend, request, guild_id, member_id):
    state = backend.get_guild(guild_id).voice_states.get(member_id)
    if state and "mute" in request.body:
        powers = _powers(backend, guild_id, state.channel_id)
        if not (powers.view_channel and powers.connect and powers.mute_members):
            return _DENIED
    return None


def _in_channel(backend, request, channel):
    method, path, body, files = request
    powers = _powers(backend, channel.guild_id, channel.id)
    joined = backend.bot_user.id in channel.thread_members or powers.manage_threads
    if not powers.view_channel or (channel.type == _PRIVATE_THREAD and not joined):
        return 403, 50001
    if (thread := channel.thread_metadata) and "/messages" in path and method != "GET":
        reopens = path.endswith("/messages") and (powers.manage_threads or not thread.locked)
        if thread.archived and not reopens:
            return 400, 50083
    if files and not powers.attach_files:
        return _DENIED
    if path.endswith("/threads") and "type" in body:
        return _INVALID if (body["type"] == _NEWS_THREAD) != (channel.type == _NEWS) else None
    if method == "PUT" and "/permissions/" in path:
        held = _powers(backend, channel.guild_id, None)
        if channel.parent_id:
            held |= _powers(backend, channel.guild_id, channel.parent_id)
        named = discord.Permissions(int(body["allow"]) | int(body["deny"]))
        return _DENIED if named & discord.Permissions.all() & ~held else None
    if method == "PUT" and (found := re.search(r"/messages/(\d+)/reactions/([^/]+)", path)):
        there = [each.emoji for each in backend.get_message(channel.id, int(found[1])).reactions]
        return (400, 30010) if len(there) >= _MOST_REACTIONS and found[2] not in there else None
    return None
