"""A scene as a PNG. Frames are pasted together from cached art, and are never cached whole."""

from PIL import Image

from games.maze_racers.scene import Banner, Panel, Scene, Tray
from render import png
from render.maze_racers import banners, card, floor, hands, layout, mascots, pieces, sights, walls
from render.maze_racers.backdrop import Body, backdrop
from render.maze_racers.layout import Grid


def draw(scene: Scene) -> bytes:
    """The same bytes for the same scene, from any thread."""
    return png.encode(compose(scene))


def compose(scene: Scene) -> Image.Image:
    """A palette image that is the caller's own."""
    trays = [panel.tray or Tray(10, 10, panel.side, covered=True) for panel in scene.panels]
    grids = [layout.grid(scene, place, tray) for place, tray in enumerate(trays)]
    bodies = tuple(
        Body(grid, tray.builder, tray.covered) for tray, grid in zip(trays, grids, strict=True)
    )
    frame = backdrop(layout.size(scene), bodies, scene.banner).copy()
    single = len(scene.panels) == 1
    hurry = single and scene.banner is Banner.HURRY
    for place, panel in enumerate(scene.panels):
        card.draw(frame, panel, layout.card(scene, place), own=single, hurry=hurry)
        _fill(frame, panel, trays[place], grids[place])
        mascots.draw(frame, panel, trays[place], grids[place], scene.banner)
    if single and scene.rival:
        card.draw_rival(frame, scene.rival, layout.RIVAL_CARD)
    banners.draw(frame, scene)
    return frame


def _fill(frame: Image.Image, panel: Panel, tray: Tray, grid: Grid) -> None:
    floor.draw(frame, tray, grid)
    pieces.trail(frame, tray, grid, panel.side)
    pieces.markers(frame, panel, tray, grid)
    pieces.way_ahead(frame, tray, grid, panel.side)
    walls.draw(frame, tray, grid)
    sights.draw(frame, tray, grid)
    pieces.ball(frame, panel, tray, grid)
    hands.draw(frame, tray, grid, panel.side)
    pieces.badges(frame, panel, tray, grid)
