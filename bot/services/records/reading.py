"""From a stored table and its log to a result.

Building the table anew for each of a match's thousand actions would hold up live games, so the
entries that tell nothing are first folded into the next one that does.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from bot.core.spec import GameSpec
from bot.store.database import Database
from bot.store.history import log_pages
from bot.store.tables import TableRow
from bot.store.tournaments import TournamentRow, TournamentStore, decode
from games.records.results import TELLING_FIELDS, TELLING_VERBS, Scoresheet
from games.tournament.state import Tournament


class _Entry(msgspec.Struct):
    version: int
    verb: str | None
    action: msgspec.Raw
    changes: list[tuple[tuple[str, ...], msgspec.Raw]]


class _Dated(msgspec.Struct):
    now: int
    event: int | None = None


class _State(msgspec.Struct):
    table: _Dated


_DECODE = msgspec.json.Decoder(_Entry).decode


def ended_at(row: TableRow) -> int:
    """Zero for a state that cannot be read, which is reported when its turn comes."""
    try:
        return msgspec.json.decode(row.state, type=_State).table.now
    except ValueError:
        return 0


def event_of(row: TableRow) -> int | None:
    return msgspec.json.decode(row.state, type=_State).table.event


async def stands(row: TableRow, database: Database) -> bool | None:
    """Whether its result counts. None while its tournament runs, since it may yet be overruled."""
    event = event_of(row)
    if event is None or (stored := await TournamentStore(database).get(event)) is None:
        return True
    tournament: Tournament = decode(stored.state, Tournament)
    return row.id in tournament.rated if tournament.ended else None


def struck(event: TournamentRow) -> tuple[int, ...]:
    try:
        return tuple(decode(event.state, Tournament).struck)
    except ValueError:
        return ()


async def result_of(spec: GameSpec[Any], row: TableRow, database: Database) -> Scoresheet | None:
    """Raises for a table that this release cannot read."""
    codec = spec.codec
    table = codec.read_state(row.state)
    if table.zero is None:
        return None
    story, unread = [], deque[str]()
    # Fed a page at a time, so that a long log never holds up the event loop.
    steps = codec.read_log(iter(unread.popleft, None))
    async for page in log_pages(database, row.id):
        unread.extend(abridged(page))
        story += [next(steps) for _ in range(len(unread))]
    return spec.result(story or [(None, table)])


def abridged(entries: Sequence[str]) -> Iterator[str]:
    """Fewer entries that lead to the same table."""
    changes = []
    for number, entry in enumerate(map(_DECODE, entries), 1):
        changes += entry.changes
        changed = (path[-1] for path, _ in entry.changes if path)
        telling = entry.verb in TELLING_VERBS or not TELLING_FIELDS.isdisjoint(changed)
        # The first entry tells who sat down, at a table that had no lobby.
        if telling or entry.verb is None or number == len(entries):
            entry.changes, changes = changes, []
            yield msgspec.json.encode(entry).decode()
