"""Application emoji."""

from io import BytesIO

from PIL import Image, ImageDraw

from games.magic_maze.pieces import Direction, Ingredient, Pawn


def icon(pawn: Pawn | None, direction: Direction | None) -> bytes:
    return _png(f"{pawn} {direction}")


def ingredient_icon(ingredient: Ingredient) -> bytes:
    return _png(ingredient.value)


def _png(text: str) -> bytes:
    image = Image.new("RGBA", (128, 128))
    ImageDraw.Draw(image).text((4, 60), text, "white")
    out = BytesIO()
    image.save(out, "PNG")
    return out.getvalue()
