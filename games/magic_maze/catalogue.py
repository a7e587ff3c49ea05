"""What comes in the box: fifteen boards and two decks of mission cards."""

import tomllib
from functools import cache
from importlib.resources import files

from games.magic_maze.board import Board
from games.magic_maze.board.board_file import parse
from games.magic_maze.missions import Card, Mission
from games.magic_maze.rule_sets import RuleSet

KEYS = (
    *("tutorial-1", "tutorial-2", "tutorial-3", "A"),
    *("tutorial-4", "tutorial-5", "tutorial-6", "B"),
    *("tutorial-7", "tutorial-8", "tutorial-9", "tutorial-10", "C"),
    *("tutorial-11", "D"),
)
"""The learning path (K37)."""

_BOX = files("games.magic_maze")


@cache
def board(key: str) -> Board:
    """A built-in board, or KeyError."""
    if key not in KEYS:
        raise KeyError(key)
    return parse((_BOX / "boards" / f"{key.lower()}.toml").read_text(encoding="utf-8"))


@cache
def deck(rules: RuleSet) -> tuple[Card, ...]:
    """Every card that a game under these rules can deal (K16)."""
    decks = tomllib.loads((_BOX / "cards.toml").read_text(encoding="utf-8"))
    cards = decks["a" if rules is RuleSet.A else "bcd"]
    return tuple(tuple(map(Mission.parse, card)) for card in cards)


def missions(rules: RuleSet) -> tuple[Mission, ...]:
    """Each mission of that deck, once."""
    return tuple(dict.fromkeys(mission for card in deck(rules) for mission in card))
