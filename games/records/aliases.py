"""What stands in for an erased member in the games that they played with others."""

import hashlib

NAME = "👤"
IDS = range(2**44, 2**45)
"""As Discord ids these date from 1 January 2015, before there were any accounts."""


def alias(salt: int, subject: int) -> int:
    """Another for each table or tournament, so that nothing links them once the salt is gone."""
    digest = hashlib.sha256(f"{salt}:{subject}".encode()).digest()
    return IDS[int.from_bytes(digest[:8]) % len(IDS)]
