"""How long a frame takes to draw and encode, and its size: `python -m benchmarks.frames`."""

import platform
import statistics
import time
from dataclasses import replace
from io import BytesIO
from random import Random

import PIL
from PIL import Image

from games.grid import Direction
from games.magic_maze import catalogue, dealing, game
from games.magic_maze.options import Options, Talk
from games.magic_maze.pieces import Ingredient
from games.magic_maze.scene import Scene, scene
from render.magic_maze.frame import draw

FRAMES = 1000


def mid_game(key: str, count: int) -> list[Scene]:
    """Scenes after random presses, 0.25 s apart, with a card's ingredients in the cauldron."""
    rng = Random(1)
    options = Options(board=key, talk=Talk.SILENCE)
    start = game.begin(dealing.deal(catalogue.board(key), options, 1), options)
    state = start = replace(start, cauldron=tuple(Ingredient)[:4])
    scenes: list[Scene] = []
    while len(scenes) < count:
        clock = 250 * len(scenes)
        pawn, direction = rng.choice(list(state.position)), rng.choice(list(Direction))
        state = game.move(game.run(state, clock), pawn, direction, clock)
        if state.result:
            state = start
        else:
            scenes.append(scene(state, clock))
    return scenes


def timed(view: Scene) -> tuple[float, bytes]:
    start = time.perf_counter()
    data = draw(view)
    return (time.perf_counter() - start) * 1000, data


def main() -> None:
    first, *scenes = mid_game("D", FRAMES + 1)
    cold, data = timed(first)
    times, sizes = zip(*((ms, len(png)) for ms, png in map(timed, scenes)), strict=True)
    width, height = Image.open(BytesIO(data)).size
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}, {platform.machine()}")
    print(f"board D, {len(scenes)} frames of {width} x {height}")
    print(f"first frame  {cold:.0f} ms")
    print(f"median       {statistics.median(times):.1f} ms")
    print(f"p99          {statistics.quantiles(times, n=100)[-1]:.1f} ms")
    print(f"bytes        {statistics.median(sizes):,.0f} median, {max(sizes):,} largest")


if __name__ == "__main__":
    main()
