"""The daily puzzle, whose start spends the one ranked try of everyone at the table."""

import contextlib
from dataclasses import replace

from bot.core.commands import Caller, carry_out
from bot.core.core import Core
from bot.core.dailies import is_playing
from bot.core.declined import Declined
from bot.core.session import Session
from bot.specs.magic_maze import workshop
from bot.specs.magic_maze.spec import MAGIC_MAZE
from bot.store.engines.faults import NotStored
from bot.store.records import RecordStore
from games.magic_maze import daily, verbs
from games.magic_maze.game import Result
from games.magic_maze.options import DAILY
from games.magic_maze.rules import State
from games.records import streaks


async def start(core: Core, session: Session[State], caller: Caller) -> None:
    # The lobby may have stood over midnight.
    day, state = daily.day_of(caller.stamp), session.table.game
    options = daily.options_for(day, state.options.controls)
    deal = await workshop.puzzle(core, caller.actor.id, day)
    unanswered = replace(caller, origin=None, stamp=core.clock.now())
    if (state.options, state.brought) != (options, deal.board):
        await carry_out(core, session, unanswered, verbs.Configure(options, deal.board))
    async with core.dailies.starting:
        table = session.table
        for member in table.present if table.in_lobby else ():
            if is_playing(core, member.id, day):
                raise Declined("daily-under-way", name=member)
        tried = [each for each in table.accounts if await core.dailies.has_tried(each.id, day)]
        seats = tuple(table.seats_of(member.id)[0] for member in tried)
        if session.table.members != table.members:
            raise Declined("daily-company-changed")
        if tried and len(tried) < len(table.accounts) and seats != table.game.tried:
            await carry_out(core, session, unanswered, verbs.NoteTries(seats))
            raise Declined("daily-warned")
        # Waiting for the caller's lock would let a Join in after these checks.
        at_once = replace(caller, deciding=contextlib.nullcontext())
        await carry_out(core, session, at_once, verbs.Begin(options, deal, retry=bool(tried)))
        # Should this be lost, the game's record still tells of the try.
        with contextlib.suppress(NotStored):
            for member in session.table.accounts:
                await core.dailies.note_try(member.id, day)


async def streak(core: Core, member_id: int, day: int) -> int:
    """On how many days in a row, up to and including this one, the member won the puzzle."""
    store, days = RecordStore(core.database), set()
    # In this order, a game that is recorded between the two reads is seen twice, never missed.
    for state in await store.unrecorded_states(MAGIC_MAZE.name, DAILY, str(member_id)):
        with contextlib.suppress(ValueError):
            table = MAGIC_MAZE.codec.read_state(state)
            game = table.game.game
            won = game and game.result is Result.WON and table.seats_of(member_id)
            options = table.game.options
            if won and options.board == DAILY and options.day is not None:
                days.add(options.day)
    return streaks.ending_on(days | await store.days_won(member_id), day)
