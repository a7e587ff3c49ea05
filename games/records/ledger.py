"""Entering games in a server's standings, one at a time. The standings follow from the records.

Every game goes into its game's totals. Only an unmarked one can raise anything that is ranked.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from games.records import aliases, elo, kinds, par_score
from games.records.kinds import DAILIES, PAR, MazeKind, RaceKind
from games.records.marks import HELP, Mark
from games.records.results import Scoresheet
from games.records.standings import SERVER, Record, Standing

Key = tuple[str, int]
"""What a standing is of, and whose it is."""
Standings = Mapping[Key, Standing]


def records_of(result: Scoresheet) -> list[Record]:
    """As yet with no rating points. Guests have none, and nor have erased members."""
    return [
        Record(
            member_id=share.member.id,
            name=share.member.name,
            kind=share.kind.key,
            ended_at=result.ended_at,
            won=share.won,
            marks=share.marks,
            forfeit=share.forfeit,
            tenths=share.tenths,
            moves=result.moves if share.won else None,
            stars=result.stars if share.won else None,
            day=result.day,
            par=result.par,
            side=share.side,
        )
        for share in result.shares
        if not (share.member.inviter or share.member.id in aliases.IDS)
    ]


def keys(records: Sequence[Record]) -> set[Key]:
    """Every standing that one game's records may read or change."""
    wanted = {DAILIES, PAR}
    for record in records:
        kind = kinds.parse(record.kind)
        wanted |= {record.kind, kinds.game_of(kind)}
        wanted |= {kind.pool} if isinstance(kind, RaceKind) else set()
    members = {SERVER, *(record.member_id for record in records)}
    return {(kind, member) for kind in wanted for member in members}


def rated(records: Sequence[Record], standings: Standings) -> list[Record]:
    """One game's records with their points. They stay as they are if any player's is missing."""

    def side(record: Record) -> int:
        return record.won if record.side is None else record.side

    def with_points(record: Record) -> Record:
        kind = kinds.parse(record.kind)
        if record.marks or not isinstance(kind, RaceKind):
            return record
        own, rivals = list[int](), list[int]()
        for other in records:
            rating = _rating(standings.get((kind.pool, other.member_id)))
            (own if side(other) == side(record) else rivals).append(rating)
        if (len(own), len(rivals)) != (kind.own, kind.rivals):
            return record
        return replace(record, points=elo.points(own, rivals, won=record.won))

    return list(map(with_points, records))


def enter(
    records: Sequence[Record], standings: Standings, forgotten: Container[int] = ()
) -> dict[Key, Standing]:
    """What one game changes. It counts for the server even if its players are being erased."""
    changed: dict[Key, Standing] = {}
    # The server counts the game once, as the record that tells most for it.
    for record in sorted(records, key=lambda each: (each.won, not each.marks)):
        if Mark.VOID not in record.marks:
            changed.update(_changes(record, SERVER, standings))
            if record.member_id not in forgotten:
                changed.update(_changes(record, record.member_id, standings))
    return changed


def _changes(record: Record, member: int, standings: Standings) -> Iterator[tuple[Key, Standing]]:
    def old(key: str) -> Standing:
        return standings.get((key, member), Standing())

    kind = kinds.parse(record.kind)
    if member == SERVER:
        record = replace(record, tenths=None, won=record.won and isinstance(kind, MazeKind))
    # Times and moves from unlike games cannot be compared.
    untimed, game = replace(record, tenths=None, moves=None), kinds.game_of(kind)
    changed = {game: old(game).after(untimed)}
    if not record.marks:
        changed[record.kind] = old(record.kind).after(record)
        if record.won and record.day is not None:
            changed[DAILIES] = old(DAILIES).after_daily(record.day, record.ended_at)
    if isinstance(kind, RaceKind) and record.points is not None:
        rating = None if member == SERVER else _rating(old(kind.pool)) + record.points
        changed[kind.pool] = replace(old(kind.pool).after(untimed), rating=rating)
    if isinstance(kind, MazeKind) and record.par is not None and HELP.issuperset(record.marks):
        if kind.full_length and not record.marks:
            changed[PAR] = old(PAR).after(untimed)
        for key in (record.kind, PAR) if kind.full_length else (record.kind,):
            before = old(key).rating or 0
            score = par_score.after(before, par_score.of_game(record.moves, record.par))
            # Else a game that is going badly could be wiped out with one hint.
            if member != SERVER and (score < before or not record.marks):
                changed[key] = replace(changed.get(key) or old(key), rating=score)
    return (((key, member), standing) for key, standing in changed.items())


def _rating(standing: Standing | None) -> int:
    return elo.START if standing is None or standing.rating is None else standing.rating
