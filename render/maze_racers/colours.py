"""Every colour of the art. One that is not in the palette is drawn as its nearest neighbour."""

from typing import NamedTuple

from render import symbols
from render.palette import Palette, mix
from render.pen import INK, WHITE, Colour


class Livery(NamedTuple):
    """One side's colours, from dark to light."""

    deep: Colour
    main: Colour
    shine: Colour
    pale: Colour


LIVERIES = (
    Livery("#1a3f9e", "#2a74ee", "#7cbcff", "#d5ebff"),
    Livery("#b8480c", "#f77f14", "#ffbd66", "#ffe3c4"),
)

FLOOR = "#fff8e3"
GROUT = "#eadbb4"
NIGHT = "#2b2d63"
TWILIGHT = "#41448c"

ROAD = "#c9c3d8"
FOG = "#bcc1e4"
CLOUD = "#e2e5f8"
AQUA = "#74e0da"
TEAL = "#17a5a8"

GREEN = "#35b34a"
TICK_GREEN = symbols.TICK_GREEN
MEADOW = "#c2f0aa"
SPROUT = "#8fd67a"
RED = "#e5352f"
BLUSH = "#ffd9d9"
SALMON = "#ffbcc0"

YELLOW = "#ffe668"
GOLD = "#ffc226"
BRONZE = "#d98e12"
MAGENTA = "#d6219a"
PINK = "#ff8cc0"
PURPLE = "#6632b8"
VIOLET = "#8450dc"

SILVER = "#dde3ec"
STEEL = "#8b93a8"
COAL = "#4a485e"

_FLAT = (
    *(colour for livery in LIVERIES for colour in livery),
    *(WHITE, FLOOR, GROUT, NIGHT, TWILIGHT, ROAD, FOG, CLOUD, AQUA, TEAL),
    *(GREEN, TICK_GREEN, MEADOW, SPROUT, RED, BLUSH, SALMON),
    *(YELLOW, GOLD, BRONZE, MAGENTA, PINK, PURPLE, VIOLET, SILVER, STEEL, COAL),
)
_BESIDE_WHITE = (*(livery.main for livery in LIVERIES), TICK_GREEN, RED, MAGENTA, GOLD)

PALETTE = Palette(
    [
        INK,
        *_FLAT,
        *(mix(colour, INK, share) for colour in _FLAT for share in (0.35, 0.7)),
        *(mix(colour, WHITE, 0.5) for colour in _BESIDE_WHITE),
        *(mix(livery.deep, WHITE, share) for livery in LIVERIES for share in (0.35, 0.7)),
    ]
)
