"""A member's daily puzzles, in every server. The games' cogs import this, so it imports none."""

import contextlib

from bot.client import MazeBot
from bot.services.records import reading
from bot.store.records import RecordStore
from games.magic_maze.game import Result
from games.magic_maze.options import DAILY
from games.records import kinds, streaks


async def streak(bot: MazeBot, member_id: int, day: int) -> int:
    """On how many days in a row, up to and including this one, the member won the puzzle."""
    store, days = RecordStore(bot.database), set()
    # In this order, a game that is recorded between the two reads is seen twice, never missed.
    for state in await store.unrecorded_states(kinds.MAGIC_MAZE, DAILY, str(member_id)):
        with contextlib.suppress(ValueError):
            table = reading.MAGIC_MAZE.read_state(state)
            game = table.game.game
            won = game and game.result is Result.WON and table.seats_of(member_id)
            options = table.game.options
            if won and options.board == DAILY and options.day is not None:
                days.add(options.day)
    return streaks.ending_on(days | await store.days_won(member_id), day)


def is_playing(bot: MazeBot, member_id: int, day: int) -> bool:
    """Whether they are in the middle of this day's puzzle, in any server."""
    tables = (live.table for live in bot.tables if live.game.name == kinds.MAGIC_MAZE)
    return any(
        t.game.options.day == day and not t.in_lobby and t.seats_of(member_id) for t in tables
    )
