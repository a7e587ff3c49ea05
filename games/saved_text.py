"""From a file's bytes to plain lines, however an editor or a chat window has saved them."""

import codecs
import re

MAX_BYTES = 64 * 1024

_BYTE_ORDER_MARKS = (
    # UTF-32's little-endian mark begins with UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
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
    text = raw.decode() if isinstance(data, str) else _decode(raw)
    text = _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text))
    return _CODE_FENCE.sub("", _ODD_SPACE.sub(" ", text))


def _decode(raw: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if raw.startswith(mark)), None)
    if encoding is None and 0 in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    # Without a mark, what is not UTF-8 was most likely saved by Notepad as "ANSI".
    for candidate in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = raw.decode(candidate)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise NotTextError
