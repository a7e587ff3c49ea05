"""Why a command was not carried out, when the reason is not the rules' own."""

from enum import StrEnum

from games.table.state import Member

Value = str | int | Member | tuple[int, ...]
"""A member's name is their own text. A tuple holds the ids of channels or of roles."""


class CoreRefusal(StrEnum):
    NOT_STORED = "not-stored"
    CLOSING = "closing"
    OVERLOADED = "overloaded"


class Declined(Exception):
    """The key of a sentence, and its values. A lasting one stays on the screen until replaced."""

    def __init__(self, key: str, /, *, lasting: bool = False, **values: Value) -> None:
        super().__init__(key)
        self.key, self.lasting, self.values = key, lasting, values
