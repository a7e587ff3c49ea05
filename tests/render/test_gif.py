"""A GIF shows exactly its frames, within its bytes."""

from dataclasses import replace

import pytest
from PIL import ImageSequence

from games.magic_maze.game import Result
from games.reel import Shot, Weight
from render import gif
from render.magic_maze import colours as forest_colours
from render.magic_maze import frame as forest
from render.maze_racers import colours as trays_colours
from render.maze_racers import frame as trays
from tests.support import scenes as crowded
from tests.support.looking import opened


def reel(scenes):
    ends = (0, len(scenes) - 1)
    return [
        Shot(scene, 100 + 10 * place, Weight.MILESTONE if place in ends else Weight.STEP)
        for place, scene in enumerate(scenes)
    ]


def played(data):
    return [
        (frame.convert("RGB").tobytes(), frame.info["duration"])
        for frame in ImageSequence.Iterator(opened(data))
    ]


def expected(shots, compose):
    return [(compose(shot.scene).convert("RGB").tobytes(), shot.milliseconds) for shot in shots]


def test_every_frame_is_the_live_picture_to_the_pixel():
    *game, last = crowded.mid_game("D", 6)
    for scenes, compose in (
        ([*game, last, last, replace(last, result=Result.WON)], forest.compose),
        ([crowded.grandstand(seed) for seed in range(3)], trays.compose),
    ):
        data = gif.animate(reel(scenes), compose, 1_000_000)
        assert played(data) == expected(reel(scenes), compose)
        assert opened(data).info["loop"] == 0


def test_no_palette_reaches_the_transparent_index():
    assert max(len(forest_colours.PALETTE.colours), len(trays_colours.PALETTE.colours)) < 256


def test_frames_are_left_out_until_it_fits_but_never_the_ends():
    shots = reel(crowded.mid_game("D", 40))
    whole = gif.animate(shots, forest.compose, 1_000_000)
    assert gif.animate(shots, forest.compose, len(whole)) == whole
    for limit in (len(whole) - 1, len(whole) * 2 // 3):
        data = gif.animate(shots, forest.compose, limit)
        first, *between, last = played(data)
        assert len(data) <= limit
        assert 0 < len(between) < 38
        assert [first, last] == expected([shots[0], shots[-1]], forest.compose)
    with pytest.raises(gif.TooLarge):
        gif.animate(shots, forest.compose, 20_000)
