"""A board file's faults in words."""

from collections.abc import Callable

from bot.words import Words, words_in
from games.magic_maze.board.faults import Fault, Phrase, Value


def worded(
    words: Words,
    value: Value,
    quote: Callable[[str], str] = str,
    named: Callable[[Value], str] = str,
) -> str:
    """`quote` makes the file's own text safe, and `named` gives the players' words for a piece."""
    if not isinstance(value, Phrase):
        return quote(str(value))
    values = {name: worded(words, item, quote, named) for name, item in value.values}
    values |= {f"{name}_named": named(item) for name, item in value.values}
    return words("board-file-phrase", code=value.say.code, **values)


def in_english(fault: Fault) -> str:
    return ": ".join(worded(words_in("en"), part) for part in (fault.where, fault.reason))
