"""The copies of a database that mazehost makes unasked, so that nothing is thrown away."""

import itertools
import re
import time
from pathlib import Path
from typing import Literal

from bot.config.address import Address

KEPT_DAYS = 30
"""They hold the names of members who may ask to be erased."""

_NAME = re.compile(r"mazehost-(replaced|damaged|rescued)-\d{8}-\d{6}(-\d+)?\.db")


def unused_name(address: Address, what: Literal["replaced", "damaged", "rescued"]) -> Path:
    stem = f"mazehost-{what}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (_folder(address) / f"{stem}{f'-{n}' if n else ''}.db" for n in itertools.count())
    return next(name for name in names if not name.exists())


def found(address: Address) -> list[Path]:
    """A host may have pointed the bot at one, and then it is no mere copy."""
    own = address.resolve() if isinstance(address, Path) else None
    files = _folder(address).glob("mazehost-*.db")
    return sorted(file for file in files if _NAME.fullmatch(file.name) and file.resolve() != own)


def _folder(address: Address) -> Path:
    return address.parent if isinstance(address, Path) else Path()
