import pytest
from PIL import Image, ImageColor

from render.magic_maze import colours as forest
from render.maze_racers import colours as trays
from render.palette import Palette
from render.pen import paint


@pytest.mark.parametrize("colours", [forest, trays])
def test_every_named_colour_is_drawn_as_itself(colours):
    named = {name: value for name, value in vars(colours).items() if name.isupper()}
    for name, colour in named.items():
        if isinstance(colour, str):
            drawn = colours.PALETTE.convert(Image.new("RGB", (1, 1), colour)).convert("RGB")
            assert drawn.getpixel((0, 0)) == ImageColor.getrgb(colour), name


def test_a_palette_refuses_too_many_colours():
    with pytest.raises(ValueError, match="257 colours"):
        Palette(f"#{number:06x}" for number in range(257))


def test_a_sprite_covers_only_what_was_drawn():
    palette = Palette(["#000000", "#ff0000", "#0000ff"])
    disc = paint(lambda pen: pen.dot(0, 0, 8, "#ff0000"), (20, 20))
    frame = palette.convert(Image.new("RGB", (40, 40), "#0000ff"))
    palette.sprite(disc, "#000000").stamp(frame, 10, 30)
    assert frame.getpixel((10, 30)) == palette.index("#ff0000")
    assert frame.getpixel((1, 21)) == palette.index("#0000ff")
