"""Entering results in a server's standings, in the order in which the games ended.

Every game goes into its game's totals. Only an unmarked one goes into anything that is ranked.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from games.records import elo
from games.records.kinds import DAILIES, MazeKind, RaceKind
from games.records.marks import Mark, marked
from games.records.results import Result, Share
from games.records.standings import SERVER, Record, Standing

Key = tuple[str, int]
"""What a standing is of, and whose it is."""


def keys(result: Result) -> set[Key]:
    """Every standing that `enter` may read or change."""
    kinds = {result.game, DAILIES, *(share.kind.key for share in result.shares)}
    kinds |= {share.kind.pool for share in result.shares if isinstance(share.kind, RaceKind)}
    members = {SERVER, *(share.member.id for share in result.shares)}
    return {(kind, member) for kind in kinds for member in members.union(*result.sides)}


def enter(
    result: Result, standings: Mapping[Key, Standing], tried: Iterable[tuple[int, int]] = ()
) -> tuple[list[Record], dict[Key, Standing]]:
    """The records and the changed standings. `tried` has the (member, day) of earlier dailies."""
    # One player who knows the solution is a help to the whole team.
    retry = not {(share.member.id, result.day) for share in result.shares}.isdisjoint(tried)
    result = replace(result, marks=marked({Mark.RETRY: retry}, result.marks))
    records: list[Record] = []
    changed: dict[Key, Standing] = {}
    for share in result.shares:
        record = _record(result, share, standings)
        remembered = share.member.id not in result.forgotten
        if remembered:
            records.append(record)
        for member in (SERVER, share.member.id) if remembered else (SERVER,):
            # Each starts from the standings as they were, so the server's count the game once.
            changed |= _changes(result.game, share, record, member, standings)
    return records, changed


def _record(result: Result, share: Share, standings: Mapping[Key, Standing]) -> Record:
    points = None
    if isinstance(share.kind, RaceKind) and not result.marks:
        own, rivals = (
            [_rating(standings.get((share.kind.pool, member))) for member in result.sides[side]]
            for side in (share.side, 1 - share.side)
        )
        points = elo.points(own, rivals, won=share.won)
    return Record(
        member_id=share.member.id,
        name=share.member.name,
        kind=share.kind.key,
        ended_at=result.ended_at,
        won=share.won,
        marks=result.marks,
        forfeit=share.forfeit,
        tenths=share.tenths,
        moves=result.moves,
        stars=result.stars,
        day=result.day,
        points=points,
    )


def _changes(
    game: str, share: Share, record: Record, member: int, standings: Mapping[Key, Standing]
) -> dict[Key, Standing]:
    def old(kind: str) -> Standing:
        return standings.get((kind, member), Standing())

    if member == SERVER:
        record = replace(record, tenths=None, won=record.won and isinstance(share.kind, MazeKind))
    # Times and moves from unlike games cannot be compared.
    untimed = replace(record, tenths=None, moves=None)
    changed = {game: old(game).after(untimed)}
    if not record.marks:
        changed[record.kind] = old(record.kind).after(record)
        if record.won and record.day is not None:
            changed[DAILIES] = old(DAILIES).after_daily(record.day, record.ended_at)
    if isinstance(share.kind, RaceKind) and record.points is not None:
        before = old(share.kind.pool)
        rating = None if member == SERVER else _rating(before) + record.points
        changed[share.kind.pool] = replace(before.after(untimed), rating=rating)
    return {(kind, member): standing for kind, standing in changed.items()}


def _rating(standing: Standing | None) -> int:
    return elo.START if standing is None or standing.rating is None else standing.rating
