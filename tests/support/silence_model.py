"""A small Discord that fails on purpose, with the bot's real silence code on top of it.

It keeps two accounts: what is in force, and what would be if only moderators had ever acted.
"""

import asyncio
from types import SimpleNamespace

import discord

from bot.core.tasks import BackgroundTasks
from bot.messages.pacer import Pacer
from bot.silence.keeper import Keeper
from bot.store.engines.faults import NotStored
from bot.store.servers import ServerSettings

GUILD = 1
ROOMS = (91, 92)


class Crash(asyncio.CancelledError):
    """Unwinds a task with no handler noticing, as the death of the process would."""


def failure(status, code=0):
    kind = {403: discord.Forbidden, 404: discord.NotFound}.get(status, discord.HTTPException)
    return kind(SimpleNamespace(status=status, reason=""), {"code": code, "message": ""})


class Server:
    """Discord and the disk: all that outlives a crash."""

    def __init__(self):
        self.overwrites, self.moderators_overwrites = {}, {}
        self.muted, self.moderators_muted = set(), set()
        self.rooms = {}
        self.rows = {}
        self.denied = False
        self.process = None

    def tell(self, member, *, moved=False, unmuted=False):
        if self.process and not self.process.dead:
            self.process.hear(member, moved=moved, unmuted=unmuted)

    def set_muted(self, member, muted):
        was = member in self.muted
        (self.muted.add if muted else self.muted.discard)(member)
        if was != muted:
            self.tell(member, unmuted=was)

    def recorded(self, channel, member):
        return self.rows.get((GUILD, channel, member))


class Process:
    """One run of the bot. Each write and request has a crash point before it and one after."""

    def __init__(self, server, rng, fault_rate, on_point):
        self.server, self.rng, self.fault_rate, self.on_point = server, rng, fault_rate, on_point
        self.dead = False
        self.known_rooms = dict(server.rooms)
        self._heard_until = 0.0
        # The parts of the client that the keeper uses.
        self.client = self.core = self.http = self.database = self
        self.unconfirmed = False
        self.tasks, self.pacer = BackgroundTasks(), Pacer()
        self.tables = SimpleNamespace(closing=False, in_guild=lambda _: [])
        self.servers = SimpleNamespace(get=lambda _: ServerSettings())
        self.sessions = self.tables
        self.keeper = Keeper(self, self.tables)
        server.process = self

    def get_guild(self, _id):
        def place(id_):
            rights = dict.fromkeys(("permissions_for", "overwrites_for"), lambda _: everything)
            return SimpleNamespace(id=id_, guild=guild, category=None, **rights)

        def voice_state(member):
            room = self.known_rooms.get(member)
            return room and SimpleNamespace(channel=place(room))

        everything = discord.Permissions.all()
        guild = SimpleNamespace(
            me=SimpleNamespace(guild_permissions=everything, roles=[]),
            id=_id,
            preferred_locale=discord.Locale.american_english,
            unavailable=False,
            get_channel_or_thread=place,
            _voice_state_for=voice_state,
        )
        return guild

    async def write_to(self, _member, _text):
        return False

    def hear(self, member, **change):
        """Gateway events come late, but in order."""
        room, loop = self.server.rooms.get(member), asyncio.get_running_loop()

        async def arrive():
            self.known_rooms[member] = room
            self.keeper.voice_changed(GUILD, member, **change)

        delay = self.rng.choice((0.01, 0.1, 1.5))
        self._heard_until = max(self._heard_until + 0.001, loop.time() + delay)
        self.tasks.later((self._heard_until - loop.time()) * 1000, arrive)

    def _point(self, name):
        if not self.dead and self.on_point(name):
            self.dead = True
        if self.dead:
            raise Crash

    def _faulty(self):
        return self.rng.random() < self.fault_rate

    async def _request(self, name, effect, *, changes=False):
        self._point(f"before {name}")
        await asyncio.sleep(self.rng.choice((0.02, 0.1, 0.6)))
        if self.dead:
            raise Crash
        if changes and self.server.denied:
            raise failure(403, 50013)
        if self._faulty():
            raise self.rng.choice((failure(403, 50013), failure(429), failure(503), OSError()))
        result = effect()
        self._point(f"after {name}")
        await asyncio.sleep(0.02)
        if self._faulty():
            # It landed, but the answer was lost; discord.py's own retry can then get any error.
            raise self.rng.choice((failure(502), TimeoutError(), failure(403), failure(400, 40032)))
        return result

    async def get_channel(self, channel):
        def read():
            held = self.server.overwrites.items()
            return {
                "permission_overwrites": [
                    {"id": str(member), "allow": str(allow), "deny": str(deny)}
                    for (where, member), (allow, deny) in held
                    if where == channel
                ]
            }

        return await self._request("read overwrite", read)

    async def edit_channel_permissions(self, channel, member, allow, deny, _type, *, reason):
        def write():
            assert self.server.recorded(channel, member), "Discord was touched with no record"
            self.server.overwrites[channel, member] = int(allow), int(deny)

        await self._request("set overwrite", write, changes=True)

    async def delete_channel_permissions(self, channel, member, *, reason):
        def write():
            if self.server.overwrites.pop((channel, member), None) is None:
                raise failure(404, 10009)

        await self._request("delete overwrite", write, changes=True)

    async def get_member(self, _guild, member):
        return await self._request("read mute", lambda: {"mute": member in self.server.muted})

    async def edit_member(self, _guild, member, *, reason, mute):
        def write():
            assert self.server.recorded(0, member), "Discord was touched with no record"
            if not self.server.rooms.get(member):
                raise failure(400, 40032)
            self.server.set_muted(member, mute)

        await self._request("mute" if mute else "unmute", write, changes=True)

    async def read(self, _query):
        return [(*key, record) for key, record in self.server.rows.items()]

    async def write(self, *writes):
        name = "record" if writes[0][0].is_insert else "forget"
        self._point(f"before {name}")
        await asyncio.sleep(0.005)
        if self.dead:
            raise Crash
        if self._faulty():
            raise NotStored
        for statement, values in writes:
            key = values["guild_id"], values["channel_id"], values["member_id"]
            if statement.is_insert:
                assert key not in self.server.rows
                self.server.rows[key] = values["record"]
            else:
                del self.server.rows[key]
        self._point(f"after {name}")
