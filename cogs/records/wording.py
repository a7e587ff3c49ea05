"""Marks in words. The games' cogs import this, so it must import none of them."""

from collections.abc import Sequence

from bot.words import Words
from games.records.marks import Mark


def unranked(words: Words, marks: Sequence[Mark]) -> str | None:
    """A line of small print that says why, or None for a ranked game."""
    if not marks:
        return None
    if Mark.VOID in marks:
        return words("records-void")
    return words("records-unranked", reasons=words.listed(words(f"mark-{m}") for m in marks))
