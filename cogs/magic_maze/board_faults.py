"""Why a member's board file was refused, in their language. Whatever the file said stays text."""

from collections.abc import Sequence

from bot.words import Words, plain
from cogs.magic_maze.wording import mission
from games.magic_maze.board.faults import Fault, Phrase, Value
from games.magic_maze.missions import Mission
from games.magic_maze.pieces import Ingredient

MOST_REASONS = 5
MOST_CHARACTERS = 1_300
"""For the reasons together. One alone is far shorter, since quotations are cut."""


def explain(words: Words, faults: Sequence[Fault]) -> str:
    lines: list[str] = []
    for fault in faults[:MOST_REASONS]:
        where, reason = _worded(words, fault.where), _worded(words, fault.reason)
        line = words("board-file-fault", where=where, reason=reason)
        if len("".join([*lines, line])) > MOST_CHARACTERS:
            break
        lines.append(line)
    if more := len(faults) - len(lines):
        lines.append(words("board-file-more", count=more))
    return "\n".join([words("board-file-refused"), *lines])


def _worded(words: Words, value: Value) -> str:
    match value:
        case Phrase(say, values):
            worded = {name: _worded(words, item) for name, item in values}
            return words("board-file-phrase", code=say.code, english=plain(str(value)), **worded)
        case Mission():
            return mission(words, value)
        case Ingredient():
            return words(f"the-{value}")
    return plain(str(value))
