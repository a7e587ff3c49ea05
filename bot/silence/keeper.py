"""Follows the tables and works out who should be muted, where. It never asks the rules anything."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from bot.core.hush import Hush
from bot.messages.failures import REQUEST_FAILED, Cause, Remedy, cause_of, remedy_for
from bot.messages.link import Link
from bot.messages.live import Live
from bot.messages.tables import LiveTables
from bot.silence.reach import Reach
from bot.silence.reconciler import Owed, Reconciler
from bot.silence.refusals import Refusals
from bot.silence.remote import Remote
from bot.store.ids import stamp_of
from bot.store.mute_record import VOICE, Mute, Target, Wish
from bot.store.mutes import MuteStore
from bot.words import words_in
from games.table.actions import Actor, Leave
from games.table.state import Member

log = logging.getLogger(__name__)

_REPORT_WITHIN_SECONDS = 10


@dataclass
class _Watch:
    """A running table with a silence challenge. A pause forgets it, as a restart would."""

    live: Live[Any]
    hush: Hush = Hush.NONE
    members: tuple[Member, ...] = ()
    since: int = 0
    rooms: dict[int, int] = field(default_factory=dict)
    """The voice channel each member plays from. Anywhere else they are free to talk."""
    excused: set[int] = field(default_factory=set)


def hush_at(live: Live[Any]) -> Hush:
    # Players who cannot pause or leave, because nothing can be stored, must not stay muted.
    return (
        live.spec.hush(live.table.game)
        if live.table.running and live.session.storable
        else Hush.NONE
    )


def _targets_at(live: Live[Any]) -> Iterator[Target]:
    places = live.channel_id, VOICE
    return (Target(live.guild_id, at, member.id) for member in live.table.accounts for at in places)


class Keeper:
    def __init__(self, link: Link, tables: LiveTables) -> None:
        self._link, self._tables = link, tables
        self._remote = Remote(link.client)
        self.refusals = Refusals(link, self._remote)
        self._watches: dict[int, _Watch] = {}
        self._trials: dict[Target, Wish] = {}
        self._reconciler = Reconciler(
            MuteStore(link.core.database),
            self._remote,
            link.pacer,
            link.tasks,
            self._repaint,
            self._unseat,
            self._note_outcome,
        )

    async def start(self) -> None:
        await self._reconciler.start()

    async def close(self) -> None:
        """Give every voice back. Whatever cannot be done now stays recorded for the next start."""
        watches, self._watches = self._watches, {}
        for watch in watches.values():
            self._wish(watch.live.guild_id)
        self._end_trials(bool)
        self._reconciler.retry(bool)
        await self._reconciler.settle(bool)
        while Owed.PENDING in self._reconciler.owed(bool).values():  # noqa: ASYNC110
            await asyncio.sleep(0.25)

    def follow(self, live: Live[Any]) -> None:
        hush = Hush.NONE if self._tables.closing else hush_at(live)
        if hush is Hush.NONE:
            if self._watches.pop(live.id, None):
                self._wish(live.guild_id)
            return
        watch = self._watches.setdefault(live.id, _Watch(live))
        if (hush, live.table.accounts) != (watch.hush, watch.members):
            if hush is not watch.hush:
                watch.since = live.table.now
            watch.hush, watch.members = hush, live.table.accounts
            self._wish(live.guild_id)

    def reconsider(self, guild_id: int) -> None:
        """The server's settings, or what the bot may do there, have changed."""
        self.refusals.forget(guild_id)
        self._wish(guild_id)
        self._reconciler.retry(lambda target: target.guild == guild_id)
        self._repaint(guild_id)

    def voice_changed(self, guild_id: int, member_id: int, *, moved: bool, unmuted: bool) -> None:
        target = Target(guild_id, VOICE, member_id)
        if moved:
            self._wish(guild_id)
            self._reconciler.retry(target.__eq__)
            self._repaint(guild_id)
        if unmuted:
            self._reconciler.seen_unmuted(target)

    def reach(self, live: Live[Any]) -> Reach:
        guild, settings = (
            self._link.client.get_guild(live.guild_id),
            self._link.core.servers.get(live.guild_id),
        )
        ids, remote = [member.id for member in live.table.accounts], self._remote
        talking = (each for each in ids if remote.voice_channel(live.guild_id, each))
        return replace(
            Reach.at(guild, live.channel_id, live.table.accounts, settings),
            rooms=tuple((each, remote.may_mute(live.guild_id, each)) for each in talking),
            refusals=self.refusals.among(_targets_at(live)),
            deletion_refused=self.refusals.of_deletions.get(live.guild_id),
        )

    def notes(self, live: Live[Any], member_id: int | None) -> list[str]:
        """Why a game under way is less silent than its lobby promised."""
        if member_id or live.id not in self._watches:
            return []
        causes = (cause for _, cause in self.refusals.among(_targets_at(live)))
        cause = next(causes, self.refusals.of_deletions.get(live.guild_id))
        return ["silence-refused", f"cause-{cause}"] if cause else []

    def lags(self, live: Live[Any]) -> bool:
        return self._reconciler.lags(live.guild_id)

    def tally(self) -> tuple[int, Counter[Owed]]:
        """How many mutes are meant to be in force, and why the others still are."""
        held = self._reconciler.owed(bool)
        overdue = Counter(why for each, why in held.items() if not self._reconciler.wished(each))
        return len(held) - overdue.total(), overdue

    async def free(self, covers: Callable[[int, int], bool]) -> tuple[int, dict[Target, Owed]]:
        """Unmute whoever `covers(guild, member)` takes in, even in mid-game.

        Gives how many mutes there were, and those that remain.
        """

        def where(target: Target) -> bool:
            return covers(target.guild, target.member)

        found = len(self._reconciler.owed(where))
        for watch in self._watches.values():
            guild_id = watch.live.guild_id
            if freed := {member.id for member in watch.members if covers(guild_id, member.id)}:
                watch.excused |= freed
                self._wish(guild_id)
        self._end_trials(where)
        self._reconciler.retry(where)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_REPORT_WITHIN_SECONDS):
                await self._reconciler.settle(where)
        return found, self._reconciler.owed(where)

    @contextlib.contextmanager
    def trying(self, target: Target, wish: Wish) -> Iterator[None]:
        """Wish for a mute that no game has asked for. A game's own wish comes before it."""
        if not self._tables.closing:
            self._trials[target] = wish
        self._reconciler.retry(target.__eq__)
        self._wish(target.guild)
        try:
            yield
        finally:
            self._end_trials(target.__eq__)
            # A trial's failure must not make a game wait for its mute.
            self._reconciler.retry(target.__eq__)

    async def outcome(self, target: Target) -> None:
        await self._reconciler.outcome(target)

    def record(self, target: Target) -> Mute | None:
        return self._reconciler.record(target)

    async def wrote(self, live: Live[Any], message: discord.Message) -> None:
        watch = self._watches.get(live.id)
        # What was sent in time may arrive after the window has closed.
        if watch and watch.hush.silent and stamp_of(message.id) >= watch.since:
            await self._slip(watch, message.author.id, message.delete)

    async def reacted(self, live: Live[Any], event: discord.RawReactionActionEvent) -> None:
        """A reaction that is not one of the game's controls."""
        watch = self._watches.get(live.id)
        if watch and watch.hush is Hush.SPEECH_AND_GESTURES:
            channel = self._link.client.get_partial_messageable(event.channel_id)
            message, member = channel.get_partial_message(event.message_id), event.user_id
            await self._slip(
                watch, member, lambda: message.remove_reaction(event.emoji, discord.Object(member))
            )

    async def _slip(
        self, watch: _Watch, member_id: int, undo: Callable[[], Awaitable[None]]
    ) -> None:
        if not any(member.id == member_id and member.claimed for member in watch.members):
            return
        live, removes = watch.live, member_id not in watch.excused
        if (seats := live.table.seats_of(member_id)) and (slip := live.spec.slip(seats[0])):
            await live.act(slip)
        if removes and self.reach(live).deletes:
            await self._link.pacer.turn()
            try:
                await undo()
            except REQUEST_FAILED as error:
                log.info("Could not remove a foul in channel %s: %s", live.channel_id, error)
                if remedy_for(cause_of(error)) is Remedy.TELL:
                    self.refusals.of_deletions[live.guild_id] = cause_of(error)
                    self._repaint(live.guild_id)

    def _end_trials(self, where: Callable[[Target], bool]) -> None:
        for target in list(filter(where, self._trials)):
            del self._trials[target]
            self._wish(target.guild)

    def _wish(self, guild_id: int) -> None:
        wishes = {target: wish for target, wish in self._trials.items() if target.guild == guild_id}
        for watch in self._watches.values():
            if watch.live.guild_id == guild_id:
                wishes |= self._wishes_at(watch)
        self._reconciler.want(guild_id, wishes)

    def _wishes_at(self, watch: _Watch) -> dict[Target, Wish]:
        live, table = watch.live, watch.live.table
        reach, words = self.reach(live), words_in(table.language)
        reason = words(
            "audit-reason",
            game=words(f"game-{live.spec.name}"),
            table=str(live.id),
            host=table.host_name,
            account=str(table.host),
        )
        wishes = {}
        for member in watch.members:
            if not (watch.hush.silent and member.claimed) or member.id in watch.excused:
                continue
            if reach.may_block(member):
                target = Target(live.guild_id, live.channel_id, member.id)
                wishes[target] = Wish(reason, reach.bits(watch.hush))
            room = self._remote.voice_channel(live.guild_id, member.id)
            at_table = room and watch.rooms.setdefault(member.id, room.id) == room.id
            may_mute = self._remote.may_mute(live.guild_id, member.id)
            if at_table and may_mute and reach.settings.mute_voice:
                wishes[Target(live.guild_id, VOICE, member.id)] = Wish(reason)
        return wishes

    def _note_outcome(self, target: Target, releasing: bool, cause: Cause | None) -> None:
        if target not in self._trials and self.refusals.note(target, releasing, cause):
            self._repaint(target.guild)

    def _unseat(self, guild_id: int, member_id: int) -> None:
        """A request has shown that the member left the server; no event says so."""
        for live in self._tables.in_guild(guild_id):
            if live.table.seats_of(member_id):
                self._link.tasks.start(live.act(Leave(), Actor(member_id)))

    def _repaint(self, guild_id: int) -> None:
        for live in self._tables.in_guild(guild_id):
            if live.surface.message_id and (live.table.in_lobby or live.id in self._watches):
                live.surface.show()
