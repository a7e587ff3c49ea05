"""Who has played a daily puzzle, in any server."""

from typing import Any

from bot.core.core import Core
from bot.core.session import Session
from games.magic_maze.daily import closes_at


def is_playing(core: Core, member_id: int, day: int) -> bool:
    """Whether they are in the middle of this day's puzzle."""
    tables = (each.table for each in core.sessions if each.spec.day(each.table.game) == day)
    return any(not table.in_lobby and table.seats_of(member_id) for table in tables)


async def would_spoil(core: Core, session: Session[Any], member_id: int, now: int) -> bool:
    """Whether its replay would show them a puzzle that they have yet to finish."""
    day = session.spec.day(session.table.game)
    if day is None or now >= closes_at(day):
        return False
    tried = session.table.seats_of(member_id) or await core.dailies.has_tried(member_id, day)
    return not tried or is_playing(core, member_id, day)
