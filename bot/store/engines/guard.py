"""Notices a database file that is deleted, moved or cut short under a running bot.

It never opens the file, since closing it again would drop SQLite's locks.
"""

import os
from enum import StrEnum
from pathlib import Path


class Fault(StrEnum):
    GONE = "has been deleted, moved or replaced"
    CUT = "has been cut short"


class Guard:
    def __init__(self, path: Path) -> None:
        real = path.resolve()
        self._files = [real, Path(f"{real}-wal")]
        self._seen = [file.stat() for file in self._files]
        self._cut = False

    def fault(self) -> Fault | None:
        try:
            now = [file.stat() for file in self._files]
        except OSError:
            return Fault.GONE
        if not all(map(os.path.samestat, now, self._seen)):
            return Fault.GONE
        # The log shrinks in the normal way, but the database only by a VACUUM.
        self._cut |= now[0].st_size < self._seen[0].st_size
        self._seen = now
        return Fault.CUT if self._cut else None

    def forgive(self) -> None:
        """SQLite finds it whole. With the file empty, that says only that the log is."""
        self._cut = not self._seen[0].st_size
