"""Taking a member out of stored JSON.

It goes by their id and knows no field of any game, so a new place for an id is covered too. A name
goes only from beside that id: as text, it could be part of anything.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from games.records import aliases


@dataclass(frozen=True)
class Scrubber:
    member: int
    alias: int
    titled_by: Callable[[Any], str | None] = lambda game: None
    """A game's `GameSpec.titled_by`."""
    title_beside: str | None = None
    """A name that stands beside this field is the member's own text, and goes as well."""

    def __call__(self, text: str) -> str:
        try:
            data = msgspec.json.decode(text)
        except msgspec.DecodeError:
            # Nothing can read it, and there is no telling where in it the name is.
            return "{}" if str(self.member) in text else text
        return msgspec.json.encode(self._clean(data)).decode()

    def for_log(self, first_entry: str) -> "Scrubber":
        """If they opened this table on a file of their own, its title is their text."""
        try:
            ((_, table),) = msgspec.json.decode(first_entry)["changes"]
            field = self.titled_by(table["game"]) if table["host"] == self.member else None
        except (ValueError, KeyError, TypeError):
            return self
        return replace(self, title_beside=field)

    def unseated(self, state: str) -> str:
        """A cleaned state with their seats empty, so that Again carries no ghost over."""
        try:
            data = msgspec.json.decode(state)
            seats = data["table"]["seats"]
            seats[:] = [None if held and held["id"] == self.alias else held for held in seats]
        except (ValueError, KeyError, TypeError):
            return state
        return msgspec.json.encode(data).decode()

    def _clean(self, node: Any) -> Any:
        key = str(self.member)
        if isinstance(node, list):
            return [self._clean(item) for item in node if not _is_change_under(key, item)]
        if isinstance(node, dict):
            cleaned = {name: self._clean(value) for name, value in node.items() if name != key}
            theirs = node.get("id") == self.member or self.title_beside in node
            return cleaned | {"name": aliases.NAME} if theirs and "name" in node else cleaned
        return self.alias if node == self.member else node


def _is_change_under(key: str, item: Any) -> bool:
    """A log entry's `[path, value]`, for a key that is being dropped."""
    return isinstance(item, list) and bool(item) and isinstance(item[0], list) and key in item[0]
