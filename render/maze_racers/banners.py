"""The big pictures laid over the trays: the count, the pause and the trophy."""

from PIL import Image

from games.maze_racers.scene import Banner, Scene, Verdict
from render import glyphs, symbols
from render.maze_racers import colours as c
from render.maze_racers import layout, marble, signs
from render.maze_racers.marble import Mood
from render.maze_racers.sprites import panel, sprite
from render.pen import INK, WHITE, Pen

_LIGHTS = (440, 160)


def draw(frame: Image.Image, scene: Scene) -> None:
    stage = layout.stage(frame.size)
    # Above the mascots, which stand in the middle of the trays.
    high = stage.top + (134 if len(scene.panels) == 1 else 84)
    match scene.banner:
        case Banner.COUNT:
            panel(_lights, _LIGHTS, on=INK).stamp(frame, stage.x, high)
        case Banner.PAUSED:
            sprite(symbols.pause, 150, on=INK).stamp(frame, stage.x, high)
        case Banner.HURRY if len(scene.panels) > 1:
            sprite(_siren, 140, on=INK).stamp(frame, stage.x, high + 10)
        case Banner.CHAMPION:
            sides = (*scene.panels, *([scene.rival] if scene.rival else ()))
            winner = next((one.side for one in sides if one.verdict is Verdict.WON), None)
            box = layout.trophy(frame.size)
            sprite(trophy, box.height, winner, on=c.PURPLE).stamp(frame, box.x, box.y)


def _lights(pen: Pen) -> None:
    """Starting lights that count down."""
    pen.box(0, 0, (_LIGHTS[0] - 4, _LIGHTS[1] - 4), 78, WHITE, 4)
    pen.box(0, 0, (_LIGHTS[0] - 20, _LIGHTS[1] - 20), 70, INK)
    for x, digit, colour in ((-138, "3", c.RED), (0, "2", c.GOLD), (138, "1", c.GREEN)):
        pen.dot(x, 0, 59, colour)
        glyphs.write(pen.at(x, 0), digit, 82, WHITE, 6)


def _siren(pen: Pen) -> None:
    pen.star(0, 0, 55, c.YELLOW, 3, tips=14, waist=0.82)
    signs.alarm(pen.at(scale=0.7))


def trophy(pen: Pen, winner: int | None) -> None:
    """The winner's marble sits in the cup, which bears its emblem."""
    if winner is not None:
        marble.marble(pen.at(0, -25, 0.38), winner, Mood.JOYFUL)
        signs.crown(pen.at(3, -45, 0.19, turn=10))
    for half in pen.sides():
        half.rope("M22-6 C42-12 40 14 14 18", c.GOLD, 4, 1.5)
    pen.shape("M-5 22 L5 22 Q4 35 14 40 L-14 40 Q-4 35-5 22", c.BRONZE, 1.6)
    pen.shape("M-25-10 L25-10 C26 38-26 38-25-10", c.GOLD, 1.6)
    pen.line("M-19-2 Q-18 10-12 16", c.YELLOW, 3)
    pen.box(0, -10, (56, 6), 3, c.YELLOW, 1.6)
    pen.box(0, 44, (44, 12), 3, c.NIGHT, 1.6)
    for x in (-11, 0, 11):
        pen.star(x, 44.3, 4, c.YELLOW)
    if winner is not None:
        signs.emblem(pen.at(0, 7, 0.24), winner)
