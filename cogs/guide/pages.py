"""The guide's pages, in order. A select menu holds 25 at most, and a page's key is in its id."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from cogs.guide import magic_maze as forest
from cogs.guide import maze_racers as trays
from games.magic_maze.scene import Scene as ForestScene
from games.maze_racers.scene import Scene as TraysScene
from render import cover
from render.magic_maze.frame import draw as draw_forest
from render.maze_racers.frame import draw as draw_trays

CONTENTS = "contents"


@dataclass(frozen=True)
class Page:
    part: str
    """The key of the wording that names its part of the guide."""
    emoji: str
    scene: Callable[[], ForestScene | TraysScene] | None
    """None for the cover."""


_magic_maze = partial(Page, "game-magic-maze")
_maze_racers = partial(Page, "game-maze-racers")
_both = partial(Page, "help-both-games")

PAGES = {
    CONTENTS: _both("📖", None),
    "directions": _magic_maze("🐸", forest.directions),
    "missions": _magic_maze("🍄", forest.missions),
    "meetings": _magic_maze("🤝", forest.meetings),
    "creatures": _magic_maze("🐉", forest.creatures),
    "prince": _magic_maze("🤴", forest.prince),
    "knight": _magic_maze("🛡️", forest.knight),
    "wizard": _magic_maze("🧙", forest.wizard),
    "princess": _magic_maze("👸", forest.princess),
    "sandglass": _magic_maze("⏳", forest.sandglass),
    "challenges": _magic_maze("🤫", forest.challenges),
    "hints": _magic_maze("💡", forest.hints),
    "stars": _magic_maze("⭐", forest.stars),
    "boards": _magic_maze("🎲", forest.boards),
    "daily": _magic_maze("📅", forest.daily),
    "building": _maze_racers("🧱", trays.building),
    "swapping": _maze_racers("🔄", trays.swapping),
    "rolling": _maze_racers("🔵", trays.rolling),
    "tilting": _maze_racers("⏩", trays.tilting),
    "winning": _maze_racers("🏆", trays.winning),
    "computers": _both("🤖", trays.computers),
    "records": _both("🎬", trays.records),
    "text-view": _both("🗣️", forest.text_view),
    "commands": _both("⌨️", None),
}


@cache
def picture(key: str) -> bytes:
    """Pictures have no words, so one serves every language. Call it from a thread."""
    if (make := PAGES[key].scene) is None:
        return cover.draw()
    scene = make()
    return draw_forest(scene) if isinstance(scene, ForestScene) else draw_trays(scene)
