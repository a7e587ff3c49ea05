"""Frames against another Discord game library's, in turns so that both meet the same machine."""

import importlib
import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from render.magic_maze.frame import draw as draw_forest
from render.maze_racers.frame import draw as draw_trays
from tests.support import scenes as crowded

_ROUNDS = 10
_EACH = 40


def _battleship() -> Callable[[], object]:
    """`Board.to_image` in mid-game, without its hop to a thread, as ours is timed."""
    kind = importlib.import_module("discord_games.battleship").Board
    random.seed(1)
    board = kind(None)
    shots = random.sample([(row, column) for row in range(1, 11) for column in range(1, 11)], 40)
    board.op_hits = [shot for shot in shots if board.get_ship(shot)]
    board.op_misses = [shot for shot in shots if not board.get_ship(shot)]
    return lambda: kind.to_image.__wrapped__(board)


def _median_ms(jobs: Sequence[Callable[[], object]]) -> float:
    times = []
    for job in jobs:
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


async def measure() -> dict[str, float]:
    count, theirs = _ROUNDS * _EACH, _battleship()
    kinds: dict[str, tuple[Callable[[Any], bytes], Sequence[object]]] = {
        "frame": (draw_forest, crowded.mid_game("D", count)),
        "editor_frame": (draw_trays, [crowded.editor(seed) for seed in range(count)]),
        "race_frame": (draw_trays, [crowded.race(seed) for seed in range(count)]),
    }
    # This pass also fills the caches of art.
    results: dict[str, float] = {
        "frame_bytes": max(len(draw(scene)) for draw, scenes in kinds.values() for scene in scenes)
    }
    times: dict[str, list[float]] = {name: [] for name in ("battleship", *kinds)}
    for start in range(0, count, _EACH):
        times["battleship"].append(_median_ms([theirs] * 10))
        for name, (draw, scenes) in kinds.items():
            times[name].append(
                _median_ms([partial(draw, s) for s in scenes[start : start + _EACH]])
            )
    for name, rounds in times.items():
        results[f"{name}_ms"] = statistics.median(rounds)
        if name in kinds:
            ratios = (base / ours for base, ours in zip(times["battleship"], rounds, strict=True))
            results[f"{name}_speedup"] = statistics.median(ratios)
    return results
