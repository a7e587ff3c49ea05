"""Taking a member out of stored JSON.

It goes by their id and knows no field of any game, so a new place for an id is covered too. A name
goes only from beside that id: as text, it could be part of anything.
"""

from dataclasses import dataclass
from typing import Any

import msgspec

from games.records import aliases


@dataclass(frozen=True)
class Scrubber:
    member: int
    alias: int
    board_too: bool = False
    """Whether the board's title goes as well."""

    def __call__(self, text: str) -> str:
        try:
            data = msgspec.json.decode(text)
        except msgspec.DecodeError:
            # Nothing can read it, and there is no telling where in it the name is.
            return "{}" if str(self.member) in text else text
        return msgspec.json.encode(self._clean(data)).decode()

    def brought_the_board(self, first_entry: str) -> bool:
        """Whether they opened this table on a board file, whose title is then their own text."""
        try:
            ((_, table),) = msgspec.json.decode(first_entry)["changes"]
            own_board = table["game"]["options"]["board"] == "custom"
            return bool(own_board and table["host"] == self.member)
        except (ValueError, KeyError, TypeError):
            return False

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
            theirs = node.get("id") == self.member or (self.board_too and "rows" in node)
            return cleaned | {"name": aliases.NAME} if theirs and "name" in node else cleaned
        return self.alias if node == self.member else node


def _is_change_under(key: str, item: Any) -> bool:
    """A log entry's `[path, value]`, for a key that is being dropped."""
    return isinstance(item, list) and bool(item) and isinstance(item[0], list) and key in item[0]
