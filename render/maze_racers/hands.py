"""Builders' cursors. One's own is ringed in magenta and ink; a teammate's is small and grey."""

from PIL import Image

from games.maze_racers.scene import Nib, Tool, Tray
from render import symbols
from render.maze_racers import colours as c
from render.maze_racers import marble
from render.maze_racers.layout import Grid
from render.maze_racers.sprites import sprite
from render.pen import INK, WHITE, Pen


def draw(frame: Image.Image, tray: Tray, grid: Grid, side: int) -> None:
    owned = {hand.at for hand in tray.hands if hand.own and hand.tool is not Tool.PEN}
    for hand in sorted(tray.hands, key=lambda hand: hand.own):
        if hand.tool is Tool.PEN:
            # The tool leans into the tray, and a teammate's the other way from one's own.
            west = hand.at.x == tray.width or (not hand.own and hand.at.x > 0)
            art = sprite(_pen, 2 * min(grid.cell, 60), hand.nib, hand.own, west, hand.at.y == 0)
            art.stamp(frame, *grid.post(*hand.at))
            continue
        # Teammates begin on the same cell, where one would hide the other.
        aside = 0.52 if not hand.own and hand.at in owned else 0
        size = round(grid.cell * (0.9 if hand.own else 0.7))
        art = (
            sprite(_digger, size, side, hand.own)
            if hand.tool is Tool.CORRIDOR
            else sprite(_mover, size, hand.own)
        )
        art.stamp(frame, *grid.centre(hand.at, aside, -aside))


def _digger(pen: Pen, side: int, own: bool) -> None:
    if own:
        pen.dot(0, 0, 55, WHITE)
        pen.dot(0, 0, 49, c.MAGENTA, 7)
    marble.builder(pen.at(0, -1, 0.84 if own else 1), side, c.YELLOW if own else c.SILVER)


def _mover(pen: Pen, own: bool) -> None:
    """Hollow, so that the marker under it shows."""
    pen.ring(42, INK, 19)
    pen.ring(42, c.MAGENTA if own else c.SILVER, 10)
    for turn in range(0, 360, 90):
        pen.at(turn=turn).shape("M0-55 L18-33 L-18-33 Z", c.YELLOW if own else c.SILVER, 5)


def _pen(pen: Pen, nib: Nib, own: bool, west: bool, south: bool) -> None:
    """Its tip is on the post, and it lies across the middle of a cell, where it hides no wall."""
    pen = pen.at(scale=1 if own else 0.78)
    if own:
        pen.dot(0, 0, 22, WHITE)
    pen.dot(0, 0, 18 if own else 14, c.MAGENTA if own else c.SILVER, 4.5 if own else 3)
    pen.dot(0, 0, 7, WHITE, 2)
    tool = pen.at(scale=1.1, turn=(135 if south else 45) * (-1 if west else 1))
    match nib:
        case Nib.LAY:
            tool.box(0, -52, (19, 14), 4, c.PINK if own else c.STEEL, 3)
            tool.box(0, -35, (19, 28), 0, c.YELLOW if own else c.SILVER, 3)
            tool.line("M0-46 L0-23", c.BRONZE if own else c.STEEL, 3)
            tool.shape("M0-2 L9.5-21 L-9.5-21 Z", WHITE, 3)
            tool.shape("M0-2 L4-10 L-4-10 Z", INK, 2)
        case Nib.ERASE:
            tool.box(0, -28, (28, 42), 7, c.PINK if own else WHITE, 3)
            tool.box(0, -41, (30, 26), 2, c.PURPLE if own else c.STEEL, 3)
            tool.line("M-7-41 L7-41 M0-48 L0-34", WHITE, 3.5)
        case Nib.MOVE:
            symbols.arrow(tool.at(0, -31, 0.44, turn=180), WHITE if own else c.SILVER, 7)
