"""PNG encoding."""

from io import BytesIO

from PIL import Image

# Encoding is most of a frame's time. Level 1 makes files too big, and higher levels are slower.
_LEVEL = 2


def encode(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=_LEVEL)
    return out.getvalue()
