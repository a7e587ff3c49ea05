"""Erases members, one at a time, in the background.

Only what is put away, or over and counted, is rewritten, so nobody else's game or result changes.
The rest stays owed in the database, and goes when it ends, whatever restarts come between.
"""

import asyncio
import contextlib
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from bot.catch_up import CatchUp
from bot.core.core import Core
from bot.core.declined import CoreRefusal
from bot.core.session import Session
from bot.core.tasks import Job
from bot.services.privacy.rest import rest
from bot.services.records.recorder import Recorder
from bot.services.tournaments.tournaments import Tournaments
from bot.store.engines.faults import NotStored
from bot.store.overlays import OverlayStore
from bot.store.privacy.erasures import EVERYTHING, Erasure, ErasureStore
from bot.store.privacy.scrubbing import Scrubber
from bot.store.privacy.traces import TraceStore
from bot.store.tournaments import TournamentRow, TournamentStore
from games.magic_maze.daily import day_of
from games.records.aliases import alias
from games.table.actions import Actor, Leave
from games.tournament.actions import Withdraw

log = logging.getLogger(__name__)

_RETRY_MS = 5_000
_LAST_PICTURES_SECONDS = 10
"""Seconds to wait for them."""


@dataclass(frozen=True)
class Outcome:
    erased: int
    """With `waiting`, a number of tables and tournaments."""
    waiting: int


Report = Callable[[Outcome | None], Job]
"""Gets None if the erasure has failed."""


class Eraser:
    def __init__(
        self,
        core: Core,
        recorder: Recorder,
        tournaments: Tournaments,
        overlays: OverlayStore,
        settle: Callable[[Session[Any]], Awaitable[None]],
    ) -> None:
        """`settle` waits until a table's last pictures are sent."""
        self._recorder, self._tournaments, self._overlays = recorder, tournaments, overlays
        self._settle = settle
        self.traces = TraceStore(core.database, partial(rest, core.load))
        self.queue: dict[int, Report] = {}
        """The members who are waiting for an answer."""
        self._core = core
        self._store = ErasureStore(core.database)
        self._events = TournamentStore(core.database)
        self._ended = WeakValueDictionary[int, Session[Any]]()
        """Tables that something, such as an overlay, still holds after their end."""
        self._broken: set[Erasure] = set()
        self._owing = True
        self._due = self._started = False
        self._work = CatchUp(core.tasks.start, lambda: self._due, self._try_all)
        core.sessions.on_change.add(self._follow)
        tournaments.on_end.add(self._look)

    async def begin(self, member: int, report: Report) -> None:
        """Raises `NotStored`. Once it has begun, it is tried until it is done."""
        self.queue[member] = report
        try:
            for event in self._tournaments.events.values():
                if event.state.gathering and event.state.entrant(member):
                    _require_stored(await event.act(Withdraw(member)))
            for session in self._core.sessions:
                await _leave(session, member)
            await self._store.add(Erasure(member, EVERYTHING, secrets.randbits(31)))
        except BaseException:
            self.queue.pop(member, None)
            raise
        self._broken = {each for each in self._broken if each.member_id != member}
        self.start()

    def start(self) -> None:
        """Not before the stored tables are back, or open ones would be taken for unreadable."""
        self._started = self._owing = True
        self._look()

    def _follow(self, session: Session[Any]) -> None:
        if session.table.ending:
            self._ended[session.id] = session
        if session.table.ending or session.table.put_away:
            self._look()

    def _look(self) -> None:
        self._due = True
        if self._started and self._owing:
            self._work.ask()

    async def _try_all(self) -> None:
        self._due = self._owing = False
        try:
            for erasure in await self._store.owed():
                if erasure not in self._broken:
                    self._owing = True
                    await self._try(erasure)
        except (NotStored, SQLAlchemyError) as error:
            # Not the whole error, which would put the statement's names in the log.
            log.warning("An erasure is waiting for the database: %s", getattr(error, "orig", error))
            await asyncio.sleep(_RETRY_MS / 1000)
            self._due = self._owing = True

    async def _try(self, erasure: Erasure) -> None:
        member, outcome = erasure.member_id, None
        try:
            if erasure.subject == EVERYTHING:
                outcome = await self._everything(erasure)
                log.info("A member was erased: %s", outcome)
            elif not await self._one(erasure):
                return
            await self.traces.scrub_mutes(member)
            await self._store.done(erasure)
            await self._core.database.flush()
        except (NotStored, SQLAlchemyError):
            raise
        except Exception:
            # It must not hold up other members'.
            self._broken.add(erasure)
            log.exception("An erasure failed. It is tried again at the next start")
        self._due = True
        if erasure.subject == EVERYTHING and (report := self.queue.pop(member, None)):
            self._core.tasks.start(report(None if erasure in self._broken else outcome))

    async def _everything(self, erasure: Erasure) -> Outcome:
        core, member, traces = self._core, erasure.member_id, self.traces
        # Rivals are rated while the member still has a rating. Later counts leave the member out.
        async with self._recorder.caught_up():
            for day in await traces.days_tried(member, day_of(core.clock.now()) - 1):
                await core.dailies.note_try(member, day)
            erasure = await self._store.keep_ratings(erasure)
            await traces.drop_records(member)
        core.progress.forget(member)
        await core.servers.forget(member)
        await core.keys.delete(lambda key: key.member_id == member)
        await self._overlays.revoke(lambda overlay: member in overlay.holders)
        done = Counter[bool]()

        async def take(subject: int) -> None:
            part = replace(erasure, subject=subject)
            if not (erased := await self._one(part)):
                await self._store.add(part)
            done[erased] += 1

        for event_id in await traces.tournaments_naming(member):
            await take(event_id)
        async for table_id in traces.tables_naming(member):
            session = core.sessions.get(table_id)
            # Again may have carried their seat over while this was under way.
            if session and any(m.id == member and not m.claimed for m in session.table.members):
                await _leave(session, member)
            await take(table_id)
        return Outcome(done[True], done[False])

    async def _one(self, erasure: Erasure) -> bool:
        """Erase the member from a table or a tournament. False if it is not over yet."""
        core, subject = self._core, erasure.subject
        event = self._tournaments.events.get(subject)
        scrub = Scrubber(erasure.member_id, alias(erasure.salt, subject))
        if unended := core.sessions.get(subject):
            return await self._put_away(unended, scrub)
        if event and not event.state.ended:
            return False
        if session := self._ended.get(subject):
            # Sending one can store the id of a direct message.
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LAST_PICTURES_SECONDS):
                    await self._settle(session)
        if row := await core.store.get(subject):
            if row.ended and not await self._recorder.count_now(subject):
                return False
            if spec := core.sessions.specs.get(row.game):
                scrub = replace(scrub, titled_by=spec.titled_by)
            await self.traces.scrub_table(row, scrub)
            if session:
                codec = session.spec.codec
                session.table = codec.read_state(scrub(codec.write_state(session.table)))
            await self._follow_again(erasure, row.channel_id)
        elif stored := await self._events.get(subject):
            await self._tournament(erasure, stored, scrub)
        return True

    async def _put_away(self, session: Session[Any], scrub: Scrubber) -> bool:
        """Such a game may stay open for months, so it is not waited for."""
        async with session.lock:
            ready = session.table.put_away and not session.table.seats_of(scrub.member)
            if ready and (row := await self._core.store.get(session.id)):
                scrub = replace(scrub, titled_by=session.spec.titled_by)
                await self.traces.scrub_table(row, scrub)
                row = await self._core.store.get(session.id) or row
                session.table = session.spec.codec.read_state(row.state)
        return ready

    async def _follow_again(self, erasure: Erasure, channel_id: int) -> None:
        """Again copies bars and a crowd's teams, and may have been pressed before the scrubbing."""
        session, member = self._core.sessions.in_channel(channel_id), erasure.member_id
        seatless = session and not session.table.seats_of(member)
        if session and seatless and str(member) in session.spec.codec.write_state(session.table):
            await self._store.add(replace(erasure, subject=session.id))

    async def _tournament(self, erasure: Erasure, row: TournamentRow, scrub: Scrubber) -> None:
        # They may have played on since they asked.
        for table_id in await self.traces.matches_of(row.id, row.guild_id):
            await self._store.add(replace(erasure, subject=table_id))
        if event := self._tournaments.events.get(row.id):
            # An empty stage makes the overlay drop the races that it has kept.
            self._core.stage.post_programme(row.channel_id, None)
            await event.rewrite(scrub)
        else:
            await self._events.save(row.id, scrub(row.state), ended=row.ended)


async def _leave(session: Session[Any], member: int) -> None:
    # A lobby takes back one seat at a time.
    for _ in session.table.seats_of(member):
        if session.table.seats_of(member):
            _require_stored(await session.act(Leave(), Actor(member)))


def _require_stored(refusal: object) -> None:
    if isinstance(refusal, CoreRefusal):
        raise NotStored(refusal)
