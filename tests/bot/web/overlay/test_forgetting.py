"""An erased member's name leaves the stream too."""

from tests.support.evening import Evening
from tests.support.traces import forget, win


async def test_a_game_s_ending_loses_the_name(studio):
    world, viewer = studio.world, await studio.watch()
    await win(world)
    assert "Bob" in str(await viewer.sees())

    await forget(world, world.bob)

    shown = str(await viewer.sees())
    assert "Alice" in shown
    assert "Bob" not in shown


async def test_a_podium_and_its_last_race_lose_the_name(studio):
    world, viewer = studio.world, await studio.watch()
    evening = Evening(world)
    await evening.start(2, rounds=1)
    await evening.arrive(1)
    await evening.win_round(1, 0)
    assert evening.state.ended
    assert "Bob" in str(await viewer.sees())

    await forget(world, world.bob)

    for _ in range(3):
        shown = str(await viewer.sees())
        assert "Alice" in shown
        assert "Bob" not in shown
        await evening.wait(4)
