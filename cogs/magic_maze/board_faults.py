"""Why a member's board file was refused, in their language. Whatever the file said stays text."""

from collections.abc import Sequence
from functools import partial

from bot.board_faults import worded
from bot.words import Words, plain
from cogs.magic_maze.wording import mission
from games.magic_maze.board.faults import Fault, Value
from games.magic_maze.missions import Mission
from games.magic_maze.pieces import Ingredient

MOST_REASONS = 5
MOST_CHARACTERS = 1_300
"""For the reasons together. One alone is far shorter, since quotations are cut."""


def explain(words: Words, faults: Sequence[Fault]) -> str:
    lines: list[str] = []
    for fault in faults[:MOST_REASONS]:
        where, reason = (
            worded(words, part, plain, partial(_named, words))
            for part in (fault.where, fault.reason)
        )
        line = words("board-file-fault", where=where, reason=reason)
        if len("".join([*lines, line])) > MOST_CHARACTERS:
            break
        lines.append(line)
    if more := len(faults) - len(lines):
        lines.append(words("board-file-more", count=more))
    return "\n".join([words("board-file-refused"), *lines])


def _named(words: Words, value: Value) -> str:
    if isinstance(value, Mission):
        return mission(words, value)
    return words(f"the-{value}") if isinstance(value, Ingredient) else ""
