"""What both games say on the overlay, which has neither markdown nor a font for emoji."""

import re
from typing import Any

from bot.words import Words
from games.table.state import Table


def bare(sentence: str) -> str:
    """One of the bot's own sentences, less its leading emoji and its bold."""
    return re.sub(r"^\W+", "", sentence).replace("**", "")


def standstill(words: Words, table: Table[Any]) -> str:
    """Why a table is not being played at."""
    if table.ending:
        return words("overlay-stopped")
    if table.in_lobby:
        return words("overlay-lobby")
    return words("overlay-resuming" if table.resumes_at else "overlay-paused")
