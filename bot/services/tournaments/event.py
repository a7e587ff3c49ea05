"""A tournament in memory. Each action is stored before it is shown, or answered."""

import asyncio
from collections.abc import Callable
from enum import StrEnum

from bot.catch_up import CatchUp
from bot.core.core import Core
from bot.core.declined import CoreRefusal
from bot.core.subscribers import Subscribers
from bot.services.tournaments.venue import Venue
from bot.store.engines.faults import NotStored
from bot.store.tournaments import TournamentRow, TournamentStore, decode, encode
from games.table.refusals import Refused
from games.tournament.actions import Action
from games.tournament.apply import apply
from games.tournament.state import Tournament

VenueFor = Callable[["Event", TournamentRow], Venue]


class Event:
    def __init__(self, core: Core, row: TournamentRow, venue_for: VenueFor) -> None:
        self.id = row.id
        self.guild_id = row.guild_id
        self.channel_id = row.channel_id
        self.state: Tournament = decode(row.state, Tournament)
        self.trouble: dict[int, str] = {}
        """By match, the keys of the sentences that say what keeps it from starting."""
        self.on_change: Subscribers[[]] = Subscribers()
        self._core = core
        self._store = TournamentStore(core.database)
        self._queue: list[tuple[Action, asyncio.Future[StrEnum | None]]] = []
        self._writer = CatchUp(core.tasks.start, lambda: self._queue, self._write_waiting)
        self._lock = asyncio.Lock()
        self.venue = venue_for(self, row)

    async def act(self, action: Action) -> StrEnum | None:
        """Apply an action, or say why not. Those that arrive together share one write."""
        done: asyncio.Future[StrEnum | None] = asyncio.get_running_loop().create_future()
        self._queue.append((action, done))
        self._writer.ask()
        return await done

    async def rewrite(self, edit: Callable[[str], str]) -> None:
        """Change the stored text between two actions. Raises `NotStored`."""
        async with self._lock:
            # A message that a moderator has deleted must not come back for this.
            await self._become(decode(edit(encode(self.state)), Tournament), if_up=True)

    async def _write_waiting(self) -> None:
        batch, self._queue = self._queue, []
        try:
            async with self._lock:
                answers = await self._commit([action for action, _ in batch])
        except BaseException:
            for _, done in batch:
                done.cancel()
            raise
        for (_, done), answer in zip(batch, answers, strict=True):
            if not done.cancelled():
                done.set_result(answer)

    async def _commit(self, actions: list[Action]) -> list[StrEnum | None]:
        state, answers = self.state, list[StrEnum | None]()
        for action in actions:
            try:
                state = apply(state, action, self._core.clock.now())
                answers.append(None)
            except Refused as refused:
                answers.append(refused.code)
        if state is not self.state:
            try:
                await self._become(state)
            except NotStored:
                return [CoreRefusal.NOT_STORED] * len(actions)
        return answers

    async def _become(self, state: Tournament, *, if_up: bool = False) -> None:
        await self._store.save(self.id, encode(state), ended=state.ended)
        self.state = state
        self.venue.show(if_up=if_up)
        self.on_change.tell()
