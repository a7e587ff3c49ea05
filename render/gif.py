"""GIF encoding, a frame at a time.

Pillow's own animated writer holds every frame until the end. This holds two, writes only the
pixels that changed, and knows its size as it goes.
"""

import struct
from collections.abc import Callable
from typing import TypeVar

from PIL import GifImagePlugin, Image, ImageChops

from games.reel import Shot, edited

T = TypeVar("T")

_CLEAR = 255
"""The index of a pixel that stays as it was. No palette of the art is long enough to use it."""
_SAME = [255] + [0] * 255
_LEAVE_IN_PLACE = 1
_GLOBAL_PALETTE_OF_256 = 0xF7
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_END = b";"


class TooLarge(Exception):
    """Not even the first shot and the last fit."""


def animate(reel: list[Shot[T]], compose: Callable[[T], Image.Image], limit: int) -> bytes:
    """A looping GIF of at most `limit` bytes, thinned out to fit. Frames share one palette."""
    shots = reel
    while True:
        data, written = _encode(shots, compose, limit)
        if written == len(shots):
            return data
        if len(shots) <= 2:
            raise TooLarge
        # Frames that are further apart differ more, so fewer will fit than did.
        shots = edited(reel, max(2, written * 3 // 4))


def _encode(
    shots: list[Shot[T]], compose: Callable[[T], Image.Image], limit: int
) -> tuple[bytes, int]:
    """The shots that fit, and how many they are."""
    out, before = bytearray(), None
    for written, shot in enumerate(shots):
        image = compose(shot.scene)
        # As grey levels, which Pillow compares and writes without remapping any colour.
        indexes = Image.frombytes("L", image.size, image.tobytes())
        part = _frame(indexes, before, shot.milliseconds)
        if before is None:
            part = _header(image) + part
        if len(out) + len(part) + len(_END) > limit:
            return bytes(out + _END), written
        out += part
        before = indexes
    return bytes(out + _END), len(shots)


def _header(image: Image.Image) -> bytes:
    palette = bytes(image.getpalette() or ()).ljust(3 * 256, b"\0")
    screen = struct.pack("<HHBxx", *image.size, _GLOBAL_PALETTE_OF_256)
    return b"GIF89a" + screen + palette + _LOOP_FOR_EVER


def _frame(indexes: Image.Image, before: Image.Image | None, milliseconds: int) -> bytes:
    patch, corner = indexes, (0, 0)
    settings = {"duration": milliseconds, "disposal": _LEAVE_IN_PLACE}
    if before is not None:
        change = ImageChops.difference(indexes, before)
        box = change.getbbox() or (0, 0, 1, 1)
        patch, corner = (
            ImageChops.lighter(indexes.crop(box), change.crop(box).point(_SAME)),
            box[:2],
        )
        settings["transparency"] = _CLEAR
    chunks = GifImagePlugin.getdata(patch, corner, **settings)
    data = b"".join(chunks)
    # The list belongs to a class that only the cycle collector frees.
    chunks.clear()
    return data
