"""The strip above the forest: the card, the deck, the cauldron, the frog and the sandglass."""

from PIL import Image

from games.magic_maze.game import Result
from games.magic_maze.scene import Scene
from render import glyphs
from render.magic_maze import card, cauldron, ingredients, king, signs, timer
from render.magic_maze import colours as c
from render.magic_maze.king import Mood
from render.magic_maze.sprites import sprite, write
from render.pen import INK, WHITE, Pen

_SKY = c.NAVY
_SHOWN_IN_CAULDRON = 3


def draw(frame: Image.Image, scene: Scene) -> None:
    card.draw(frame, scene)
    if scene.sand or scene.board.rules.sandglass:
        timer.draw(frame, scene.sand)
        _cauldron(frame, scene, 411, 117, 80)
        _king(frame, scene, 491, 121, 72)
        deck, badge = (404, 35), (488, 43)
    else:
        _cauldron(frame, scene, 484 if scene.may_talk is None else 424, 112, 92)
        _king(frame, scene, 596, 94, 120)
        deck, badge = (404, 35), (500, 43)
    if scene.cards_left:
        sprite(_deck, 60, min(scene.cards_left, 3), on=_SKY).stamp(frame, *deck)
        write(frame, str(scene.cards_left), deck[0] - 3, deck[1] - 1, 26, INK, c.CREAM)
    if scene.may_talk is not None:
        sprite(signs.talk, 76, scene.may_talk, on=_SKY).stamp(frame, *badge)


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
        sprite(_count, size // 2, count, on=INK).stamp(frame, x, y + size * 0.08)


def _king(frame: Image.Image, scene: Scene, x: int, y: int, size: int) -> None:
    if scene.result is Result.WON:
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
    for below in range(cards - 1, 0, -1):
        pen.at(8 * below - 5, 3 * below - 2, turn=8 * below).box(0, 0, (70, 84), 10, c.VIOLET, 4)
    pen.box(-5, -2, (80, 86), 10, c.CREAM, 4)


def _count(pen: Pen, text: str) -> None:
    glyphs.write(pen, text, 50, WHITE, edge=11)
