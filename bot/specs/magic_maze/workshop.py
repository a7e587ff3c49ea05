"""The slow work that members ask for: boards, deals and hints. It is done in the workers.

Those also think for running games, so each member gets one job at a time, and files queue apart.
"""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

import discord

from bot.client import MazeBot
from bot.messages.live import luck
from bot.messages.press import Press
from cogs.attachments import download
from cogs.magic_maze import board_faults
from cogs.table.answering import Declined
from games.magic_maze import catalogue, daily, dealing
from games.magic_maze.board import Board
from games.magic_maze.board.vetting import vet
from games.magic_maze.computer import hints
from games.magic_maze.game import Deal
from games.magic_maze.generator import generate
from games.magic_maze.options import ENDLESS, Options
from games.magic_maze.rules import State
from games.magic_maze.verbs import Hint
from games.saved_text import MAX_BYTES
from games.table.state import Table

T = TypeVar("T")

_MOST_FILES = 4


class Workshop:
    def __init__(self, bot: MazeBot) -> None:
        self._bot = bot
        self._served: set[int] = set()
        self._bringing: set[int] = set()
        self._vetting = asyncio.Lock()
        self.starting_daily = asyncio.Lock()
        """Or two tables could each give one member a first try."""

    async def board(self, press: Press, options: Options) -> Board | None:
        """The day's board or a new endless one. None for any other."""
        if options.day is not None:
            return (await self.puzzle(press, options.day)).board
        if rules := ENDLESS.get(options.board):
            return await self._run(press, partial(generate, rules, options.difficulty, luck()))
        return None

    async def puzzle(self, press: Press, day: int) -> Deal:
        return await self._run(press, partial(daily.puzzle, day, await self._bot.dailies.seed(day)))

    async def attached(self, press: Press, file: discord.Attachment) -> Board:
        words = press.words
        too_big = words("file-too-big", size=-(-file.size // 1024), most=MAX_BYTES // 1024)
        if (member := press.interaction.user.id) in self._bringing:
            raise Declined(words("one-moment"))
        if len(self._bringing) >= _MOST_FILES:
            raise Declined(words("file-queue-full"))
        self._bringing.add(member)
        try:
            data = await download(file, too_big=too_big, failed=words("file-not-read"))
            async with self._vetting:
                found = await self._run(press, partial(vet, data))
        finally:
            self._bringing.discard(member)
        if isinstance(found, Board):
            return found
        raise Declined(board_faults.explain(words, found), lasting=True)

    async def deal(self, press: Press, state: State) -> Deal:
        options, board = state.options, state.board
        if options.day is not None:
            return await self.puzzle(press, options.day)
        if board.goal and state.brought is None:
            return await asyncio.to_thread(_tutorial, options.board)
        try:
            return await self._run(press, partial(dealing.deal_with_par, board, options, luck()))
        except dealing.NoDeal as error:
            raise Declined(press.words("no-deal")) from error

    async def hint(self, press: Press, table: Table[State]) -> Hint:
        clock = table.play_time(self._bot.clock.now())
        if found := await self._run(press, partial(_hint, table.game, clock, table.computers)):
            return found
        raise Declined(press.words("no-hint-found"))

    async def _run(self, press: Press, job: Callable[[], T]) -> T:
        member = press.interaction.user.id
        if member in self._served:
            raise Declined(press.words("one-moment"))
        self._served.add(member)
        try:
            return await self._bot.workers.run(job)
        finally:
            self._served.discard(member)


@cache
def _tutorial(key: str) -> Deal:
    return dealing.deal_with_par(catalogue.board(key), Options(key), 0)


def _hint(state: State, clock: int, computers: tuple[int, ...]) -> Hint | None:
    if not (state.game and (move := hints.next_move(state, clock, computers))):
        return None
    wait = hints.wait_before(state, clock, computers)
    return Hint(*move, state.game.moves, clock + wait if wait else None)
