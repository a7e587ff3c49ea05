"""Application emoji: 128 px PNGs that must still read at 22 px, on a button of any colour."""

from games.grid import Direction
from games.magic_maze.pieces import Pawn
from render import png, symbols
from render.magic_maze import colours as c
from render.magic_maze import creatures, pawns
from render.pen import WHITE, Pen, paint

SIZE = 128


def icon(pawn: Pawn | None, direction: Direction | None) -> bytes:
    """A pawn, with an arrow if there is a direction. No pawn means "my chosen creature"."""

    def emblem(pen: Pen) -> None:
        if pawn:
            pawns.portrait(pen, pawn)
        else:
            pen.box(0, 0, (88, 88), 14, c.PEBBLE, 4)
            creatures.paw(pen.at(0, 0, 0.92))

    def art(pen: Pen) -> None:
        if direction is None:
            emblem(pen.at(0, 2, 0.94))
            return
        # The arrow's side of the icon tells the direction even when its shape is a blur.
        dx, dy = direction.offset
        emblem(pen.at(-13 * dx, -13 * dy, 0.75))
        symbols.facing(pen, direction).shape("M0-49 L32-18 L-32-18 Z", WHITE, 3.4)

    return png.encode(paint(art, (SIZE, SIZE), SIZE / 100))
