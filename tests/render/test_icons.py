from itertools import combinations

import pytest
from PIL import Image

from games.grid import Direction
from games.magic_maze.pieces import Pawn
from render.magic_maze.icons import icon
from tests.support.looking import difference, opened

BUTTONS = {"blurple": "#5865f2", "green": "#248046", "red": "#da373c", "grey": "#4e5058"}


@pytest.fixture(scope="module")
def icons():
    return {(pawn, way): icon(pawn, way) for pawn in (None, *Pawn) for way in (None, *Direction)}


def test_icons_are_transparent_128_px_pngs_within_discords_limit(icons):
    for data in icons.values():
        image = opened(data)
        assert (image.format, image.mode, image.size) == ("PNG", "RGBA", (128, 128))
        assert image.getchannel("A").getextrema() == (0, 255)
        assert len(data) <= 256 * 1024


@pytest.mark.parametrize("colour", BUTTONS.values(), ids=BUTTONS)
def test_icons_differ_on_a_button_at_22_px_in_greyscale(icons, colour):
    def on_button(data):
        button = Image.alpha_composite(Image.new("RGBA", (128, 128), colour), opened(data))
        return button.convert("L").resize((22, 22), Image.Resampling.LANCZOS)

    seen = {name: on_button(data) for name, data in icons.items()}
    assert not [(a, b) for a, b in combinations(seen, 2) if difference(seen[a], seen[b]) < 40]
