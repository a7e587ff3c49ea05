"""Every colour of the art. One that is not in the palette is drawn as its nearest neighbour."""

from render.palette import Palette, mix
from render.pen import INK, WHITE

DEEP_FOREST = "#17402f"
DEEP_LEAF = "#1f5239"
GRASS = "#276b3c"
PINE = "#2f8a4c"
LEAF = "#4aa444"
LIME = "#86d14f"
MINT = "#cff2ad"

SOIL = "#c2965a"
PATH = "#f7e7bd"
PEBBLE = "#e4cc96"
CREAM = "#fff9e8"
PLANK = "#f3c98b"
WOOD = "#d39a58"
BROWN = "#96592f"
DARK_BROWN = "#5c3524"

WATER = "#3fa9e8"
FOAM = "#bfeaff"
SKY = "#8fd6f7"
BLUE = "#2a6fe0"
NAVY = "#343a78"
TEAL = "#1fc7b8"

SILVER = "#dde3ec"
STEEL = "#a6afbf"
SLATE = "#6b7388"
COAL = "#423f54"

YELLOW = "#ffe668"
GOLD = "#ffc226"
ORANGE = "#f7831e"
RED = "#e5352f"
WINE = "#a11f30"
SALMON = "#f59a84"
CORAL = "#e4735f"

ROSE = "#ffc4de"
PINK = "#f866ab"
MAGENTA = "#cf2f94"
LILAC = "#d7bff8"
VIOLET = "#a87cf0"
PURPLE = "#6632b8"

FAIR_SKIN = "#ffdcbc"
TAN_SKIN = "#efb585"
BROWN_SKIN = "#c4824f"

_FLAT = (
    *(WHITE, DEEP_FOREST, DEEP_LEAF, GRASS, PINE, LEAF, LIME, MINT),
    *(SOIL, PATH, PEBBLE, CREAM, PLANK, WOOD, BROWN, DARK_BROWN),
    *(WATER, FOAM, SKY, BLUE, NAVY, TEAL, SILVER, STEEL, SLATE, COAL),
    *(YELLOW, GOLD, ORANGE, RED, WINE, SALMON, CORAL),
    *(ROSE, PINK, MAGENTA, LILAC, VIOLET, PURPLE, FAIR_SKIN, TAN_SKIN, BROWN_SKIN),
)
_BESIDE_WHITE = (RED, BLUE, PURPLE, LEAF, GOLD, ORANGE, PINK, TEAL, DEEP_FOREST)

# Nearly every edge is a colour against ink, so those blends get most of the spare room.
PALETTE = Palette(
    [
        INK,
        *_FLAT,
        *(mix(colour, INK, share) for colour in _FLAT for share in (0.35, 0.7)),
        *(mix(colour, WHITE, 0.5) for colour in _BESIDE_WHITE),
        mix(SOIL, GRASS, 0.5),
    ]
)
