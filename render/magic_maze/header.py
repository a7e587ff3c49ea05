"""The strip above the forest: the card, the deck, the cauldron, the frog and the sandglass."""

from PIL import Image

from games.magic_maze.game import Result
from games.magic_maze.scene import Prize, Scene
from render import glyphs, symbols
from render.magic_maze import card, cauldron, ingredients, king, signs, timer
from render.magic_maze import colours as c
from render.magic_maze.king import Mood
from render.magic_maze.sprites import sprite
from render.pen import INK, WHITE, Pen

_SKY = c.NAVY
_DECK = (366, 32)
_SHOWN_IN_CAULDRON = 3


def draw(frame: Image.Image, scene: Scene) -> None:
    card.draw(frame, scene)
    if scene.sand or scene.board.rules.sandglass:
        timer.draw(frame, scene.sand)
        pot, frog, badge = (372, 108, 72), (445, 111, 66), (443, 40)
    elif scene.may_talk is None:
        pot, frog, badge = (430, 96, 96), (541, 89, 108), None
    else:
        pot, frog, badge = (382, 106, 76), (541, 89, 108), (452, 42)
    if scene.paused:
        sprite(symbols.pause, pot[2] + 4, on=_SKY).stamp(frame, pot[0], pot[1] - 3)
    else:
        _cauldron(frame, scene, *pot)
    _king(frame, scene, *frog)
    if scene.cards_left:
        sprite(_deck, 56, scene.cards_left, on=_SKY).stamp(frame, *_DECK)
    if badge and scene.may_talk is not None:
        sprite(signs.talk, 70, scene.may_talk, on=_SKY).stamp(frame, *badge)


def _cauldron(frame: Image.Image, scene: Scene, x: int, y: int, size: int) -> None:
    if scene.cauldron:
        sprite(cauldron.froth, size, on=_SKY).stamp(frame, x, y)
    newest = scene.cauldron[-_SHOWN_IN_CAULDRON:]
    for index, ingredient in enumerate(newest):
        across = (index - (len(newest) - 1) / 2) * size * 0.33
        floating = sprite(ingredients.ingredient, size * 2 // 5, ingredient, on=c.LIME)
        floating.stamp(frame, x + across, y - size * 0.45)
    sprite(cauldron.cauldron, size, cauldron.level(scene), on=_SKY).stamp(frame, x, y)
    if scene.cauldron:
        count = str(len(scene.cauldron))
        sprite(_count, size // 2, count, on=INK).stamp(frame, x - size * 0.35, y + size * 0.37)


def _king(frame: Image.Image, scene: Scene, x: int, y: int, size: int) -> None:
    if scene.outcome is Prize.KING:
        sprite(king.king, size, on=_SKY).stamp(frame, x, y)
    else:
        sprite(king.frog, size, _mood(scene), on=_SKY).stamp(frame, x, y)


def _mood(scene: Scene) -> Mood:
    if scene.result is Result.LOST:
        return Mood.SAD
    if scene.paused:
        return Mood.ASLEEP
    return Mood.WORRIED if scene.sand and scene.sand.warning else Mood.HOPEFUL


def _deck(pen: Pen, cards: int) -> None:
    for below in reversed(range(min(cards, 3))):
        back = pen.at(7 * below - 7, 9 * below - 11)
        back.box(0, 0, (96, 70), 10, c.CREAM, 4)
        back.box(0, 0, (82, 56), 5, c.PURPLE)
    glyphs.write(pen.at(-7, -11), str(cards), 44, WHITE)


def _count(pen: Pen, text: str) -> None:
    glyphs.write(pen, text, 46, WHITE, edge=11)
