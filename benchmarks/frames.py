"""How long a frame takes to draw and encode, and its size: `python -m benchmarks.frames`."""

import platform
import statistics
import time
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import TypeVar

import PIL
from PIL import Image

from render.magic_maze.frame import draw as draw_forest
from render.maze_racers.frame import draw as draw_trays
from tests.support.scenes import editor, grandstand, mid_game, race

FRAMES = 1000
View = TypeVar("View")


def report(title: str, draw: Callable[[View], bytes], scenes: Sequence[View]) -> None:
    def timed(view: View) -> tuple[float, int]:
        start = time.perf_counter()
        data = draw(view)
        return (time.perf_counter() - start) * 1000, len(data)

    cold, _ = timed(scenes[0])
    times, sizes = zip(*map(timed, scenes[1:]), strict=True)
    width, height = Image.open(BytesIO(draw(scenes[0]))).size
    print(f"\n{title}, {len(times)} frames of {width} x {height}")
    print(f"first frame  {cold:.0f} ms")
    print(f"median       {statistics.median(times):.1f} ms")
    print(f"p99          {statistics.quantiles(times, n=100)[-1]:.1f} ms")
    print(f"bytes        {statistics.median(sizes):,.0f} median, {max(sizes):,} largest")


def main() -> None:
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}, {platform.machine()}")
    report("Magic Maze Kids, board D", draw_forest, mid_game("D", FRAMES + 1))
    for title, view in (("editor", editor), ("race", race), ("two panels", grandstand)):
        report(f"Maze Racers, {title}", draw_trays, [view(seed) for seed in range(FRAMES + 1)])


if __name__ == "__main__":
    main()
