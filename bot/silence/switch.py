"""Muting and unmuting one member in one place.

The record is stored before Discord is touched and removed only after Discord is as it was, so
after a crash at any point, undoing every record is both enough and harmless.
"""

import discord

from bot.messages.failures import Cause, cause_of
from bot.messages.pacer import Pacer
from bot.silence.remote import Remote
from bot.store.mute_record import Mute, Target, Wish
from bot.store.mutes import MuteStore


class Switch:
    def __init__(self, target: Target, store: MuteStore, remote: Remote, pacer: Pacer) -> None:
        self.target = target
        self.wish: Wish | None = None
        self.probing = target in store.held
        """Try to unmute without waiting to hear that the member is in voice."""
        self._store = store
        self._remote = remote
        self._pacer = pacer
        self._in_force: int | None = None
        """The wished bits, once Discord is known to have taken the mute."""
        self._doubted = False
        """Someone seems to have lifted our voice mute."""
        self._spared = False
        """A moderator's own mute or unmute stands until this silence ends."""

    @property
    def held(self) -> Mute | None:
        return self._store.held.get(self.target)

    @property
    def reachable(self) -> bool:
        """Discord refuses both mute and unmute for a member who is not in voice."""
        return not self.target.voice or self._in_voice or (self.probing and self.needs_release)

    @property
    def _in_voice(self) -> bool:
        return self._remote.voice_channel(self.target.guild, self.target.member) is not None

    @property
    def needs_release(self) -> bool:
        wanted = self.wish is not None and self.wish.bits == self._in_force and not self._doubted
        return self.held is not None and not wanted

    @property
    def needs_hold(self) -> bool:
        return self.wish is not None and self.held is None and not self._spared

    def want(self, wish: Wish | None) -> None:
        if self.wish and not wish and self._remote.blind(self.target.guild):
            self.probing = True
        self.wish = wish
        self._spared &= wish is not None

    def seen_unmuted(self) -> None:
        self._doubted = self.held is not None

    async def hold(self) -> None:
        # Every wait may outlast the wish, and a flip that is out of date is not sent.
        await self._pacer.turn()
        if not (wish := self.wish):
            return
        mute = await self._plan(wish)
        if mute is None:
            self._spared = self.wish is not None
            return
        if self.wish is None:
            return
        self._doubted = False
        await self._store.add(self.target, mute)
        await self._pacer.turn()
        if self.wish is None:
            await self._store.remove(self.target)
            return
        if self.target.voice:
            await self._remote.set_muted(self.target, True, mute.reason)
        else:
            await self._remote.set_overwrite(self.target, mute.applied(), mute.reason)
        self._in_force = wish.bits

    async def release(self) -> None:
        if not (mute := self.held):
            return
        await self._pacer.turn(urgent=True)
        if not self.needs_release:
            return
        if self.target.voice:
            if not await self._release_voice(mute):
                return
        else:
            await self._release_text(mute)
        self.probing = False
        await self._store.remove(self.target)

    async def _plan(self, wish: Wish) -> Mute | None:
        """What to record, or None if a moderator's mute already does the job."""
        if self.target.voice:
            return None if await self._remote.muted(self.target) else Mute(wish.reason)
        before = await self._remote.overwrite(self.target)
        bits = wish.bits & ~(before.deny if before else 0)
        return Mute(wish.reason, bits, before) if bits else None

    async def _release_text(self, mute: Mute) -> None:
        self._in_force = None
        try:
            current = await self._remote.overwrite(self.target)
            if (restored := mute.undone(current)) != current:
                await self._pacer.turn(urgent=True)
                await self._remote.set_overwrite(self.target, restored, mute.reason)
        except discord.NotFound as error:
            if cause_of(error) is not Cause.CHANNEL_GONE:
                raise

    async def _release_voice(self, mute: Mute) -> bool:
        """False if the mute turns out to be in force and still wanted."""
        was_in_force, doubted = self._in_force is not None, self._doubted
        self._in_force, self._doubted = None, False
        # The event behind a doubt may be an echo of our own last unmute, so Discord is asked.
        if (doubted or not was_in_force) and self._in_voice:
            if not await self._remote.muted(self.target):
                self._spared = doubted and self.wish is not None
                return True
            if self.wish:
                self._in_force = self.wish.bits
                return False
            await self._pacer.turn(urgent=True)
        await self._remote.set_muted(self.target, False, mute.reason)
        return True
