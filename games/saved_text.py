"""From a file's text to plain lines, however an editor or a chat window has saved them."""

import re
from unicodedata import normalize

MAX_BYTES = 64 * 1024

# The look-behind keeps a long run of carriage returns from taking quadratic time.
_LINE_BREAK = re.compile(r"(?<!\r)\r*\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\n]")
# Ctrl-Z is how old Windows tools end a file.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060]|\x1a\s*\Z")
_CODE_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)


class TooLargeError(ValueError):
    """More than `MAX_BYTES`."""


class NotTextError(ValueError):
    """It has characters that no text has."""


def read(text: str) -> str:
    """The text with what copying and pasting does to it undone, and its line numbers kept."""
    if len(text) > MAX_BYTES:
        raise TooLargeError
    if "\0" in text:
        raise NotTextError
    text = _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text.encode(errors="replace").decode()))
    return _CODE_FENCE.sub("", _ODD_SPACE.sub(" ", text))


def narrowed(text: str) -> str:
    """With full-width letters made plain. One at a time, since a long run of accents is slow."""
    plain = {ord(letter): normalize("NFKC", letter) for letter in set(text)}
    return text.translate({code: each for code, each in plain.items() if len(each) == 1})
