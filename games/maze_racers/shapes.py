"""The shape cards of advanced mode (R17), laid in the middle of the board."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from games.maze_racers.maze import Wall


@cache
def cards(size: int) -> tuple[frozenset[Wall], ...]:
    deck = tomllib.loads((files("games.maze_racers") / "shapes.toml").read_text(encoding="utf-8"))
    return tuple(
        frozenset(_lay(card["drawing"].splitlines(), card["scale"][str(size)], size))
        for card in deck.values()
        if str(size) in card["scale"]
    )


def _lay(rows: list[str], scale: int, size: int) -> Iterator[Wall]:
    left = (size - max(map(len, rows)) // 2 * scale) // 2
    top = (size - len(rows) // 2 * scale) // 2
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            # The post where this stroke begins, which is the top left corner of cell (x, y).
            x, y = left + column // 2 * scale, top + row // 2 * scale
            if mark == "-":
                yield from (Wall(x + along, y - 1, True) for along in range(scale))
            elif mark == "|":
                yield from (Wall(x - 1, y + along, False) for along in range(scale))
