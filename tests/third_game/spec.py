"""Pebbles for the core. A real game's spec goes in `bot/specs/`."""

from PIL import Image

from bot.core.film import Camera
from bot.core.spec import GameSpec
from bot.store.codec import Codec
from games.reel import Shot, Weight
from games.table.computer import Choice
from tests.third_game.rules import Begin, Pebbles, Pile, Take


def shots(log):
    return (Shot(table.game.left, 500, Weight.MILESTONE) for _, table in log)


def compose(left):
    picture = Image.new("P", (140, 20))
    picture.putpalette([255, 255, 255, 90, 90, 90])
    picture.paste(1, (0, 0, 20 * left, 20))
    return picture


class PebblesSpec(GameSpec[Pile]):
    name = "pebbles"
    codec = Codec(Pile, (Begin, Take))
    rules = Pebbles()
    camera = Camera(codec, shots, compose)

    def think(self, table, seat, clock, luck):
        pile = table.game
        return Choice(Take(pile.left % 3 or 1), fragile=True) if pile.turn == seat else Choice()

    def winners(self, state):
        return (state.turn,)


PEBBLES = PebblesSpec()
