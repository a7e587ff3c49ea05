"""From a file's bytes to plain lines, however an editor or a chat window has saved them."""

import re

from charset_normalizer import from_bytes

MAX_BYTES = 64 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# The look-behind keeps a long run of carriage returns from taking quadratic time.
_LINE_BREAK = re.compile(r"(?<!\r)\r*\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\n]")
# Ctrl-Z is how old Windows tools end a file.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060]|\x1a\s*\Z")
_CODE_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)


class TooLargeError(ValueError):
    """More than `MAX_BYTES`."""


class NotTextError(ValueError):
    """Bytes in no encoding that text is saved in."""


def read(data: bytes | str) -> str:
    """The text with what copying and pasting does to it undone, and its line numbers kept."""
    raw = data[: MAX_BYTES + 1].encode(errors="replace") if isinstance(data, str) else data
    if len(raw) > MAX_BYTES:
        raise TooLargeError
    text = raw.decode() if isinstance(data, str) else decode(raw)
    if "\0" in text:
        raise NotTextError
    text = _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text))
    return _CODE_FENCE.sub("", _ODD_SPACE.sub(" ", text))


def decode(raw: bytes) -> str:
    if not (readings := from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1.0)):
        raise NotTextError
    # By its ranking alone, a short text in UTF-8 can be taken for Windows-1252.
    return str(
        min(readings, key=lambda r: "utf_8" not in r.could_be_from_charset or "\0" in str(r))
    )
