"""One table in memory. Its actions apply one at a time, and each is stored before it is told."""

import asyncio
import secrets
from dataclasses import replace
from enum import StrEnum
from typing import Any, Generic

from bot.core.clock import Clock
from bot.core.declined import CoreRefusal
from bot.core.hush import Hush
from bot.core.load import Load
from bot.core.spec import GameSpec
from bot.core.subscribers import Subscribers
from bot.core.tasks import BackgroundTasks
from bot.store.engines.faults import NotStored
from bot.store.tables import TableRow, TableStore
from games.table.actions import Action, Actor, Excuse, Pause, Play, Resume, Timeout, Verb
from games.table.apply import apply, deadline
from games.table.refusals import Refusal
from games.table.state import Ending, Member, S, Table

BRIEF_MS = 6_000
"""After an outage of the database no longer than this, a game runs on by itself."""
_WORTH_EXCUSING_MS = 60_000
_RETRY_TIMEOUT_MS = 5_000
_LONGEST_QUEUE_SECONDS = 1.5


def luck() -> int:
    return secrets.randbits(31)


class Surroundings:
    """What every session shares."""

    def __init__(self, clock: Clock, tasks: BackgroundTasks, load: Load, store: TableStore) -> None:
        self.clock, self.tasks, self.load, self.store = clock, tasks, load, store
        self.closing = False
        self.before_action: Subscribers[[Session[Any], Verb]] = Subscribers()
        """Their chance to `hold` a table that nobody has been able to reach."""
        self.on_change: Subscribers[[Session[Any]]] = Subscribers()
        """Told of a new or restored table, of each stored action, and of each failed write."""
        self.on_redraw: Subscribers[[Session[Any], Actor | None, object]] = Subscribers()
        """Told when the view may differ, with the member who caused that and their `origin`."""


class Session(Generic[S]):
    def __init__(self, shared: Surroundings, spec: GameSpec[S], row: TableRow) -> None:
        self.id = row.id
        self.spec = spec
        self.guild_id = row.guild_id
        self.channel_id = row.channel_id or None
        self.table: Table[S] = spec.codec.read_state(row.state)
        self.sequence = row.sequence
        self.loaded = replace(row, state="")
        """Its row as it was read, less the state."""
        self.storable = True
        """False while the database refuses this table's actions."""
        self.obstacle: str | None = None
        """The key of a sentence that says why the players could not see or press the table."""
        self.pages: dict[int, bool] = {}
        """The players who have come by a touch page, and whether it is online."""
        self.attached: dict[type, Any] = {}
        """What subscribers keep for as long as the session lives, each under its own class."""
        self.lock = asyncio.Lock()
        self._shared = shared
        self._timer: asyncio.TimerHandle | None = None
        self._held_at: int | None = None
        self._may_run_on = False
        self._making_good: asyncio.Task[object] | None = None

    def foresee(self, verb: Verb, by: Actor) -> Table[S] | None:
        """What an action would lead to, or None if it would be refused."""
        outcome = apply(self.spec.rules, self.table, Action(verb, self._shared.clock.now(), by))
        return None if outcome.refusal else outcome.table

    async def act(
        self,
        verb: Verb,
        by: Actor | None = None,
        *,
        stamp: int | None = None,
        origin: object = None,
        given: Table[S] | None = None,
    ) -> StrEnum | None:
        """Apply an action, or say why not. If it is taken, `origin` comes back with the redraw.

        With `given`, it is refused unless that is still how the table stands.
        """
        if isinstance(verb, Play) and self._shared.load.overloaded:
            return CoreRefusal.OVERLOADED
        self._shared.before_action.tell(self, verb)
        if not await self.make_good():
            return CoreRefusal.NOT_STORED
        return await self._act(verb, by, stamp, origin, given)

    def redraw(self, origin: object = None) -> None:
        self._shared.on_redraw.tell(self, None, origin)

    def hold(self, since: int | None) -> None:
        """Nobody has been able to play since then. `make_good` comes before any other action."""
        if since is not None and not self.table.put_away:
            self._held_at = since if self._held_at is None else min(since, self._held_at)
            self._may_run_on = False

    @property
    def private(self) -> bool:
        return self.spec.is_private(self.table.game)

    @property
    def on_show(self) -> bool:
        """Whether its channel shows the game."""
        return not (self.private or self.table.put_away)

    @property
    def played_by_touch(self) -> bool:
        """Whether it could go on with no channel: everyone is on a page, and nobody is muted."""
        table = self.table
        online = all(self.pages.get(member.id) for member in table.present)
        return online and bool(self.pages) and self.spec.hush(table.game) is Hush.NONE

    @property
    def offline(self) -> list[Member]:
        """The players whose page is offline. A guest has no other way to play."""
        return [m for m in self.table.present if not self.pages.get(m.id, not m.inviter)]

    @property
    def held(self) -> bool:
        return self._held_at is not None

    @property
    def apparent(self) -> Table[S]:
        """The table as players must be shown it: paused, even if the pause cannot be stored yet."""
        if self._held_at is None or not self.table.ticking or self._may_run_on:
            return self.table
        return apply(self.spec.rules, self.table, Action(Pause(), self._held_at)).table

    async def make_good(self) -> bool:
        """Give back the time for which the table was held. False if that cannot be stored yet."""
        if (since := self._held_at) is None:
            return True
        if self._making_good is None or self._making_good.done():
            self._making_good = self._shared.tasks.start(self._give_back(since))
        await asyncio.wait([self._making_good])
        return not self.held

    async def obstruct(self, why: str, since: int) -> None:
        """The players have been unable to see or press the table. `why` is a sentence's key."""
        self.obstacle = why
        if self.table.ticking:
            self.hold(since)
            await self.make_good()

    def set_timer(self, *, not_before_ms: int = 0) -> None:
        """Wake for the next timeout or timed redraw."""
        if self._timer:
            self._timer.cancel()
        table, now = self.table, self._shared.clock.now()
        if (due := deadline(self.spec.rules, table)) is None:
            return
        if table.running and table.zero is not None:
            redraw = self.spec.redraw_at(table.game, table.play_time(now))
            due = due if redraw is None else min(due, table.zero + redraw)
        self._timer = self._shared.tasks.later(max(due - now, not_before_ms), self._wake)

    async def _give_back(self, since: int) -> None:
        clock = self._shared.clock
        if self.table.ticking:
            if await self._act(Pause(), stamp=since) is CoreRefusal.NOT_STORED:
                self._may_run_on &= clock.now() - since <= BRIEF_MS
                if not self._may_run_on:
                    self.redraw()
                return
            if self._may_run_on and clock.now() - since <= BRIEF_MS:
                await self._act(Resume())
        away = clock.now() - max(since, self.table.now)
        if self.table.ending or away <= _WORTH_EXCUSING_MS or not await self._act(Excuse(since)):
            self._held_at = None

    async def _act(
        self,
        verb: Verb,
        by: Actor | None = None,
        stamp: int | None = None,
        origin: object = None,
        given: Table[S] | None = None,
    ) -> StrEnum | None:
        action = Action(verb, self._shared.clock.now() if stamp is None else stamp, by, luck())
        loop = asyncio.get_running_loop()
        since = loop.time()
        async with self.lock:
            if by and self._shared.closing:
                return CoreRefusal.CLOSING
            crowded_out = isinstance(verb, Play) and loop.time() - since > _LONGEST_QUEUE_SECONDS
            # If the database caused the wait, the write is refused below and the game is held.
            if crowded_out and not self._shared.store.struggling:
                return CoreRefusal.OVERLOADED
            if given is not None and given is not self.table:
                return Refusal.STALE
            outcome = apply(self.spec.rules, self.table, action)
            changed = outcome.table is not self.table
            if changed and not await self._commit(action, outcome.table, since):
                return CoreRefusal.NOT_STORED
        if not outcome.refusal and not isinstance(verb, Excuse):
            self._shared.on_redraw.tell(self, by, origin)
        elif outcome.refusal and changed:
            self.redraw()
        return outcome.refusal

    async def _commit(self, action: Action, table: Table[S], since: float) -> bool:
        spec = self.spec
        step = spec.step_won(table.game) if table.ending is Ending.FINISHED else None
        late = table.latecomers
        winners = [member for member in table.accounts if member.claimed and member.id not in late]
        try:
            await self._shared.store.append(
                self.id,
                self.sequence + 1,
                entry=spec.codec.write_entry(action, self.table, table),
                state=spec.codec.write_state(table),
                ended=table.ending is not None,
                wins=[(member.id, spec.name, step) for member in winners] if step else [],
                since=since,
                visible=not isinstance(action.verb, Excuse),
            )
        except NotStored:
            self.storable = False
            if self.table.ticking and not self.held:
                self._held_at, self._may_run_on = action.stamp, action.by is not None
        else:
            self.table, self.storable = table, True
            self.sequence += 1
            self.set_timer()
        self._shared.on_change.tell(self)
        return self.storable

    async def _wake(self) -> None:
        due = deadline(self.spec.rules, self.table)
        refusal = None
        # A redraw must not time the game out: presses made in time may still be on their way.
        if due is not None and self._shared.clock.now() >= due:
            refusal = await self.act(Timeout())
        else:
            self.redraw()
        self.set_timer(not_before_ms=_RETRY_TIMEOUT_MS if refusal else 1)
