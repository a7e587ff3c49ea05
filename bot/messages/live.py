"""A table in memory. Its actions apply one at a time, and each is stored before it is shown."""

import asyncio
import contextlib
import copy
import secrets
from enum import StrEnum
from typing import TYPE_CHECKING, Generic

from bot.game import Game
from bot.messages import obstacles
from bot.messages.failures import Cause
from bot.messages.frame import Frame
from bot.messages.personal import Personal
from bot.messages.press import Press
from bot.messages.surface import Setback, Surface
from bot.store.engines.faults import NotStored
from bot.store.tables import TableRow
from bot.words import words_in
from games.table.actions import Action, Actor, Excuse, Pause, Play, Resume, Stop, Timeout, Verb
from games.table.apply import apply, deadline
from games.table.refusals import Refusal
from games.table.state import Ending, S, Table

if TYPE_CHECKING:
    from bot.client import MazeBot

BRIEF = 6_000
"""After an outage of the database no longer than this, a game runs on by itself."""
_WORTH_EXCUSING = 60_000
_RETRY_TIMEOUT = 5_000


class HostRefusal(StrEnum):
    NOT_STORED = "not-stored"
    CLOSING = "closing"
    OVERLOADED = "overloaded"


def luck() -> int:
    return secrets.randbits(31)


class Live(Generic[S]):
    def __init__(self, bot: "MazeBot", game: Game[S], row: TableRow) -> None:
        self.id = row.id
        self.game = game
        self.guild_id = row.guild_id
        self.channel_id = row.channel_id
        self.table: Table[S] = game.codec.read_state(row.state)
        self.storable = True
        """False while the database refuses this table's actions."""
        self.unshown = row.unshown
        """Whether the message was behind the state when this was loaded."""
        self.obstacle: str | None = None
        """The key of a sentence that says why the players could not see or press the table."""
        self.lock = asyncio.Lock()
        channel = bot.get_partial_messageable(row.channel_id, guild_id=row.guild_id)
        self.channel_url = channel.jump_url
        self.surface = Surface(bot, self, channel, row.message_id)
        self.personal: dict[int, Personal] = {}
        self._bot = bot
        self._sequence = row.sequence
        self._timer: asyncio.TimerHandle | None = None
        self._held_at: int | None = None
        self._may_run_on = False
        self._making_good: asyncio.Task[object] | None = None

    def actor(self, press: Press) -> Actor:
        return press.actor(self.guild_id, self.channel_id, self.table.members)

    def foresee(self, verb: Verb, by: Actor) -> Table[S] | None:
        """What an action would lead to, or None if it would be refused."""
        outcome = apply(self.game.rules, self.table, Action(verb, self._bot.clock.now(), by))
        return None if outcome.refusal else outcome.table

    async def act(
        self,
        verb: Verb,
        by: Actor | None = None,
        *,
        stamp: int | None = None,
        press: Press | None = None,
        given: Table[S] | None = None,
    ) -> StrEnum | None:
        """Apply an action, or say why not. If it is taken, the new picture answers `press`.

        With `given`, it is refused unless that is still how the table stands.
        """
        if isinstance(verb, Play) and self._bot.load.overloaded:
            return HostRefusal.OVERLOADED
        watchdog = self._bot.watchdog
        watchdog.check()
        if isinstance(verb, Timeout) and self.table.ticking:
            self.hold(watchdog.disconnected_since(self.guild_id, direct=self.direct))
        # A timer or a press can come before the watchdog has seen to the table.
        if not await self.make_good():
            return HostRefusal.NOT_STORED
        return await self._act(verb, by, stamp, press, given)

    def hold(self, since: int | None) -> None:
        """Nobody has been able to play since then. `make_good` comes before any other action."""
        if since is not None:
            self._held_at = since if self._held_at is None else min(since, self._held_at)
            self._may_run_on = False

    @property
    def held(self) -> bool:
        return self._held_at is not None

    async def make_good(self) -> bool:
        """Give back the time for which the table was held. False if that cannot be stored yet."""
        if (since := self._held_at) is None:
            return True
        if self._making_good is None or self._making_good.done():
            self._making_good = self._bot.tasks.start(self._give_back(since))
        await asyncio.wait([self._making_good])
        return not self.held

    async def _give_back(self, since: int) -> None:
        clock, ticking = self._bot.clock, self.table.ticking
        if ticking:
            if await self._act(Pause(), stamp=since) is HostRefusal.NOT_STORED:
                self._may_run_on &= clock.now() - since <= BRIEF
                if not self._may_run_on:
                    self.show()
                return
            if self._may_run_on and clock.now() - since <= BRIEF:
                await self._act(Resume())
        if not self.table.ending and clock.now() - max(since, self.table.now) > _WORTH_EXCUSING:
            if await self._act(Excuse(since)):
                return
            if not (ticking or self.unshown):
                await self.shown()
        self._held_at = None

    async def _act(
        self,
        verb: Verb,
        by: Actor | None = None,
        stamp: int | None = None,
        press: Press | None = None,
        given: Table[S] | None = None,
    ) -> StrEnum | None:
        action = Action(verb, self._bot.clock.now() if stamp is None else stamp, by, luck())
        since = asyncio.get_running_loop().time()
        async with self.lock:
            if by and self._bot.tables.closing:
                return HostRefusal.CLOSING
            if given is not None and given is not self.table:
                return Refusal.STALE
            outcome = apply(self.game.rules, self.table, action)
            changed = outcome.table is not self.table
            if changed and not await self._commit(action, outcome.table, since):
                return HostRefusal.NOT_STORED
        if by and not outcome.refusal and self.table.ticking:
            self.try_again()
        if (changed or not outcome.refusal) and not isinstance(verb, Excuse):
            self.show(None if outcome.refusal else press)
        return outcome.refusal

    @property
    def surfaces(self) -> list[Surface]:
        return [self.surface, *(each for own in self.personal.values() for each in own.surfaces)]

    @property
    def direct(self) -> bool:
        """Whether anyone plays in their direct messages."""
        return any(own.direct for own in self.personal.values())

    def surface_of(self, press: Press) -> Surface | None:
        """The surface that a press was made on."""
        if not press.on_own_game:
            return None if press.on_panel else self.surface
        member_id = press.interaction.user.id
        if member_id in self.personal or self.table.seats_of(member_id):
            own = self.personal_for(member_id)
            own.in_words = press.on_text_view
            if press.interaction.guild_id:
                return own.private
            # A press in a direct message shows that it works after all.
            return own.direct or own.use(press.interaction.channel_id or 0, press.message_id)
        return None

    def show(self, press: Press | None = None) -> None:
        """Bring every message up to date, the pressed one as the press's answer."""
        for member in self.table.members if self.game.personal else ():
            self.personal_for(member.id).reach_out()
        pressed = press and self.surface_of(press)
        if press and (own := self.personal.get(press.interaction.user.id)):
            own.private.in_use &= pressed is not self.surface
        for surface in self.surfaces:
            surface.show(press if surface is pressed else None)

    def personal_for(self, member_id: int) -> Personal:
        if member_id not in self.personal:
            self.personal[member_id] = Personal(self._bot, self, member_id)
        return self.personal[member_id]

    def set_timer(self, *, not_before: int = 0) -> None:
        """Wake for the next timeout or timed redraw."""
        if self._timer:
            self._timer.cancel()
        table, now = self.table, self._bot.clock.now()
        if (due := deadline(self.game.rules, table)) is None:
            return
        if table.running and table.zero is not None:
            redraw = self.game.redraw_at(table.game, table.play_time(now))
            due = due if redraw is None else min(due, table.zero + redraw)
        self._timer = self._bot.tasks.later(max(due - now, not_before), self._wake)

    def frame(self, member_id: int | None = None) -> Frame:
        shown, notes = self, []
        if self._held_at is not None and self.table.ticking and not self._may_run_on:
            # The pause cannot be stored, but the sand has stopped all the same.
            shown = copy.copy(self)
            shown.table = apply(self.game.rules, self.table, Action(Pause(), self._held_at)).table
            notes += [] if self.storable else ["table-held"]
        if not self.table.ending and self._bot.overlays.streams(self):
            notes.append("table-streamed")
        if self.obstacle and not self.table.ending:
            notes += ["obstacle-note", self.obstacle]
        if member_id is None and (cause := self._bot.silence.refusal_at(self)):
            notes += ["silence-refused", f"cause-{cause}"]
        frame = self.game.frame(shown, member_id)
        if not notes:
            return frame
        own = self.personal.get(member_id or 0)
        words = words_in(own.language if own else self.table.language)
        return frame.noted("\n".join(map(words, notes)))

    async def placed(self, message_id: int) -> None:
        # The new message has pushed the players' private boards up.
        for member, own in self.personal.items():
            if own.private.in_use and self.table.seats_of(member):
                own.private.repost()
        # Should this be lost, the worst outcome is a second board after the next restart.
        with contextlib.suppress(NotStored):
            await self._bot.store.place(self.id, message_id)

    def edited(self, since: int) -> None:
        if self.table.ticking:
            self._bot.watchdog.expect_echo(self.guild_id, since)

    async def shown(self) -> None:
        # A running table is repainted at the next start in any case, so its moves skip this write.
        if not self.table.ticking and not any(surface.behind for surface in self.surfaces):
            with contextlib.suppress(NotStored):
                await self._bot.store.mark_shown(self.id, self._sequence)

    async def refused(self, setback: Setback) -> None:
        if not self.table.ending:
            await obstacles.meet(self._bot, self, setback)
        elif setback.cause is not Cause.PASSING:
            await self.shown()

    async def obstruct(self, why: str, since: int) -> None:
        """The players have been unable to see or press the table. `why` is a sentence's key."""
        self.obstacle = why
        if self.table.ticking:
            self.hold(since)
            await self.make_good()

    def try_again(self) -> None:
        """Whatever stood in the way may have been mended."""
        if self.obstacle:
            self.obstacle = None
            self.surface.refresh()

    async def unreachable(self) -> None:
        await self.act(Stop())

    async def _commit(self, action: Action, table: Table[S], since: float) -> bool:
        game = self.game
        step = game.step_won(table.game) if table.ending is Ending.FINISHED else None
        winners = [member for member in table.present if member.id not in table.latecomers]
        try:
            await self._bot.store.append(
                self.id,
                self._sequence + 1,
                entry=game.codec.write_entry(action, self.table, table),
                state=game.codec.write_state(table),
                ended=table.ending is not None,
                wins=[(member.id, game.name, step) for member in winners] if step else [],
                since=since,
            )
        except NotStored:
            self.storable = False
            if self.table.ticking and not self.held:
                self._held_at, self._may_run_on = action.stamp, action.by is not None
        else:
            self.table, self.storable = table, True
            self._sequence += 1
            self.set_timer()
        self._bot.tables.changed(self)
        return self.storable

    async def _wake(self) -> None:
        due = deadline(self.game.rules, self.table)
        refusal = None
        # A redraw must not time the game out: presses made in time may still be on their way.
        if due is not None and self._bot.clock.now() >= due:
            refusal = await self.act(Timeout())
        else:
            self.show()
        self.set_timer(not_before=_RETRY_TIMEOUT if refusal else 1)
