"""Display names are not unique, and whoever picks a player has to be able to tell which."""

import unicodedata
from collections.abc import Iterable
from typing import Protocol

_SHORTEST_SHOWN = 20
"""No list or button cuts a name shorter than this."""
_KEPT = 10


class Named(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...


def distinct(member_id: int, name: str, username: str, company: Iterable[Named]) -> str:
    """The name, with the account's own unique one if it looks like anybody else's."""
    if _look(name) in (_look(other.name) for other in company if other.id != member_id):
        return f"{name[:_KEPT]} (@{username})"
    return name


def _look(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name[:_SHORTEST_SHOWN]).casefold()
    return "".join(each for each in letters if unicodedata.category(each)[0] not in "CZM")
