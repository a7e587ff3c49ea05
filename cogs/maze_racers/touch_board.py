"""Trays as the touch page is sent them. They are made from a scene, so tell no more than it does.

`bot/web/play/static/types.js` has the same shapes.
"""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from bot.web.play.screen import Look
from games.grid import Cell
from games.maze_racers.ghost import Haunt
from games.maze_racers.maze import Quadrant, Wall
from games.maze_racers.run import ROLLING
from games.maze_racers.scene import Banner, Hand, Leg, Panel, Scene, Tray, Verdict
from render.touch import boards

Mode = Literal["look", "quadrants", "build", "race"]
"""What a finger does on the tray."""


class Floor(Struct, omit_defaults=True, kw_only=True):
    width: int
    height: int
    margin: float
    picture: str
    builder: int
    side: int
    mascot: str = ""
    walls: Sequence[Wall] = ()
    shape: Sequence[Wall] = ()
    opened: Sequence[Wall] = ()
    start: Cell | None = None
    finishes: Sequence[Cell] = ()
    quadrants: Sequence[Quadrant] = ()
    dug: Sequence[Cell] = ()
    visible: Sequence[Cell] | None = None
    hands: Sequence[Hand] = ()
    ball: Cell | None = None
    """Where it will stop."""
    ghost: Haunt = ()
    leg: Leg | None = None
    impassable: bool = False
    verdict: Verdict | None = None


class Score(Struct):
    side: int
    wins: int | None
    to_win: int
    ready: bool
    walls_left: int | None
    progress: int | None
    tenths: int | None
    running: bool


class Race(Struct, tag="race", tag_field="kind", kw_only=True):
    mode: Mode
    floors: list[Floor]
    scores: list[Score]
    count_to: int | None
    """When the count of three ends."""
    champion: int | None
    starts_clock: bool
    rolling: int
    """Milliseconds a cell."""
    tool: str = ""


def race(
    look: Look[Any],
    scene: Scene,
    mode: Mode,
    until: int | None,
    *,
    starts_clock: bool,
    champion: int | None = None,
    rolling: int = ROLLING,
    tool: str = "",
) -> Race:
    panels = sorted((*scene.panels, *filter(None, [scene.rival])), key=lambda each: each.side)
    return Race(
        mode=mode,
        floors=[_floor(look, each, each.tray, scene.banner) for each in scene.panels if each.tray],
        scores=[_score(each, look.table.running and not each.verdict) for each in panels],
        count_to=until if scene.banner is Banner.COUNT else None,
        champion=champion,
        starts_clock=starts_clock,
        rolling=rolling,
        tool=tool,
    )


def _score(panel: Panel, running: bool) -> Score:
    left = panel.walls[1] - panel.walls[0] if panel.walls else None
    seen = panel.tray is not None and not panel.tray.covered
    running &= (seen or bool(panel.tenths)) and panel.leg in (Leg.OUT, Leg.BACK)
    return Score(
        panel.side,
        panel.wins,
        panel.to_win,
        panel.ready,
        left,
        panel.progress,
        panel.tenths,
        running,
    )


def _floor(look: Look[Any], panel: Panel, tray: Tray, banner: Banner | None) -> Floor:
    night, size = banner is Banner.PAUSED, (tray.width, tray.height)
    mascot = "sleeper" if night else "builder" if panel.walls else "racer"
    bare = tray.start is None and tray.ball is None and banner is not Banner.COUNT
    return Floor(
        width=tray.width,
        height=tray.height,
        margin=boards.RIM,
        picture=look.gallery.name(boards.tray, *size, tray.builder, tray.covered, night),
        builder=tray.builder,
        side=panel.side,
        mascot=f"{mascot}-{panel.side}" if bare else "",
        walls=sorted(tray.walls),
        shape=sorted(tray.shape),
        opened=sorted(tray.opened),
        start=tray.start,
        finishes=sorted(tray.finishes),
        quadrants=tray.quadrants or (),
        dug=sorted(tray.dug),
        visible=None if tray.visible is None else sorted(tray.visible),
        hands=tray.hands,
        ball=tray.stop,
        ghost=tray.ghost,
        leg=panel.leg,
        impassable=panel.impassable,
        verdict=panel.verdict,
    )
