"""A tournament in memory. Each action is stored before it is shown, or answered."""

import asyncio
import contextlib
from collections.abc import Callable
from enum import StrEnum

from bot.client import MazeBot
from bot.messages.failures import Cause
from bot.messages.frame import Frame
from bot.messages.live import HostRefusal
from bot.messages.surface import Setback, Surface
from bot.store.engines.faults import NotStored
from bot.store.tournaments import TournamentRow, TournamentStore, decode, encode
from cogs.tournament import public
from games.table.refusals import Refused
from games.tournament.actions import Action, Cancel
from games.tournament.apply import apply
from games.tournament.state import Tournament


class Event:
    def __init__(self, bot: MazeBot, row: TournamentRow) -> None:
        self.id = row.id
        self.guild_id = row.guild_id
        self.channel_id = row.channel_id
        self.state: Tournament = decode(row.state, Tournament)
        self.trouble: dict[int, str] = {}
        """By match, the keys of the sentences that say what keeps it from starting."""
        self.obstacle: Cause | None = None
        """Why its message is not up to date."""
        self.followers: list[Callable[[], None]] = []
        self.channel = bot.get_partial_messageable(row.channel_id, guild_id=row.guild_id)
        self.surface = Surface(bot, self, self.channel, row.message_id)
        self._bot = bot
        self._store = TournamentStore(bot.database)
        self._queue: list[tuple[Action, asyncio.Future[StrEnum | None]]] = []
        self._writing = False
        self._lock = asyncio.Lock()

    async def act(self, action: Action) -> StrEnum | None:
        """Apply an action, or say why not. Those that arrive together share one write."""
        done: asyncio.Future[StrEnum | None] = asyncio.get_running_loop().create_future()
        self._queue.append((action, done))
        if not self._writing:
            self._writing = True
            self._bot.tasks.start(self._drain())
        return await done

    async def rewrite(self, edit: Callable[[str], str]) -> None:
        """Change the stored text between two actions. Raises `NotStored`."""
        async with self._lock:
            state = decode(edit(encode(self.state)), Tournament)
            # A message that a moderator has deleted must not come back for this.
            await self._become(state, show=self.surface.message_id is not None)

    def frame(self) -> Frame:
        return public.frame(self.id, self.state, min(self.trouble.values(), default=None))

    async def placed(self, message_id: int) -> None:
        # Should this be lost, the worst outcome is a second message after the next restart.
        with contextlib.suppress(NotStored):
            await self._store.place(self.id, message_id)

    def edited(self, since: int) -> None:
        """No clock runs on this message."""

    async def shown(self) -> None:
        self.obstacle = None

    async def refused(self, setback: Setback) -> None:
        """Matches go on in their threads, and the organiser's panel says what is wrong."""
        self.obstacle = setback.cause
        if setback.press:
            await setback.press.say_why(setback.cause)

    async def unreachable(self) -> None:
        await self.act(Cancel())

    async def _drain(self) -> None:
        try:
            while self._queue:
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
        finally:
            self._writing = False

    async def _commit(self, actions: list[Action]) -> list[StrEnum | None]:
        state, answers = self.state, list[StrEnum | None]()
        for action in actions:
            try:
                state = apply(state, action, self._bot.clock.now())
                answers.append(None)
            except Refused as refused:
                answers.append(refused.code)
        if state is not self.state:
            try:
                await self._become(state)
            except NotStored:
                return [HostRefusal.NOT_STORED] * len(actions)
        return answers

    async def _become(self, state: Tournament, *, show: bool = True) -> None:
        await self._store.save(self.id, encode(state), ended=state.ended)
        self.state = state
        if show:
            self.surface.show()
        for follower in self.followers:
            follower()
