"""How quiet a game wants its players."""

from enum import Enum, auto


class Hush(Enum):
    NONE = auto()
    WINDOW = auto()
    """Talk is allowed for a moment, which is worth announcing."""
    SPEECH = auto()
    SPEECH_AND_GESTURES = auto()

    @property
    def silent(self) -> bool:
        return self in (Hush.SPEECH, Hush.SPEECH_AND_GESTURES)
