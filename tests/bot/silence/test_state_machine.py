"""Seeded evenings of play, faults and crashes. Each must leave the server as the moderators did."""

import asyncio
import json
import logging
import os
from collections import Counter
from itertools import product
from random import Random
from types import SimpleNamespace

import discord
import pytest

from bot.silence.keeper import hush_at
from bot.silence.switch import Switch
from bot.specs.magic_maze.spec import MAGIC_MAZE
from games.grid import Direction
from games.magic_maze import catalogue, dealing, rules, verbs
from games.magic_maze.options import Options, Talk
from games.table import actions, seating
from games.table.apply import apply
from tests.support import virtual_time
from tests.support.silence_model import GUILD, ROOMS, Process, Server

GAME = MAGIC_MAZE
MEMBERS = (1, 2, 3)
CHANNELS = (11, 12)
BITS = [
    discord.Permissions(**{name: True}).value
    for name in ("send_messages", "add_reactions", "create_public_threads", "attach_files")
] + [1 << 60]
DEAL = dealing.deal(catalogue.board("D"), Options("D", cards=1), 1)
STEPS = 40
EVENINGS = 100 * int(os.environ.get("RANDOM_SEEDS", "2"))
POINTS = {
    f"{side} {name}"
    for side in ("before", "after")
    for name in (
        *("record", "forget", "read overwrite", "set overwrite", "delete overwrite"),
        *("read mute", "mute", "unmute"),
    )
}


class Evening:
    def __init__(self, seed, busy, crash_at=None):
        self.rng, self.server, self.busy = Random(seed), Server(), busy
        self.fault_rate = self.rng.choice((0, 0.05, 0.25))
        self.crash_rate = self.rng.choice((0, 0.01, 0.05)) if crash_at is None else 0
        self.crash_at, self.points, self.seen = crash_at, 0, Counter()
        self.tables, self.edited, self.ever_denied = {}, set(), False

    @property
    def now(self):
        return round(asyncio.get_running_loop().time() * 1000)

    def at_point(self, name):
        self.points += self.crash_at is not None
        crashes = self.points == self.crash_at or self.rng.random() < self.crash_rate
        self.seen[name] += crashes
        return crashes

    async def run(self):
        rng = self.rng
        for _ in range(6):
            rng.choice((self.edit_overwrite, self.edit_mute, self.change_room, self.change_room))()
        await self.boot()
        steps = [self.move] * 6 + [self.edit_overwrite, self.change_room, self.edit_mute] * 2
        steps += [self.seat, self.seat, self.pause, self.stop, self.deny]
        for _ in range(STEPS):
            for channel in CHANNELS:
                self.open(channel)
            rng.choice(steps)()
            await asyncio.sleep(rng.choice((0, 0.03, 0.2, 1, 4, 4, 25)))
            self.seen["text muted"] += self.server.overwrites != self.server.moderators_overwrites
            self.seen["voice muted"] += self.server.muted != self.server.moderators_muted
            assert self.server.moderators_muted <= self.server.muted
            if self.process.dead:
                await self.boot()
            elif not (
                self.fault_rate or self.crash_rate or self.crash_at is not None or self.ever_denied
            ):
                await self.check_the_calm()
        await self.recover()

    async def check_the_calm(self):
        """With no faults, only silence mutes, and it does unless a moderator has stepped in."""
        if self.rng.random() > 0.2:
            return
        await asyncio.sleep(25)
        silent = {
            (channel, member.id)
            for channel, live in self.tables.items()
            if hush_at(live).silent
            for member in live.table.members
        }
        server = self.server
        for key in product(CHANNELS, MEMBERS):
            now, theirs = (
                a.get(key, (0, 0)) for a in (server.overwrites, server.moderators_overwrites)
            )
            if key not in silent:
                assert now == theirs
            elif key not in self.edited:
                assert now[1] & BITS[0]
                self.seen["checked in silence"] += 1
        in_voice = {member for member in MEMBERS if server.rooms.get(member)}
        assert (server.muted - server.moderators_muted) & in_voice <= {
            member for _, member in silent
        }

    async def boot(self):
        if self.server.process:
            self.process.dead = True
            await self.process.tasks.close()
        self.process = Process(self.server, self.rng, self.fault_rate, self.at_point)
        await self.process.keeper.start()
        for live in self.tables.values():
            self.act(live, actions.Pause(), None)

    async def recover(self):
        """The faults stop, the games end, and in time everybody drops by in voice."""
        self.crash_at, self.crash_rate, self.server.denied = None, 0, False
        self.process.fault_rate = self.fault_rate = 0
        if self.rng.random() < 0.5:
            await self.boot()
        for live in self.tables.values():
            self.act(live, actions.Stop(), None)
        for member in MEMBERS:
            await asyncio.sleep(self.rng.choice((0, 1, 200_000)))
            if not self.server.rooms.get(member):
                self.change_room(member, ROOMS[1])
        await asyncio.sleep(4000)
        await self.process.tasks.close()

    def act(self, live, verb, member):
        by = member and actions.Actor(member, moderator=True)
        action = actions.Action(verb, self.now, by, self.rng.randrange(100))
        live.table = apply(GAME.rules, live.table, action).table
        self.process.keeper.follow(live)

    def open(self, channel):
        if channel in self.tables and not self.tables[channel].table.ending:
            return
        options = Options("D", cards=1, minutes=1, talk=self.rng.choice(list(Talk)[1:]))
        host, *guests = self.rng.sample(MEMBERS, self.rng.randint(1, 3))
        table = seating.open_table(
            GAME.rules,
            rules.State(options),
            actions.Actor(host),
            language="en",
            at=self.now,
            luck=0,
        )
        live = self.tables[channel] = SimpleNamespace(
            id=self.rng.getrandbits(40),
            spec=GAME,
            guild_id=GUILD,
            channel_id=channel,
            table=table,
            session=SimpleNamespace(storable=True),
        )
        for guest in guests:
            self.act(live, actions.Join(), guest)
        self.act(live, verbs.Begin(options, DEAL), host)

    def any_table(self):
        return self.tables[self.rng.choice(CHANNELS)]

    def move(self):
        live, direction = self.any_table(), self.rng.choice(list(Direction))
        holder = live.table.seats[live.table.game.tiles[direction]].id
        self.act(live, actions.Resume(), holder)
        for pawn in DEAL.board.rules.heroes:
            self.act(live, verbs.Move(direction, pawn), holder)

    def seat(self):
        verb = self.rng.choice((actions.Join(), actions.Leave()))
        self.act(self.any_table(), verb, self.rng.choice(MEMBERS))

    def pause(self):
        self.act(self.any_table(), actions.Pause(), MEMBERS[0])

    def stop(self):
        self.act(self.any_table(), actions.Stop(), MEMBERS[0])

    def deny(self):
        self.server.denied = not self.server.denied and self.rng.random() < 0.5
        self.ever_denied |= self.server.denied
        if not self.server.denied:
            self.process.keeper.reconsider(GUILD)

    def change_room(self, member=None, room=None):
        member = member or self.rng.choice(MEMBERS)
        self.server.rooms[member] = room or self.rng.choice((None, ROOMS[0], *ROOMS))
        self.server.tell(member, moved=True)

    def edit_overwrite(self):
        key, bit = (self.rng.choice(CHANNELS), self.rng.choice(MEMBERS)), self.rng.choice(BITS)
        server, record = self.server, self.server.recorded(*key)
        # The two cases that cannot be detected: between our read and our write, and our own bit.
        if (GUILD, *key) in self.busy or (record and json.loads(record)["bits"] & bit):
            return
        change = self.rng.choice(("allow", "deny", "deny", "neutral", "delete"))
        if change == "neutral" and key not in server.moderators_overwrites:
            return
        self.edited.add(key)
        self.seen["edited while muted"] += bool(record)
        for account in (server.overwrites, server.moderators_overwrites):
            allow, deny = (bits & ~bit for bits in account.pop(key, (0, 0)))
            if change != "delete":
                account[key] = allow | bit * (change == "allow"), deny | bit * (change == "deny")
        # Whether an overwrite that sets nothing exists is no permission, and cannot be told.
        if record and server.moderators_overwrites.get(key) == (0, 0):
            self.seen[key] = 1

    def edit_mute(self):
        member, server = self.rng.choice(MEMBERS), self.server
        muted = member not in server.muted
        if not server.rooms.get(member) or (GUILD, 0, member) in self.busy:
            return
        if muted and server.recorded(0, member):
            return
        (server.moderators_muted.add if muted else server.moderators_muted.discard)(member)
        server.set_muted(member, muted)

    def check(self):
        server = self.server

        def permissions(account):
            return {key: pair for key, pair in account.items() if any(pair) or not self.seen[key]}

        assert permissions(server.overwrites) == permissions(server.moderators_overwrites)
        assert server.muted == server.moderators_muted
        assert server.rows == {}


@pytest.fixture
def play(monkeypatch, caplog):
    """Runs one evening and checks it."""
    caplog.set_level(logging.ERROR)
    busy = set()

    def watched(flip):
        async def wrapper(switch):
            busy.add(switch.target)
            try:
                await flip(switch)
            finally:
                busy.discard(switch.target)

        return wrapper

    for name in ("hold", "release"):
        monkeypatch.setattr(Switch, name, watched(getattr(Switch, name)))

    def play(seed, crash_at=None):
        evening = Evening(seed, busy, crash_at)
        try:
            virtual_time.run(evening.run())
            evening.check()
            assert caplog.records == []
        except AssertionError as error:
            error.add_note(f"seed {seed}, crash at {crash_at}")
            raise
        return evening

    return play


def test_random_evenings_leave_the_server_as_the_moderators_did(play):
    seen = sum((play(seed).seen for seed in range(EVENINGS)), Counter())

    assert {
        *POINTS,
        "text muted",
        "voice muted",
        "edited while muted",
        "checked in silence",
    } <= seen.keys()


def test_a_crash_before_and_after_every_write_and_request_of_one_evening(play):
    points = play(0, crash_at=0).points

    seen = sum((play(0, crash_at=point).seen for point in range(1, points + 1)), Counter())

    assert seen.keys() >= POINTS
    assert sum(seen[name] for name in POINTS) == points
