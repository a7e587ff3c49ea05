"""The picture of a shelved board or maze."""

from PIL import Image

from games.magic_maze.board import Board
from games.magic_maze.scene import preview
from games.maze_racers.looking import course_tray
from games.maze_racers.run import Run
from games.maze_racers.scene import Panel, Scene
from games.shelf import Keepsake
from render import png
from render.magic_maze import frame as forest
from render.magic_maze.layout import HEADER
from render.maze_racers import frame as trays

_THUMBNAIL = 280


def draw(keepsake: Keepsake, hidden: bool) -> bytes:
    """A hidden maze lies in fog, but for what is round its start."""
    return png.encode(_compose(keepsake, hidden))


def thumbnail(keepsake: Keepsake, hidden: bool, _px: int) -> bytes:
    image = _compose(keepsake, hidden).convert("RGB")
    image.thumbnail((_THUMBNAIL, _THUMBNAIL))
    return png.encode(image.quantize(128, Image.Quantize.FASTOCTREE))


def _compose(keepsake: Keepsake, hidden: bool) -> Image.Image:
    if isinstance(keepsake, Board):
        image, top = forest.compose(preview(keepsake)), HEADER
    else:
        tray = course_tray(keepsake, Run.of(keepsake, fog=True), 1, fogged=hidden)
        image = trays.compose(Scene((Panel(0, tray),)))
        top = image.height - image.width
    return image.crop((0, top, image.width, image.height))
