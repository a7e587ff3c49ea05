"""The sandglass panel, at the right of the header, and the alarm round the forest."""

from PIL import Image

from games.magic_maze.scene import Sand
from render.magic_maze import colours as c
from render.magic_maze import sandglass
from render.magic_maze.layout import HEADER, HEIGHT, WIDTH
from render.magic_maze.sprites import panel, sprite, write
from render.pen import INK, WHITE, Colour, Pen

_X, _Y = 592, 81
_SIZE = (124, 150)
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
        sprite(sandglass.sandglass, 118, sandglass.LEVELS, on=fill).stamp(frame, _X, _Y)
        return
    # Rounded up: the glass looks empty only when it is.
    level = min(sandglass.LEVELS, -(-sand.left * sandglass.LEVELS // max(1, sand.length)))
    limited = sand.advances_left is not None
    x = _X - 30 if marks or limited else _X
    sprite(sandglass.sandglass, 66, level, on=fill).stamp(frame, x, 47)
    if marks:
        height = 28 if limited else 46
        write(frame, "!" * marks, _X + 26, 28 if limited else 47, height, ink, fill)
        _alarm(frame, fill, marks)
    if limited:
        y = 64 if marks else 47
        sprite(sandglass.token, 32, on=fill).stamp(frame, _X + 14, y)
        write(frame, str(sand.advances_left), _X + 43, y, 26, ink, fill)
    write(frame, _clock(sand.left), _X, 103, 33, ink, fill)
    sprite(sandglass.flip, 22, ink, on=fill).stamp(frame, _X - 40, 137)
    if sand.after_flip is None:
        sprite(_cross, 22, ink, on=fill).stamp(frame, _X + 14, 137)
    else:
        write(frame, _clock(sand.after_flip), _X + 15, 137, 21, ink, fill)


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _alarm(frame: Image.Image, colour: Colour, urgency: int) -> None:
    """A border that is plain, then dashed, then closely dashed."""
    bright, dark = c.PALETTE.index(colour), c.PALETTE.index(WHITE if urgency == 3 else INK)
    depth = 4 + 2 * urgency
    dash = (0, 0, 110, 44)[urgency]
    for y in (HEADER - depth // 2, HEIGHT - depth):
        frame.paste(bright, (0, y, WIDTH, y + depth))
        for x in range(0, WIDTH, dash) if dash else ():
            frame.paste(dark, (x + 11, y, x + 33, y + depth))
    for x in (0, WIDTH - depth):
        frame.paste(bright, (x, HEADER, x + depth, HEIGHT))
        for y in range(HEADER, HEIGHT - 44, dash) if dash else ():
            frame.paste(dark, (x, y + 22, x + depth, y + 44))


def _plate(pen: Pen, fill: Colour) -> None:
    pen.box(0, 0, (_SIZE[0] - 3, _SIZE[1] - 3), 16, fill, 3)


def _cross(pen: Pen, colour: Colour) -> None:
    pen.line("M-36-36 L36 36 M36-36 L-36 36", colour, 22)
