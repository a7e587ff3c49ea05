"""What stands in a tray: the markers, the ball and its trail."""

from itertools import pairwise

from PIL import Image

from games.grid import Cell, Direction
from games.maze_racers.scene import Leg, Panel, Tool, Tray, Verdict
from render.maze_racers import colours as c
from render.maze_racers import marble, signs
from render.maze_racers.layout import Grid
from render.maze_racers.marble import Mood
from render.maze_racers.sprites import sprite
from render.pen import WHITE, Art, Pen

_HEADINGS = {way.offset: way for way in Direction}
_TAIL = 6
"""The trail's beads swell over this many of its last steps."""


def trail(frame: Image.Image, tray: Tray, grid: Grid, side: int) -> None:
    """Beads rather than a line, which could be taken for a wall."""
    steps = list(pairwise(tray.trail))
    for age, (cell, onward) in zip(range(len(steps), 0, -1), steps, strict=True):
        share = 0.24 + 0.025 * max(0, _TAIL - age)
        bead = sprite(_bead, max(6, round(grid.cell * share)), side)
        bead.stamp(frame, *grid.centre(cell))
        bead.stamp(frame, *grid.centre(cell, (onward.x - cell.x) / 2, (onward.y - cell.y) / 2))


def way_ahead(frame: Image.Image, tray: Tray, grid: Grid, side: int) -> None:
    """Hollow beads on the cells still to roll, and a ring where the ball will stop."""
    for cell in tray.ahead[:-1]:
        sprite(_hoop, max(8, round(grid.cell * 0.4)), side, 24).stamp(frame, *grid.centre(cell))
    for cell in tray.ahead[-1:]:
        sprite(_hoop, round(grid.cell * 0.94), side, 14).stamp(frame, *grid.centre(cell))


def markers(frame: Image.Image, panel: Panel, tray: Tray, grid: Grid) -> None:
    # With no walls to fit between, they can be larger.
    size = round(grid.cell * (0.74 if tray.walls or tray.hands or tray.ball else 1.1))
    for cell, art, wanted in _markers(panel, tray):
        if wanted:
            sprite(signs.target, round(size * 1.56)).stamp(frame, *grid.centre(cell))
        sprite(art, size).stamp(frame, *grid.centre(cell))


def badges(frame: Image.Image, panel: Panel, tray: Tray, grid: Grid) -> None:
    """A marker under the ball or the digger peeps out at a corner."""
    hidden = {tray.ball, *(hand.at for hand in tray.hands if hand.tool is Tool.CORRIDOR)}
    for cell, art, _ in _markers(panel, tray):
        if cell in hidden:
            sprite(art, round(grid.cell * 0.5)).stamp(frame, *grid.centre(cell, 0.44, 0.44))


def ball(frame: Image.Image, panel: Panel, tray: Tray, grid: Grid) -> None:
    if tray.ball is None:
        return
    for _, cell in tray.ghost[:1]:
        sprite(marble.ghost, round(grid.cell * 0.8)).stamp(frame, *grid.centre(cell))
    dx, dy = tray.bump.offset if tray.bump else (0, 0)
    # A racer must see the walls beside the ball. A spectator must see the ball.
    size = round(grid.cell * 0.88) if grid.labelled else 60 if tray.covered else max(44, grid.cell)
    art = sprite(_ball, size, panel.side, _mood(panel, tray), _gaze(tray))
    art.stamp(frame, *grid.centre(tray.ball))
    if tray.bump:
        crash = sprite(_crash, round(grid.cell * 0.62))
        crash.stamp(frame, *grid.centre(tray.ball, dx * 0.55, dy * 0.55))


def _markers(panel: Panel, tray: Tray) -> list[tuple[Cell, Art, bool]]:
    """Each marker's cell and art, and whether the ball is heading for it."""
    finish: Art = signs.no_way if panel.impassable else signs.flag
    found = [(cell, finish, panel.leg is Leg.OUT) for cell in sorted(tray.finishes)]
    if tray.start is not None:
        found.append((tray.start, signs.home, panel.leg is Leg.BACK))
    return found


def _mood(panel: Panel, tray: Tray) -> Mood:
    if panel.verdict is Verdict.LOST:
        return Mood.SAD
    if panel.verdict is Verdict.WON or panel.leg is Leg.HOME:
        return Mood.JOYFUL
    return Mood.DIZZY if tray.bump else Mood.KEEN


def _gaze(tray: Tray) -> Direction | None:
    if len(tray.trail) < 2:
        return None
    before, last = tray.trail[-2:]
    return _HEADINGS.get((last.x - before.x, last.y - before.y))


def _ball(pen: Pen, side: int, mood: Mood, gaze: Direction | None) -> None:
    """A white halo parts it from walls of any colour."""
    pen.dot(0, 0, 53, WHITE)
    marble.marble(pen.at(scale=0.92), side, mood, gaze)


def _bead(pen: Pen, side: int) -> None:
    pen.dot(0, 0, 48, c.LIVERIES[side].main)


def _hoop(pen: Pen, side: int, width: int) -> None:
    pen.ring(46 - width / 2, WHITE, width + 8)
    pen.ring(46 - width / 2, c.LIVERIES[side].main, width)


def _crash(pen: Pen) -> None:
    pen.star(0, 0, 52, c.YELLOW, 7, tips=8, waist=0.56)
    pen.dot(0, 0, 13, c.RED)
