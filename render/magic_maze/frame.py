"""A scene as a PNG."""

from io import BytesIO

from PIL import Image, ImageDraw

from games.magic_maze.scene import Scene


def draw(scene: Scene) -> bytes:
    image = Image.new("L", (720, 840), 60)
    pen = ImageDraw.Draw(image)
    for x, y in scene.board.cells():
        if scene.board.rows[y][x] != "#":
            pen.rectangle((x * 54, y * 54 + 130, x * 54 + 52, y * 54 + 182), 200)
    for pawn, (x, y) in scene.pawns:
        pen.text((x * 54 + 4, y * 54 + 150), pawn.value, 0)
    pen.text((4, 4), repr((scene.sand, scene.last, scene.paused, scene.result)), 255)
    out = BytesIO()
    image.save(out, "PNG", compress_level=1)
    return out.getvalue()
