"""A side's card in the header: its emblem and wins, a row of figures and signs, and a gauge."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PIL import Image

from games.maze_racers.scene import Leg, Panel, Verdict
from render import glyphs, symbols
from render.maze_racers import colours as c
from render.maze_racers import marble, signs, sprites
from render.maze_racers.layout import Box
from render.maze_racers.sprites import sprite, write
from render.pen import INK, WHITE, Colour, Pen

_FEW_WALLS = 5
_GAP = 0.1


class _Item(NamedTuple):
    """A sign or a figure. Its size is a share of the row's height."""

    size: float
    text: str = ""
    colour: Colour = INK
    art: Callable[..., None] | None = None
    details: tuple[Hashable, ...] = ()

    @property
    def width(self) -> float:
        return _GAP + (self.size if self.art else glyphs.width(self.text, self.size))


def draw(frame: Image.Image, panel: Panel, box: Box, *, own: bool, hurry: bool) -> None:
    """One's `own` card counts the walls left. Any other counts those used."""
    fill = _plate(frame, panel, box)
    x = box.left + 52
    if panel.wins is None:
        sprite(signs.emblem, 74, panel.side, on=fill).stamp(frame, x, box.y)
    else:
        sprite(signs.emblem, 54, panel.side, on=fill).stamp(frame, x, box.y - 17)
        _wins(frame, panel.wins, panel.to_win, x, box.y + 29, 34, fill)
    items = _figures(panel, own) + _signs(panel)
    if hurry:
        items.append(_Item(1, art=signs.alarm))
    room = Box(box.x + 41, box.y, box.width - 112, 76)
    if _gauge(frame, panel, room._replace(y=box.y + 32, height=26), fill, own):
        room = room._replace(y=box.y - 15, height=64)
    if items:
        _row(frame, items, room, fill)
    else:
        _bunting(frame, panel.side, room, fill)


def draw_rival(frame: Image.Image, panel: Panel, box: Box) -> None:
    """A small card, in up to three lines."""
    fill = _plate(frame, panel, box)
    left, y = box.left + 32, box.y - 26
    sprite(signs.emblem, 36, panel.side, on=fill).stamp(frame, left, y - 2)
    if panel.wins is not None:
        _wins(frame, panel.wins, panel.to_win, left + 2, y + 29, 20, fill)
    gauged = _gauge(frame, panel, Box(box.x, box.y + 33, box.width - 26, 24), fill, own=False)
    rows = [row for row in (_signs(panel), _figures(panel, own=False)) if row]
    depth = 66 if gauged else 88
    for place, row in enumerate(rows):
        height = depth // len(rows)
        y = box.top + 11 + height * place + height // 2
        _row(frame, row, Box(box.x + 24, y, box.width - 70, min(height, 52)), fill)


def _plate(frame: Image.Image, panel: Panel, box: Box) -> Colour:
    livery = c.LIVERIES[panel.side]
    fill = c.YELLOW if panel.verdict is Verdict.WON else livery.pale
    sprites.panel(_plate_art, box.size, box.size, livery.main, fill, on=INK).stamp(frame, *box[:2])
    return fill


def _plate_art(pen: Pen, size: tuple[int, int], border: Colour, fill: Colour) -> None:
    for inset, colour in ((0, INK), (2, border), (7, fill)):
        pen.box(0, 0, (size[0] - 2 * inset - 0.5, size[1] - 2 * inset - 0.5), 22 - inset, colour)


def _wins(frame: Image.Image, wins: int, of: int, x: int, y: int, size: int, fill: Colour) -> None:
    """More than two stars shrink to fit the room of two."""
    size, gap = (size, 3) if of <= 2 else (round(size * 2.2 / of), 1)
    for star in range(of):
        along = (star - (of - 1) / 2) * (size + gap)
        sprite(signs.win, size, star < wins, on=fill).stamp(frame, x + along, y)


def _figures(panel: Panel, own: bool) -> list[_Item]:
    items = []
    if panel.walls:
        used, owned = panel.walls
        items.append(_Item(0.86, art=signs.pile, details=(panel.side,)))
        if own:
            left = max(0, owned - used)
            items.append(_Item(0.94, str(left), c.RED if left <= _FEW_WALLS else INK))
        else:
            items += [_Item(0.8, str(used)), _Item(0.5, f"/{owned}", c.COAL)]
    if panel.tenths is not None:
        items += [_Item(0.66, art=signs.stopwatch), _Item(0.8, _clock(panel.tenths))]
    return items


def _signs(panel: Panel) -> list[_Item]:
    items = []
    if panel.impassable:
        items.append(_Item(1, art=signs.no_way))
    if panel.leg is Leg.HOME:
        items.append(_Item(0.9, art=signs.finished))
    elif panel.leg:
        target = signs.flag if panel.leg is Leg.OUT else signs.home
        items += [_Item(0.4, art=signs.onward), _Item(0.84, art=target)]
    if panel.ready:
        items.append(_Item(0.94, art=symbols.tick))
    if panel.verdict:
        items.append(_Item(1, art=signs.verdict, details=(panel.verdict,)))
    return items


def _clock(tenths: int) -> str:
    minutes, rest = divmod(max(0, tenths), 600)
    return f"{minutes}:{rest // 10:02}.{rest % 10}" if minutes else f"{rest // 10}.{rest % 10}"


def _row(frame: Image.Image, items: list[_Item], box: Box, fill: Colour) -> None:
    """Centred, and shrunk to fit in steps of 4 px, which keeps the sizes of art few."""
    span = sum(item.width for item in items)
    height = min(box.height, int(box.width / span) // 4 * 4)
    x = box.x - span * height / 2
    for item in items:
        middle, size = x + item.width * height / 2, max(4, round(item.size * height))
        if item.art:
            sprite(item.art, size, *item.details, on=fill).stamp(frame, middle, box.y)
        else:
            write(frame, item.text, middle, box.y, size, item.colour, fill)
        x += item.width * height


def _gauge(frame: Image.Image, panel: Panel, box: Box, fill: Colour, own: bool) -> bool:
    """The way there and back or, failing that, the walls. False if the panel has neither."""
    if panel.progress is not None:
        size = box.height
        lane = box._replace(width=box.width - size, height=10)
        share = min(100, max(0, panel.progress)) / 100
        _bar(frame, lane, share, panel.side)
        for place, art in enumerate((signs.home, signs.flag, signs.home)):
            sprite(art, size, on=fill).stamp(frame, lane.left + place * lane.width / 2, box.y)
        ball = sprite(marble.marble, size + 2, panel.side, on=fill)
        ball.stamp(frame, lane.left + share * lane.width, box.y)
    elif panel.walls:
        used, owned = panel.walls
        share = min(1, used / max(1, owned))
        _bar(frame, box._replace(height=14), 1 - share if own else share, panel.side)
    return panel.progress is not None or panel.walls is not None


def _bar(frame: Image.Image, box: Box, share: float, side: int) -> None:
    left, top, right, bottom = box.left, box.top, box.left + box.width, box.top + box.height
    filled = left + 2 + round(share * (box.width - 4))
    for colour, area in (
        (INK, (left + 1, top, right - 1, bottom)),
        (INK, (left, top + 1, right, bottom - 1)),
        (WHITE, (left + 2, top + 2, right - 2, bottom - 2)),
        (c.LIVERIES[side].main, (left + 2, top + 2, filled, bottom - 2)),
    ):
        frame.paste(c.PALETTE.index(colour), area)


def _bunting(frame: Image.Image, side: int, box: Box, fill: Colour) -> None:
    """A card with no figures yet is decked out instead."""
    sprites.panel(_bunting_art, box.size, box.width, side, on=fill).stamp(frame, box.x, box.y)


def _bunting_art(pen: Pen, width: int, side: int) -> None:
    colours = (c.LIVERIES[side].main, c.YELLOW, c.GREEN, WHITE, c.RED)
    reach, count = width / 2 - 4, width // 46
    for pennant in range(count):
        along = (2 * pennant + 1) / count - 1
        cloth = pen.at(along * reach, -12 - 18 * along**2, turn=-2060 * along / reach)
        cloth.shape("M-18 0 L18 0 L0 42 Z", colours[pennant % len(colours)], 3)
    pen.line(f"M{-reach}-30 Q0 6 {reach}-30", INK, 4)
