"""Files in and lines out, for the commands that work without Discord."""

import sys
from pathlib import Path

from bot.decoding import decoded
from games.saved_text import MAX_BYTES


def read_bounded(file: str) -> str:
    """One byte too many is enough to be refused, and an endless file is never read whole."""
    with Path(file).open("rb") as stream:
        return decoded(stream.read(MAX_BYTES + 1))


def printable(text: str) -> str:
    """A name or a reason may hold any character, and a Windows pipe takes only a few."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
