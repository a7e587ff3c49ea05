"""The pictures and tables that a page fetches by name. Each is made once for all pages."""

import asyncio
import hashlib
from collections.abc import Callable, Hashable
from functools import partial

from cachetools import LRUCache

from render.touch import sprites

SIZES = (64, 96, 128, 192, 384)
"""Pixels to a cell, or across a sprite."""
_MOST_BYTES = 16_000_000


class Gallery:
    def __init__(self) -> None:
        self._names = LRUCache[Hashable, str](4_000)
        self._makers = LRUCache[str, Callable[[int], bytes]](4_000)
        self._made = LRUCache[tuple[str, int], bytes](_MOST_BYTES, len)
        self._making = asyncio.Lock()

    def name(self, make: Callable[..., bytes], *details: Hashable, kind: str = "png") -> str:
        """Of `make(*details, px)`. Only what every spectator may see belongs here."""
        if (name := self._names.get((make, details))) is None:
            digest = hashlib.sha256(repr((make.__name__, details)).encode()).hexdigest()
            name = self._names[make, details] = f"{digest[:24]}.{kind}"
        self._makers[name] = partial(make, *details)
        return name

    async def fetch(self, name: str, px: int) -> bytes | None:
        stem = name.removesuffix(".png")
        make = partial(sprites.draw, stem) if stem in sprites.SPRITES else self._makers.get(name)
        if make is None or px not in SIZES:
            return None
        if (stem, px) not in self._made:
            # One at a time, since anybody may ask, and the games need the other core.
            async with self._making:
                if (stem, px) not in self._made:
                    self._made[stem, px] = await asyncio.to_thread(make, px)
        return self._made[stem, px]
