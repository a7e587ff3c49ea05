"""Guests have no account. Each is one of a member's animals, and sits only beside that member."""

import hashlib

ANIMALS = {
    "bear": "🐻",
    "cat": "🐱",
    "dog": "🐶",
    "pig": "🐷",
    "mouse": "🐭",
    "lion": "🦁",
    "monkey": "🐵",
    "chick": "🐥",
}
_IDS = range(2**47, 2**48)
"""As Discord ids these date from 1 January 2015, before there were any accounts."""


def guest_id(inviter: int, animal: str) -> int:
    """It follows from the inviter's id, so that erasing a member finds every guest they had."""
    digest = hashlib.sha256(f"{inviter}:{animal}".encode()).digest()
    return _IDS[int.from_bytes(digest[:8]) % len(_IDS)]


def guests_of(inviter: int) -> dict[int, str]:
    return {guest_id(inviter, animal): animal for animal in ANIMALS}
