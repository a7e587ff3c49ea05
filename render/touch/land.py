"""The board maker's cells. It draws a board from these, since each stroke changes it."""

from functools import partial

from games.magic_maze.board import TIME_SPACES, ZONES
from games.magic_maze.board.sketch import MOST_PORTALS
from render.magic_maze import colours as c
from render.magic_maze import portals, terrain
from render.magic_maze.backdrop import water
from render.pen import Art, Pen


def _space(pen: Pen, face: Art | None = None) -> None:
    terrain.soil(pen, ())
    terrain.path(pen)
    if face:
        face(pen)


def _bridge(pen: Pen) -> None:
    terrain.river(pen)
    terrain.bridge(pen, ())


def _tree(pen: Pen) -> None:
    pen.box(0, 0, (102, 102), 0, c.GRASS)
    terrain.tree(pen, 2)


def _shortcut(pen: Pen) -> None:
    pen.box(0, 0, (102, 102), 0, c.GRASS)
    terrain.shortcut(pen)


def _turned(pen: Pen, art: Art, turn: int) -> None:
    art(pen.at(turn=turn))


SPRITES: dict[str, Art] = {
    "path": _space,
    "tree": _tree,
    "river-down": partial(water, across=False),
    "river-across": partial(water, across=True),
    **{
        f"{name}-{way}": partial(_turned, art=art, turn=turn)
        for name, art in (("bridge", _bridge), ("shortcut", _shortcut))
        for way, turn in (("down", 0), ("across", 90))
    },
    **{f"zone-{k}": partial(_space, face=partial(terrain.zone, mark=m)) for k, m in ZONES.items()},
    **{
        f"time-{n}": partial(_space, face=partial(terrain.time_space, number=n))
        for n in TIME_SPACES
    },
    **{f"gate-{pair}": partial(portals.gate, pair=pair) for pair in range(MOST_PORTALS // 2)},
}
