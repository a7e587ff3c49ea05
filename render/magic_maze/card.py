"""The mission card, at the left of the header. Units are pixels."""

from functools import lru_cache

from PIL import Image

from games.magic_maze.game import Result
from games.magic_maze.missions import Mission
from games.magic_maze.scene import Progress, Scene
from render import symbols
from render.magic_maze import colours as c
from render.magic_maze import ingredients, pawns, sandglass, signs
from render.magic_maze.sprites import panel, sprite
from render.pen import INK, WHITE, Pen

_CENTRE = (167, 74)
_SIZE = (324, 138)
_SLOT_HEIGHT = 126
_FILLS = {Progress.DONE: c.LIME, Progress.OPEN: WHITE, Progress.LATER: c.SOIL}
_MOST_FLIPS = 6

_Steps = tuple[tuple[Mission | None, Progress], ...]
"""None stands for a flip of the glass."""


def draw(frame: Image.Image, scene: Scene) -> None:
    frame.paste(_card(scene.missions or _flips(scene), scene.result is Result.WON))


@lru_cache(maxsize=128)
def _card(steps: _Steps, won: bool) -> Image.Image:
    """The header's left end. It outlasts many moves, so it is put together once."""
    frame = Image.new("P", (_CENTRE[0] + _SIZE[0] // 2, _CENTRE[1] + _SIZE[1] // 2))
    frame.paste(c.PALETTE.index(c.NAVY), (0, 0, *frame.size))
    if not steps:
        panel(_back, _SIZE, won).stamp(frame, *_CENTRE)
        return frame
    panel(_front, _SIZE).stamp(frame, *_CENTRE)
    width = max(30, (_SIZE[0] - 12) // len(steps))
    for index, (mission, progress) in enumerate(steps):
        x, y = _CENTRE[0] + (index - (len(steps) - 1) / 2) * width, _CENTRE[1]
        fill = _FILLS[progress]
        panel(_slot, (width, _SLOT_HEIGHT), width, progress, on=c.PEBBLE).stamp(frame, x, y)
        if mission and len(steps) == 1:
            panel(_lone_mission, (width, _SLOT_HEIGHT), mission, on=fill).stamp(frame, x, y)
        else:
            _mission(frame, mission, x, y, width, progress)
        if progress is not Progress.OPEN:
            sign, size = (symbols.tick, 38) if progress is Progress.DONE else (signs.padlock, 30)
            sprite(sign, size, on=fill).stamp(
                frame, x + width / 2 - size / 2 - 2, y + 60 - size / 2
            )
    return frame


def _flips(scene: Scene) -> _Steps:
    """A goal of flips is shown as a card with a time token for each, or for the next few."""
    goal = scene.board.goal.flips if scene.board.goal else 0
    done = scene.sand.flips if scene.sand else 0
    first = max(0, min(done - 1, goal - _MOST_FLIPS))
    return tuple(
        (None, Progress.DONE if flip < done else Progress.LATER if flip > done else Progress.OPEN)
        for flip in range(first, min(goal, first + _MOST_FLIPS))
    )


def _mission(
    frame: Image.Image, mission: Mission | None, x: float, y: float, width: int, progress: Progress
) -> None:
    fill = _FILLS[progress]
    size = min(62 if progress is Progress.OPEN else 54, width)
    if mission is None:
        sprite(sandglass.flip, size * 3 // 4, INK, on=fill).stamp(frame, x, y - 30)
        sprite(sandglass.token, size, on=fill).stamp(frame, x, y + 26)
        return
    sprite(ingredients.ingredient, size * 7 // 8, mission.ingredient, on=fill).stamp(
        frame, x, y + 31
    )
    if not mission.partner:
        sprite(pawns.portrait, size, mission.hero, on=fill).stamp(frame, x, y - 27)
        return
    size = min(size, width // 2 + 5, 52)
    apart = min(size // 2 + 2, (width - size) // 2 - 4)
    # In a narrow slot the two heads stand on a slant, so that neither hides the other.
    slant = max(0, size // 2 - apart) * 1.1
    sprite(pawns.portrait, size, mission.hero, on=fill).stamp(frame, x - apart, y - 27 - slant)
    sprite(pawns.portrait, size, mission.partner, on=fill).stamp(frame, x + apart, y - 27 + slant)


def _lone_mission(pen: Pen, mission: Mission) -> None:
    """With the whole card to itself, a mission reads from left to right."""
    if mission.partner:
        pawns.portrait(pen.at(-108, 0, 0.8), mission.hero)
        pawns.portrait(pen.at(-26, 0, 0.8), mission.partner)
        symbols.arrow(pen.at(40, 0, 0.42, turn=90), c.GOLD)
        ingredients.ingredient(pen.at(104, 0, 0.82), mission.ingredient)
    else:
        pawns.portrait(pen.at(-92, 1, 1.02), mission.hero)
        symbols.arrow(pen.at(2, 0, 0.58, turn=90), c.GOLD)
        ingredients.ingredient(pen.at(92, 0), mission.ingredient)


def _front(pen: Pen) -> None:
    pen.box(0, 0, (_SIZE[0] - 3, _SIZE[1] - 3), 16, c.PEBBLE, 3)


def _back(pen: Pen, won: bool) -> None:
    pen.box(0, 0, (_SIZE[0] - 3, _SIZE[1] - 3), 16, c.PEBBLE, 3)
    pen.box(0, 0, (_SIZE[0] - 18, _SIZE[1] - 18), 10, c.PURPLE)
    pen = pen.at(scale=0.9)
    if won:
        # No gold stars here, where they would be taken for the ones that were earned.
        symbols.tick(pen.at(scale=1.1))
        for side in pen.sides():
            for x, y, colour in ((88, -26, c.PINK), (138, -4, c.YELLOW), (98, 32, c.SKY)):
                side.at(x, y, turn=2 * y).box(0, 0, (34, 16), 3, colour, 3)
        return
    for side in pen.sides():
        for x, y, radius in ((84, -30, 16), (132, 0, 22), (90, 36, 11), (146, -44, 8)):
            side.star(x, y, radius, c.VIOLET)
    pen.dot(0, 0, 52, c.VIOLET)
    pen.line("M-18-14 C-16-42 24-36 18-12 Q15-4 0 4 L0 10 M0 30 L0 31", WHITE, 12)


def _slot(pen: Pen, width: int, progress: Progress) -> None:
    size = (width - 6, _SLOT_HEIGHT - 5)
    pen.box(0, 0, size, 11, _FILLS[progress], 3.5 if progress is Progress.OPEN else 0)
