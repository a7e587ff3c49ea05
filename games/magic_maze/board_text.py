"""From a file's bytes to TOML values, however an editor or a chat window has saved them."""

import re
import tomllib
from typing import Any

from games import saved_text

MAX_BYTES = saved_text.MAX_BYTES
MAX_LINE = 1_000
"""tomllib needs quadratic memory for a dotted key, and a key cannot outgrow its line."""

_TYPOGRAPHIC_QUOTES = re.compile("[“”„‘’«»]")
_BARE_VALUE = re.compile(r"\s*(\w+)\s*[=:]\s*([^\W_][^\"'=]*?)\s*")
_WHERE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


class BoardError(ValueError):
    """A board file that cannot be read. The message gives the line or key, then the reason."""

    def __init__(self, where: str, reason: str) -> None:
        super().__init__(where, reason)

    def __str__(self) -> str:
        return ": ".join(self.args)


def quoted(value: object) -> str:
    """Something from the file, made safe and short enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def load(data: bytes | str) -> dict[str, Any]:
    try:
        text = saved_text.read(data)
    except saved_text.TooLargeError:
        raise BoardError("file", f"it is larger than the limit of {MAX_BYTES // 1024} kB") from None
    except saved_text.NotTextError:
        raise BoardError("file", "it is not plain text; save it as UTF-8 text") from None
    if not text.strip():
        raise BoardError("file", "it is empty")
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise BoardError(f"line {number}", f"it is longer than {MAX_LINE} characters")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BoardError("file", "its brackets are nested too deeply") from None
    except ValueError as error:
        raise _explain(str(error), lines) from None


def _explain(message: str, lines: list[str]) -> BoardError:
    """Put tomllib's complaint in terms of what the author has to change."""
    found = _WHERE.fullmatch(message)
    reason = found[1] if found else message
    number = int(found[2]) if found and found[2] else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1]
    triples = [n for n, text in enumerate(lines, 1) for _ in re.findall("\"\"\"|'''", text)]
    if quote := _TYPOGRAPHIC_QUOTES.search(line):
        reason = f'{quote[0]} is a typographic quote; use straight quotes (")'
    elif len(triples) % 2 and triples[-1] <= number:
        number, reason = triples[-1], 'the map needs """ both before and after its rows'
    elif reason.startswith(("Cannot overwrite", "Cannot declare")):
        reason = f"{quoted(line.split('=')[0].strip())} is given twice"
    elif bare := _BARE_VALUE.fullmatch(line):
        reason = f'write it as {bare[1][:20]} = "{bare[2][:40]}"'
    else:
        reason = f"{quoted(line.strip())} is not valid TOML ({reason[:80]})"
    return BoardError(f"line {number}", reason)
