"""The encoder, read back by Pillow's decoder."""

import io
import random
import zlib

import pytest
from PIL import Image

from render import png


def speckled(width, height):
    rng = random.Random(width)
    image = Image.frombytes("P", (width, height), rng.randbytes(width * height))
    image.putpalette(rng.randbytes(768))
    return image


@pytest.mark.parametrize("compress", [png.compress, zlib.compress])
@pytest.mark.parametrize("size", [(1, 1), (7, 3), (200, 150), (400, 300)])
def test_every_pixel_survives_with_either_compressor(monkeypatch, compress, size):
    monkeypatch.setattr(png, "compress", compress)
    image = speckled(*size)

    data = png.encode(image)

    Image.open(io.BytesIO(data)).verify()
    assert Image.open(io.BytesIO(data)).convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_transparency_survives():
    image = speckled(4, 4)
    image.info["transparency"] = image.getpixel((0, 0))

    assert Image.open(io.BytesIO(png.encode(image))).convert("RGBA").getpixel((0, 0))[3] == 0
