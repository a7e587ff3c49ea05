"""From a file's text to TOML values, however an editor or a chat window has saved them."""

import re
import tomllib
from typing import Any

from games import saved_text
from games.magic_maze.board.faults import Fault, Say, Text

MAX_LINE = 1_000
"""tomllib needs quadratic memory for a dotted key, and a key cannot outgrow its line."""

_TYPOGRAPHIC_QUOTES = re.compile("[“”„‘’«»]")
_BARE_VALUE = re.compile(r"\s*(\w+)\s*[=:]\s*([^\W_][^\"'=]*?)\s*")
_WHERE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


class BoardError(ValueError):
    """A board file that cannot be read. Its fault gives the line or key, and the reason."""

    def __init__(self, where: Text, reason: Text) -> None:
        super().__init__(where, reason)
        self.fault = Fault(where, reason)


def quoted(value: object) -> str:
    """Something from the file, made safe and short enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def load(data: str) -> dict[str, Any]:
    try:
        text = saved_text.read(data)
    except saved_text.TooLargeError:
        raise BoardError(Say.FILE(), Say.TOO_LARGE(most=saved_text.MAX_BYTES // 1024)) from None
    except saved_text.NotTextError:
        raise BoardError(Say.FILE(), Say.NOT_PLAIN_TEXT()) from None
    if not text.strip():
        raise BoardError(Say.FILE(), Say.EMPTY())
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise BoardError(Say.LINE(number=number), Say.LONG_LINE(most=MAX_LINE))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BoardError(Say.FILE(), Say.TOO_DEEP()) from None
    except ValueError as error:
        raise _explain(str(error), lines) from None


def _explain(message: str, lines: list[str]) -> BoardError:
    """Put tomllib's complaint in terms of what the author has to change."""
    found = _WHERE.fullmatch(message)
    detail = found[1] if found else message
    number = int(found[2]) if found and found[2] else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1]
    triples = [n for n, text in enumerate(lines, 1) for _ in re.findall("\"\"\"|'''", text)]
    if quote := _TYPOGRAPHIC_QUOTES.search(line):
        reason = Say.CURLY_QUOTE(quote=quote[0])
    elif len(triples) % 2 and triples[-1] <= number:
        number, reason = triples[-1], Say.OPEN_MAP()
    elif detail.startswith(("Cannot overwrite", "Cannot declare")):
        reason = Say.GIVEN_TWICE(text=quoted(line.split("=")[0].strip()))
    elif bare := _BARE_VALUE.fullmatch(line):
        reason = Say.WRITE_AS(text=f'{bare[1][:20]} = "{bare[2][:40]}"')
    else:
        reason = Say.NOT_TOML(text=quoted(line.strip()), detail=detail[:80])
    return BoardError(Say.LINE(number=number), reason)
