"""Every sprite of the touch page, by name. A sprite is 116 units across, and a cell 100."""

from collections.abc import Callable
from functools import partial

from games.grid import Direction
from games.magic_maze.pieces import HEROES, Ingredient, Pawn
from render import symbols
from render.magic_maze import cauldron, ingredients, king, marks, pawns, sandglass, signs
from render.magic_maze import colours as c
from render.maze_racers import banners, marble
from render.maze_racers import colours as trays
from render.maze_racers import signs as race_signs
from render.pen import Art, Pen
from render.touch import animals, controls, land
from render.touch.boards import picture

_UNITS = 116
_TILES = dict(zip(Direction, (c.SKY, c.LIME, c.SALMON, c.SILVER), strict=True))
"""Like the colours of their buttons in Discord."""


def _with(art: Callable[..., None], *details: object) -> Art:
    return lambda pen: art(pen, *details)


def _arrow(direction: Direction, pen: Pen) -> None:
    symbols.arrow(symbols.facing(pen, direction), _TILES[direction])


def _cauldron(level: int, pen: Pen) -> None:
    if level:
        cauldron.froth(pen)
    cauldron.cauldron(pen, level)


def _of_side(side: int) -> dict[str, Art]:
    livery = trays.LIVERIES[side]
    arts = {
        "emblem": _with(race_signs.emblem, side),
        "pile": _with(race_signs.pile, side),
        "builder": _with(marble.builder, side),
        "racer": _with(marble.racer, side),
        "sleeper": _with(marble.sleeper, side),
        "trophy": _with(banners.trophy, side),
        "wall": _with(controls.wall, livery.main, livery.shine),
        "bead": _with(controls.spot, livery.main),
        **{f"ball-{each.name.lower()}": _with(marble.marble, side, each) for each in marble.Mood},
    }
    return {f"{name}-{side}": art for name, art in arts.items()}


_PLAIN = (
    *(controls.play, controls.onward, controls.again, controls.undo, controls.menu, controls.seat),
    *(controls.robot, controls.eyes, controls.eraser, controls.tilt, controls.spoon),
    *(controls.splash, controls.road, symbols.tick, symbols.pause, sandglass.token, king.king),
    *(marks.bump, marks.sparkles, marks.spotlight, marks.bulb, signs.hand, signs.padlock),
    *(controls.atlas, controls.brush, controls.books, controls.flaw, marble.ghost),
    *(race_signs.home, race_signs.flag, race_signs.no_way, race_signs.target, race_signs.crown),
)
SPRITES: dict[str, Art] = {
    **{each.__name__: each for each in _PLAIN},
    **animals.FACES,
    **land.SPRITES,
    **{each: _with(pawns.piece, each) for each in Pawn},
    **{each: _with(ingredients.ingredient, each) for each in Ingredient},
    **{
        f"{each}-for-{hero}": _with(marks.wanted, each, hero)
        for each in Ingredient
        for hero in HEROES
    },
    **{way: partial(_arrow, way) for way in Direction},
    **{f"spot-{way}": _with(controls.spot, colour) for way, colour in _TILES.items()},
    **{f"cauldron-{level}": partial(_cauldron, level) for level in range(cauldron.LEVELS + 1)},
    **{f"sand-{level}": _with(sandglass.sandglass, level) for level in range(sandglass.LEVELS + 1)},
    **{f"frog-{mood.name.lower()}": _with(king.frog, mood) for mood in king.Mood},
    **_of_side(0),
    **_of_side(1),
    "talk": _with(signs.talk, True),
    "silence": _with(signs.talk, False),
    "star": _with(race_signs.win, True),
    "no-star": _with(race_signs.win, False),
    "girder": _with(controls.wall, trays.COAL, trays.STEEL),
    "gap": _with(controls.wall, trays.MEADOW, trays.GREEN),
    "lawn": _with(controls.square, c.DEEP_FOREST),
    "fog": _with(controls.square, trays.FOG),
    "meadow": _with(controls.square, trays.MEADOW),
    "blush": _with(controls.square, trays.BLUSH),
}


def draw(name: str, px: int) -> bytes:
    """`px` is its whole width."""
    return picture(SPRITES[name], (_UNITS, _UNITS), px / _UNITS)
