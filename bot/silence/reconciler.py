"""Drives Discord toward the wanted mutes: unmutes first, with back-off, never in a move's way."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from bot.catch_up import CatchUp
from bot.core.tasks import BackgroundTasks
from bot.messages.failures import REQUEST_FAILED, Cause, cause_of, passing
from bot.messages.pacer import Pacer
from bot.silence.remote import Remote
from bot.silence.switch import Switch
from bot.silence.voice_budget import VoiceBudget
from bot.store.engines.faults import NotStored
from bot.store.mute_record import Mute, Target, Wish
from bot.store.mutes import MuteStore

log = logging.getLogger(__name__)

_PASSING_WAITS = (1.0, 60.0)
_DENIED_WAITS = (60.0, 3600.0)
_LATE_LANDING_SECONDS = 5.0
"""How long a mute whose outcome is unknown may still land, after a read has missed it."""
_SLOW_SECONDS = 2.0


class Owed(StrEnum):
    """Why a member does not have their voice back yet."""

    AWAY = "away"
    DENIED = "denied"
    PENDING = "pending"


@dataclass
class _Backoff:
    until: float = 0.0
    failures: int = 0
    denied: bool = False
    error: Exception | None = None

    def fail(self, now: float, error: Exception, *, denied: bool) -> None:
        first, longest = _DENIED_WAITS if denied else _PASSING_WAITS
        self.until = now + min(longest, first * 2 ** min(self.failures, 10))
        self.failures += 1
        self.denied, self.error = denied, error


@dataclass
class _Errand:
    switch: Switch
    hold: _Backoff = field(default_factory=_Backoff)
    release: _Backoff = field(default_factory=_Backoff)
    quiet_until: float = 0.0
    task: asyncio.Task[object] | None = None
    started: float = 0.0


@dataclass
class _Server:
    errands: dict[Target, _Errand] = field(default_factory=dict)
    budget: VoiceBudget = field(default_factory=VoiceBudget)
    timer: asyncio.TimerHandle | None = None
    lagging: bool = False


class Reconciler:
    def __init__(
        self,
        store: MuteStore,
        remote: Remote,
        pacer: Pacer,
        tasks: BackgroundTasks,
        on_lag: Callable[[int], None],
        on_departure: Callable[[int, int], None],
        on_outcome: Callable[[Target, bool, Cause | None], None] = lambda *_: None,
    ) -> None:
        """`on_outcome` gets a target, whether it was being released, and any lasting refusal."""
        self._on_outcome = on_outcome
        self._store = store
        self._switch = partial(Switch, store=store, remote=remote, pacer=pacer)
        self._tasks = tasks
        self._on_lag = on_lag
        self._on_departure = on_departure
        self._servers: dict[int, _Server] = {}
        self._tidying = CatchUp(tasks.start, lambda: store.behind, self._tidy)

    async def start(self) -> None:
        """Take up what an earlier run left muted."""
        await self._store.load()
        for target in self._store.held:
            self._errand(target)
        for guild in list(self._servers):
            self._advance(guild)

    def want(self, guild: int, wishes: Mapping[Target, Wish]) -> None:
        """Set all of one server's wishes."""
        for target in wishes:
            self._errand(target)
        if server := self._servers.get(guild):
            for target, errand in server.errands.items():
                errand.switch.want(wishes.get(target))
            self._advance(guild)

    def retry(self, where: Callable[[Target], bool]) -> None:
        """Something changed that may let failed requests through."""
        errands = self._errands(where)
        for errand in errands:
            errand.hold, errand.release = _Backoff(), _Backoff()
        for guild in {errand.switch.target.guild for errand in errands}:
            self._advance(guild)

    def seen_unmuted(self, target: Target) -> None:
        if (server := self._servers.get(target.guild)) and target in server.errands:
            errand = server.errands[target]
            errand.switch.seen_unmuted()
            # Left waiting, the record would later cost a moderator their own mute.
            errand.release.until = 0
            self._advance(target.guild)

    def lags(self, guild: int) -> bool:
        return guild in self._servers and self._servers[guild].lagging

    def owed(self, where: Callable[[Target], bool]) -> dict[Target, Owed]:
        def why(errand: _Errand) -> Owed:
            if not errand.switch.reachable:
                return Owed.AWAY
            return Owed.DENIED if errand.release.denied else Owed.PENDING

        return {e.switch.target: why(e) for e in self._errands(where) if e.switch.held}

    def wished(self, target: Target) -> bool:
        return self._servers[target.guild].errands[target].switch.wish is not None

    async def settle(self, where: Callable[[Target], bool]) -> None:
        """Wait for the requests under way, but not for any back-off."""
        while tasks := [errand.task for errand in self._errands(where) if errand.task]:
            await asyncio.wait(tasks)

    async def outcome(self, target: Target) -> None:
        """Wait until the target is as wished, or out of reach. Raises what stood in the way."""
        for errand in self._errands(target.__eq__):
            switch = errand.switch
            while True:
                if error := (errand.hold if switch.wish else errand.release).error:
                    raise error
                if errand.task:
                    await asyncio.wait([errand.task])
                elif (switch.needs_hold or switch.needs_release) and switch.reachable:
                    await asyncio.sleep(0.1)
                else:
                    break

    def record(self, target: Target) -> Mute | None:
        return self._store.held.get(target)

    def _errands(self, where: Callable[[Target], bool]) -> list[_Errand]:
        every = (server.errands.items() for server in self._servers.values())
        return [errand for errands in every for target, errand in errands if where(target)]

    def _errand(self, target: Target) -> None:
        errands = self._servers.setdefault(target.guild, _Server()).errands
        if target not in errands:
            errands[target] = _Errand(self._switch(target))

    def _advance(self, guild: int) -> None:
        if (server := self._servers.get(guild)) is None:
            return
        # Timers can fire a hair early.
        now = asyncio.get_running_loop().time() + 0.001
        wake, lagging = [], False
        for errand in sorted(server.errands.values(), key=lambda e: not e.switch.needs_release):
            switch, voice = errand.switch, errand.switch.target.voice
            releasing = switch.needs_release
            due = max(errand.release.until, errand.quiet_until) if releasing else errand.hold.until
            if errand.task:
                pass
            elif not (switch.wish or switch.held) and due <= now:
                del server.errands[switch.target]
            elif due > now:
                wake.append(due)
            elif (releasing or switch.needs_hold) and switch.reachable:
                if voice and not server.budget.take(
                    now, owed=0 if releasing else _owed(server) + 1
                ):
                    lagging = True
                else:
                    errand.started = now
                    errand.task = self._tasks.start(self._run(errand, releasing))
            if errand.task and voice:
                lagging |= errand.started + _SLOW_SECONDS <= now
                wake.append(errand.started + _SLOW_SECONDS)
        self._sleep(guild, server, now, [*wake, server.budget.next_refill(now) or now])
        if lagging != server.lagging:
            server.lagging = lagging
            self._on_lag(guild)

    def _sleep(self, guild: int, server: _Server, now: float, moments: list[float]) -> None:
        async def wake() -> None:
            self._advance(guild)

        if server.timer:
            server.timer.cancel()
        if ahead := [moment for moment in moments if moment > now]:
            server.timer = self._tasks.later((min(ahead) - now) * 1000 + 1, wake)
        elif not server.errands:
            del self._servers[guild]

    async def _run(self, errand: _Errand, releasing: bool) -> None:
        switch = errand.switch
        backoff = errand.release if releasing else errand.hold
        try:
            await (switch.release() if releasing else switch.hold())
        except Exception as error:
            now = asyncio.get_running_loop().time()
            away = cause_of(error) in (Cause.NOT_IN_VOICE, Cause.MEMBER_GONE)
            backoff.fail(now, error, denied=not (away or passing(error)))
            switch.probing &= not away
            if cause_of(error) is Cause.MEMBER_GONE:
                self._on_departure(switch.target.guild, switch.target.member)
            if not releasing and passing(error):
                errand.quiet_until = now + _LATE_LANDING_SECONDS
            if backoff.denied:
                self._on_outcome(switch.target, releasing, cause_of(error))
            expected = isinstance(error, (*REQUEST_FAILED, NotStored))
            log.log(
                logging.WARNING if expected else logging.ERROR,
                "Could not %s %s: %s",
                *("unmute" if releasing else "mute", switch.target, error),
                exc_info=not expected,
            )
        else:
            backoff.failures, backoff.denied, backoff.error = 0, False, None
            self._on_outcome(switch.target, releasing, None)
        errand.task = None
        self._advance(switch.target.guild)
        self._tidying.ask()

    async def _tidy(self) -> None:
        await asyncio.sleep(1)
        with contextlib.suppress(NotStored):
            await self._store.catch_up()


def _owed(server: _Server) -> int:
    """How many voice mutes are in place or on their way."""
    voices = (errand for target, errand in server.errands.items() if target.voice)
    return sum(bool(errand.switch.held or errand.task) for errand in voices)
