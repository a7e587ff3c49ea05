"""A scene as a PNG. Frames are pasted together from cached art, and are never cached whole."""

from PIL import Image

from games.magic_maze.game import Result
from games.magic_maze.scene import Scene
from render import png
from render.magic_maze import colours as c
from render.magic_maze import finale, header, play
from render.magic_maze.backdrop import backdrop
from render.magic_maze.layout import FOREST_CENTRE
from render.magic_maze.sprites import panel
from render.palette import channels, mix
from render.pen import WHITE

_MOONLIGHT = "#3a48c8"
# Swapping the palette turns the whole picture to dusk at no cost. White stays lit.
_DUSK = channels(
    colour if colour == WHITE else mix(colour, _MOONLIGHT, 0.36) for colour in c.PALETTE.colours
)


def draw(scene: Scene) -> bytes:
    """The same bytes for the same scene, from any thread."""
    return png.encode(compose(scene))


def compose(scene: Scene) -> Image.Image:
    """A palette image that is the caller's own."""
    frame = backdrop(scene.board).copy()
    header.draw(frame, scene)
    play.draw(frame, scene)
    if scene.result is Result.WON:
        art = panel(finale.win, finale.WIN_SIZE, scene.prize, scene.gathered, on=c.GRASS)
        art.stamp(frame, *FOREST_CENTRE)
        if scene.stars:
            rating = panel(finale.rating, finale.RATING_SIZE, scene.stars, on=c.GOLD)
            rating.stamp(frame, *finale.RATING_CENTRE)
    elif scene.result is Result.LOST:
        panel(finale.loss, finale.LOSS_SIZE, on=c.GRASS).stamp(frame, *FOREST_CENTRE)
    elif scene.paused:
        frame.putpalette(_DUSK)
    return frame
