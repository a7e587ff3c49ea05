"""The bracket as two halves that close in on the final.

No half has more than 16 rows, so that numbers can be read on a phone. With over 32 players, the two
of a first-round match share a row, and the winner's chip stands for them in the second round.
"""

from dataclasses import dataclass
from enum import Enum, auto

from PIL import Image

from games.tournament.state import NOBODY, Bout, Phase, Tournament
from render import glyphs, png
from render.maze_racers import colours as c
from render.maze_racers import signs
from render.palette import channels
from render.pen import INK, WHITE, Pen
from render.sprites import Sprites

WIDTH = 960
_MOST_ROWS = 16
_MARGIN = 14
_SHAPES = {1: (110, 460), 2: (92, 580), 4: (84, 580), 8: (66, 720), 16: (52, 960)}
"""By the rows in a half: the height of a chip, and of the picture."""
_SPRITES = Sprites(c.PALETTE, ground=c.NIGHT, backdrop=c.NIGHT)


class Look(Enum):
    EMPTY = auto()
    WAITING = auto()
    PLAYING = auto()
    WON = auto()
    OUT = auto()


_COLOURS = {
    Look.EMPTY: (c.TWILIGHT, c.NIGHT, c.STEEL),
    Look.WAITING: (WHITE, WHITE, INK),
    Look.PLAYING: (WHITE, c.LIVERIES[0].main, WHITE),
    Look.WON: (c.GOLD, c.GOLD, INK),
    Look.OUT: (c.TWILIGHT, c.TWILIGHT, c.FOG),
}
"""Rim, fill and number."""


@dataclass(frozen=True)
class Chip:
    seed: int | None
    look: Look


Columns = tuple[tuple[Chip, ...], ...]
"""Each round's players from top to bottom, and last the champion."""
_Point = tuple[int, int]


def columns(state: Tournament) -> Columns:
    def chip(bout: Bout, side: int) -> Chip:
        if not (seed := bout.seeds[side]):
            return Chip(seed, Look.EMPTY)
        if bout.verdict:
            return Chip(seed, Look.WON if bout.winner == side else Look.OUT)
        playing = bout.under_way and state.phase is Phase.PLAY
        return Chip(seed, Look.PLAYING if playing else Look.WAITING)

    rounds = (tuple(chip(b, side) for b in bouts for side in (0, 1)) for bouts in state.rounds)
    champion = state.bouts[-1].through
    return (*rounds, (Chip(champion, Look.WON if champion else Look.EMPTY),))


def draw(chips: Columns) -> bytes:
    paired = chips[0] if len(chips[0]) > 2 * _MOST_ROWS else ()
    *rounds, (champion,) = chips[1:] if paired else chips
    rows = len(rounds[0]) // 2
    tall, height = _SHAPES[rows]
    wide = 2 * round(tall * 0.8)
    frame = Image.new("P", (WIDTH, height), c.PALETTE.index(c.NIGHT))
    frame.putpalette(channels(c.PALETTE.colours))
    top, inner = (300 if rows == 1 else _MARGIN), WIDTH // 2 - wide * 3 // 4
    outer = _MARGIN + wide // 2 + (wide + 4 if paired else 0)
    # The first gap is a chip wide, since the rows there are too close for columns to overlap.
    second = outer + max(wide + 10, (inner - outer) // max(1, len(rounds) - 1))

    def place(column: int, index: int) -> _Point:
        half = len(rounds[column]) // 2
        x = outer
        if column == len(rounds) - 1:
            x = inner if column else WIDTH // 4
        elif column:
            x = second + (inner - second) * (column - 1) // (len(rounds) - 2)
        y = top + (height - top - _MARGIN) * (2 * (index % half) + 1) // (2 * half)
        return (x if index < half else WIDTH - x), y

    throne = WIDTH // 2, place(len(rounds) - 1, 0)[1] - tall * 3 // 2
    placed = [(champion, throne)]
    for column, players in enumerate(rounds):
        for index, chip in enumerate(players):
            at = place(column, index)
            onward = place(column + 1, index // 2) if column + 1 < len(rounds) else throne
            if paired and not column:
                placed += _pair(paired[2 * index : 2 * index + 2], chip, at, wide + 4)
            elif column or chip.seed != NOBODY:
                placed.append((chip, at))
            else:
                continue
            _join(frame, at, onward, won=chip.look is Look.WON)
    for chip, at in placed:
        _SPRITES.sprite(_chip, wide, chip, tall / wide).stamp(frame, *at)
    _SPRITES.sprite(signs.crown, tall).stamp(frame, throne[0], throne[1] - tall * 1.05)
    return png.encode(frame)


def _pair(pair: tuple[Chip, ...], winner: Chip, at: _Point, step: int) -> list[tuple[Chip, _Point]]:
    """Whoever goes through is on the inside, and looks as they do in the second round."""
    inside, outside = sorted(pair, key=lambda chip: chip.look is not Look.WON)
    beside = at[0] + (step if at[0] > WIDTH // 2 else -step), at[1]
    kept = [] if outside.seed == NOBODY else [(outside, beside)]
    return [(winner if winner.seed else inside, at), *kept]


def _join(frame: Image.Image, start: _Point, end: _Point, *, won: bool) -> None:
    colour, reach = c.PALETTE.index(c.GOLD if won else c.STEEL), 4 if won else 2
    (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
    frame.paste(colour, (left - reach, start[1] - reach, right + reach, start[1] + reach))
    frame.paste(colour, (end[0] - reach, top - reach, end[0] + reach, bottom + reach))


def _chip(pen: Pen, chip: Chip, share: float) -> None:
    rim, fill, ink = _COLOURS[chip.look]
    tall = 100 * share
    pen.box(0, 0, (100, tall), 16, rim)
    pen.box(0, 0, (91, tall - 9), 12, fill)
    if chip.seed:
        glyphs.write(pen, str(chip.seed), tall * 0.74, ink)
    elif chip.seed == NOBODY:
        pen.line("M-14 0 L14 0", ink, 8)
