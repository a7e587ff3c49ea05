"""A scene as a PNG."""

from PIL import Image, ImageDraw

from games.maze_racers.scene import Scene
from render import png


def draw(scene: Scene) -> bytes:
    frame = Image.new("L", (600, 700) if len(scene.panels) == 1 else (840, 540), 255)
    pen = ImageDraw.Draw(frame)
    for place, panel in enumerate(scene.panels):
        if tray := panel.tray:
            step, left = 400 // max(tray.width, tray.height), 10 + 420 * place
            for wall in tray.walls:
                x, y = left + step * (wall.x + 1), 100 + step * (wall.y + 1)
                pen.line((x, y, x - step, y) if wall.horizontal else (x, y, x, y - step), 0, 4)
            if tray.ball:
                x, y = left + step * tray.ball.x, 100 + step * tray.ball.y
                pen.ellipse((x, y, x + step, y + step), 0)
    return png.encode(frame)
