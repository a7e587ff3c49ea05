"""A backup's checksum, in the two fields of its header that SQLite leaves to applications.

SQLite checks a file's structure, but not its values. The seal names the header's change counter,
so it lapses if SQLite itself changes the file.
"""

import os
import zlib
from pathlib import Path
from typing import BinaryIO

_HEADER, _COUNTER, _USER_VERSION, _APPLICATION_ID = 100, 24, 60, 68


def seal(path: Path) -> None:
    with path.open("r+b") as file:
        counter, checksum = _field(file, _COUNTER), _checksum(file)
        for offset, value in ((_APPLICATION_ID, counter), (_USER_VERSION, checksum)):
            file.seek(offset)
            file.write(value)
        file.flush()
        os.fsync(file.fileno())


def broken(path: Path) -> bool:
    with path.open("rb") as file:
        sealed = _field(file, _APPLICATION_ID) == _field(file, _COUNTER)
        return sealed and _field(file, _USER_VERSION) != _checksum(file)


def _field(file: BinaryIO, offset: int) -> bytes:
    file.seek(offset)
    return file.read(4)


def _checksum(file: BinaryIO) -> bytes:
    file.seek(_HEADER)
    total = 0
    while block := file.read(1 << 20):
        total = zlib.crc32(block, total)
    return total.to_bytes(4)
