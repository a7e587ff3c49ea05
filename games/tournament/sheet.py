"""The results as CSV, in which no cell can be taken for a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterator

from games.records import aliases
from games.tournament import bracket
from games.tournament.state import Tournament

_SIDE = ("seed", "name", "user", "wins", "place")
COLUMNS = (
    *("round", "match"),
    *(f"{column}_{side}" for side in "ab" for column in _SIDE),
    *("winner_seed", "winner", "result"),
)
_SIGNS = "=+-@\u2212"
_SEPARATORS = ",;"
_TURNS_TEXT = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""One of these would show the rest of its row backwards."""


def inert(name: str) -> str:
    """An apostrophe goes before any sign that could begin a cell.

    A spreadsheet that splits on semicolons, as French ones do, begins cells inside a name too.
    """
    kept, begins = [], True
    for letter in name:
        kind, usual = unicodedata.category(letter), unicodedata.normalize("NFKC", letter)[0]
        if letter in _TURNS_TEXT:
            continue
        if kind in ("Cc", "Zl", "Zp"):
            # Tabs and line ends begin cells of their own.
            letter, begins = " ", True
        elif begins and usual in _SIGNS:
            letter, begins = f"'{letter}", False
        elif not (kind in ("Zs", "Cf", "Mn") or usual == '"'):
            begins = usual in _SEPARATORS
        kept.append(letter)
    return "".join(kept)


def write(state: Tournament) -> bytes:
    """One row for each decided match. The byte order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *_rows(state)])
    return text.getvalue().encode("utf-8-sig", "replace")


def _rows(state: Tournament) -> Iterator[list[object]]:
    places = {s: place for place, seeds in enumerate(bracket.podium(state), 1) for s in seeds}
    for bout in state.bouts:
        if bout.verdict is None or not any(bout.seeds):
            continue
        row: list[object] = [bout.round + 1, bout.number if all(bout.seeds) else ""]
        for seed, player, wins in zip(bout.seeds, bout.players, bout.wins, strict=True):
            if seed and player:
                place = places.get(seed, "") if state.seed_of(player.id) == seed else ""
                # As a mention, since a spreadsheet would round so long a number.
                user = "" if player.id in aliases.IDS else f"<@{player.id}>"
                row += [seed, inert(player.name), user, wins, place]
            else:
                row += [""] * len(_SIDE)
        winner = None if bout.winner is None else bout.players[bout.winner]
        yield [*row, bout.through or "", inert(winner.name) if winner else "", bout.verdict]
