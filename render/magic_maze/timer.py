"""The sandglass panel, at the right of the header, and the alarm round the forest."""

from PIL import Image

from games.magic_maze.scene import Sand
from render.magic_maze import colours as c
from render.magic_maze import sandglass
from render.magic_maze.layout import HEADER, HEIGHT, WIDTH
from render.magic_maze.sprites import panel, sprite, write
from render.pen import INK, WHITE, Colour, Pen

_X, _Y = 538, 74
_SIZE = (114, 138)
# For each warning: its colour, the colour of writing on it, and how many exclamation marks.
_LOOKS: dict[int | None, tuple[Colour, Colour, int]] = {
    None: (c.FOAM, INK, 0),
    60: (c.YELLOW, INK, 1),
    30: (c.ORANGE, INK, 2),
    10: (c.RED, WHITE, 3),
}


def draw(frame: Image.Image, sand: Sand | None) -> None:
    """With no sand yet, a full glass and no figures."""
    fill, ink, marks = _LOOKS[sand.warning if sand else None]
    panel(_plate, _SIZE, fill).stamp(frame, _X, _Y)
    if sand is None:
        sprite(sandglass.sandglass, 108, sandglass.LEVELS, on=fill).stamp(frame, _X, _Y)
        return
    # Rounded up: the glass looks empty only when it is.
    level = min(sandglass.LEVELS, -(-sand.left * sandglass.LEVELS // max(1, sand.length)))
    limited = sand.advances_left is not None
    x = _X - 29 if marks or limited else _X
    sprite(sandglass.sandglass, 60, level, on=fill).stamp(frame, x, 43)
    if marks:
        height = 26 if limited else 42
        write(frame, "!" * marks, _X + 23, 26 if limited else 43, height, ink, fill)
        _alarm(frame, fill, marks)
    if limited:
        y = 58 if marks else 43
        sprite(sandglass.token, 30, on=fill).stamp(frame, _X + 11, y)
        write(frame, str(sand.advances_left), _X + 39, y, 24, ink, fill)
    write(frame, _clock(sand.left), _X, 94, 30, ink, fill)
    sprite(sandglass.flip, 20, ink, on=fill).stamp(frame, _X - 37, 125)
    if sand.after_flip is None:
        sprite(_cross, 20, ink, on=fill).stamp(frame, _X + 12, 125)
    else:
        write(frame, _clock(sand.after_flip), _X + 13, 125, 20, ink, fill)


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _alarm(frame: Image.Image, colour: Colour, urgency: int) -> None:
    """A border that is plain, then dashed, then closely dashed."""
    bright, dark = c.PALETTE.index(colour), c.PALETTE.index(WHITE if urgency == 3 else INK)
    depth = 4 + 2 * urgency
    dashes = range(10, WIDTH, 120 if urgency == 2 else 40) if urgency > 1 else ()
    for y in (HEADER - 7, HEIGHT - depth):
        frame.paste(bright, (0, y, WIDTH, y + depth))
        for x in dashes:
            frame.paste(dark, (x, y, x + 20, y + depth))
    for x in (0, WIDTH - depth):
        frame.paste(bright, (x, HEADER, x + depth, HEIGHT))
        for y in dashes:
            frame.paste(dark, (x, HEADER + y, x + depth, HEADER + y + 20))


def _plate(pen: Pen, fill: Colour) -> None:
    pen.box(0, 0, (_SIZE[0] - 3, _SIZE[1] - 3), 16, fill, 3)


def _cross(pen: Pen, colour: Colour) -> None:
    pen.line("M-36-36 L36 36 M36-36 L-36 36", colour, 22)
