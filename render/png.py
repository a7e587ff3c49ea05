"""PNG encoding."""

from io import BytesIO

from PIL import Image

BUDGET = 60_000
"""The bytes that a frame should keep within."""

# Encoding is most of a frame's time. Level 1 is no quicker than 2, and 6 takes three times as long.
_QUICK = 2
_TIGHT = 6


def encode(image: Image.Image) -> bytes:
    """Quickly, unless the picture is so busy that it would go over the budget."""
    data = _encode(image, _QUICK)
    return data if len(data) <= BUDGET else _encode(image, _TIGHT)


def _encode(image: Image.Image, level: int) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=level)
    return out.getvalue()
