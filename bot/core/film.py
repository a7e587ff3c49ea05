"""From a log to a GIF. A worker process imports this, so it loads no Discord or database code."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from PIL import Image

from bot.store.codec import Codec
from games.reel import Log, Shot, edited
from games.table.state import S
from render import gif

V = TypeVar("V")


@dataclass(frozen=True)
class Camera(Generic[S, V]):
    """How one game is filmed. It is pickled, so its functions must be a module's own."""

    codec: Codec[S]
    shots: Callable[[Log[S]], Iterable[Shot[V]]]
    compose: Callable[[V], Image.Image]

    def film(self, pages: Iterable[bytes], limit: int) -> bytes:
        log = self.codec.read_log(_unpack(pages))
        return gif.animate(edited(self.shots(log)), self.compose, limit)


def pack(entries: Iterable[str]) -> bytes:
    """A page of the log, in a small part of the memory. JSON has no bare line breaks."""
    return zlib.compress("\n".join(entries).encode(), 1)


def _unpack(pages: Iterable[bytes]) -> Iterator[str]:
    for page in pages:
        yield from zlib.decompress(page).decode().split("\n")
