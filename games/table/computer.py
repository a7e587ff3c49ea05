"""Computer players. They take seats as members do, and their presses are ordinary actions."""

from dataclasses import dataclass

from games.table.actions import Actor, Play

REACTION = 700
"""Milliseconds that a computer takes to notice a change."""
_NAMES = ("Bip", "Zig", "Tok", "Lumo")


@dataclass(frozen=True)
class Choice:
    """What a computer does on looking at the table."""

    verb: Play | None = None
    wait: int | None = None
    """Milliseconds until its next look. Without a verb, a change also brings one."""
    fragile: bool = False
    """The verb is dropped if the table has changed since the look."""


def computer_in(seat: int) -> Actor:
    return Actor(-1 - seat, f"🤖 {_NAMES[(seat - 1) % len(_NAMES)]}")
