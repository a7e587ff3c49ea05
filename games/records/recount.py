"""A server's standings made again from its records, as if its voided games had never been."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from games.records import kinds, ledger
from games.records.kinds import RaceKind
from games.records.marks import Mark
from games.records.standings import Record, Standing


class Recount:
    def __init__(self, voided: Container[int], resets: Mapping[str, int]) -> None:
        """`voided` has tables. `resets` says, by leaderboard, when it was last wiped."""
        self.standings: dict[ledger.Key, Standing] = {}
        self._voided = voided
        self._resets = resets
        self._shaken: set[int] = set()
        """Members whose ratings may have changed. Everyone else's points stay as stored."""

    def add(self, table_id: int, records: Sequence[Record]) -> list[Record]:
        """Take the next game, in the order that they were counted. Gives its records, amended."""
        members, kind = {record.member_id for record in records}, kinds.parse(records[0].kind)
        wiped = {key for key, at in self._resets.items() if records[0].ended_at <= at}
        amended = list(records)
        if table_id in self._voided:
            amended = [replace(record, marks=(Mark.VOID,), points=None) for record in records]
            self._shaken |= members
        elif isinstance(kind, RaceKind) and kind.pool in wiped:
            self._shaken |= members
        elif isinstance(kind, RaceKind) and self._shaken & members:
            amended = ledger.rated(records, self.standings)
            self._shaken |= members
        changes = ledger.enter(amended, self.standings)
        self.standings |= {key: new for key, new in changes.items() if key[0] not in wiped}
        return amended
