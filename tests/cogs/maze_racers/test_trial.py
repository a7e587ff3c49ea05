"""The solo time trial."""

import pytest

from games.grid import Cell
from games.maze_racers import text as maze_text
from games.maze_racers.maze import Maze
from tests.support.racing import fewest_presses
from tests.support.world import alt_text, said, text

MAZE = """
+---+---+---+
| S     |   |
+---+   +   +
|         F |
+---+---+---+
"""


def open_field(side):
    return maze_text.write(
        Maze(side, side, frozenset(), Cell(0, 0), frozenset({Cell(side - 1, 3)}))
    )


async def attach(world, content, **options):
    data = content if isinstance(content, bytes) else content.encode()
    return await world.alice.slash(
        world.channel, "mazeracers trial", file=("m.txt", data), **options
    )


async def paste_form(world, member):
    await member.slash(world.channel, "mazeracers trial")
    return await world.push(member, "Paste")


async def run(world):
    maze = world.live.table.game.maze
    there = fewest_presses(maze, maze.start, maze.finishes)
    presses = there + fewest_presses(maze, *maze.finishes, {maze.start})
    for verb in presses:
        await world.wait(1)
        await world.press(world.alice, verb)
    await world.wait(4)
    return len(presses)


async def test_a_pasted_maze_is_run_against_the_clock_and_again(world):
    form = await paste_form(world, world.alice)
    await world.alice.submit_modal(form, {"text": MAZE})
    await world.wait()
    await world.press(world.alice, "start")
    assert "covered" in alt_text(world.board)
    await world.wait(3.001)
    assert "not at this table" in said(await world.press(world.bob, "roll:east"))

    presses = await run(world)

    assert f"**{presses}.2 s**, with {presses} presses" in text(world.board)
    await world.press(world.bob, "again")
    assert "time trial** · Bob" in text(world.board)


async def test_an_attached_16_by_16_maze_in_fog_survives_a_crash(world):
    await attach(world, open_field(16).encode("utf-16"), fog=True)
    await world.press(world.alice, "start")
    await world.wait(3.001)

    await world.crash(downtime=500)
    assert "covered" in alt_text(world.board)
    await world.press(world.alice, "resume")
    await world.wait(3.001)
    presses = await run(world)

    assert f"**5.8 s**, with {presses} presses" in text(world.board)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (open_field(17), "17 × 17"),
        (MAZE.replace("+---+   +   +", "+---+---+   +"), "no way from its start"),
        (MAZE.replace("S", " "), "start"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "maze"),
        (" " * 70_000, "over 64 kB"),
    ],
    ids=["too big", "impassable", "no start", "a picture", "too long"],
)
async def test_a_maze_that_will_not_do_is_refused_with_the_reason(world, content, reason):
    assert reason in said(await attach(world, content))
    assert world.live is None
