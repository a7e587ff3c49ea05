"""The map of the learning path, and what a lobby shows of it."""

from games.magic_maze import path
from tests.support.traces import forget, win
from tests.support.world import alt_text, controls, text


def listed(message, verb):
    return {each["value"]: each["label"] for each in controls(message)[verb]["options"]}


async def map_of(world, member):
    await member.slash(world.channel, "magicmaze journey")
    return world.panel(member)


async def test_the_map_shows_the_best_stars_and_one_press_goes_on(world):
    await win(world)
    await world.start(board="tutorial-1")
    for _ in range(8):
        await world.press(world.alice, "move:prince:east")
        await world.press(world.alice, "move:prince:west")
    await world.win()

    shown = await map_of(world, world.alice)

    assert "1 of 22 steps won · ⭐ 3" in text(shown)
    assert "Next: Tutorial 2" in alt_text(shown)
    assert listed(shown, "play")["tutorial-1"].endswith(" ⭐⭐⭐")
    await world.push(world.alice, "Tutorial 2")
    await world.wait()
    assert "Tutorial 2" in text(world.board)
    await world.pick(world.alice, "play", "tutorial-1", on=await map_of(world, world.alice))
    await world.wait()
    assert "Tutorial 1" in text(world.board)


async def test_a_lobby_offers_the_step_that_suits_everyone_seated(world):
    await win(world, 1)
    await world.lobby()
    assert not [verb for verb in controls(world.board) if verb.startswith("go-to")]

    await world.press(world.bob, "join")
    await world.crash()
    await world.wait(3)

    assert listed(world.board, "set:board")["tutorial-1"].endswith("⭐")
    await world.press(world.alice, "go-to:tutorial-1")
    assert world.live.table.game.options.board == "tutorial-1"


async def test_the_board_list_has_the_challenges_and_sets_them(world):
    await world.lobby()

    await world.pick(world.alice, "set:board", "challenge-6")
    assert world.live.table.game.options == path.at_step("challenge-6")
    await world.pick(world.alice, "set:board", "challenge-1")
    assert world.live.table.game.options == path.at_step("challenge-1")
    await world.pick(world.alice, "set:board", "D")
    assert world.live.table.game.options == path.at_step("D")


async def test_progress_that_the_last_release_stored_is_on_the_map(world, restore):
    await restore(
        "release-4.sql", TRACK=world.guild.create_text_channel("track").id, DIRECT1=1, DIRECT2=2
    )

    shown = await map_of(world, world.alice)

    assert [label for label in listed(shown, "play").values() if "⭐" in label] == [
        "Tutorial 1 · First Steps ⭐⭐⭐",
        "Board A · Buttercup Meadow ⭐⭐⭐",
    ]


async def test_an_erased_member_starts_again(world):
    await win(world)
    await forget(world, world.alice)

    assert "0 of 22" in text(await map_of(world, world.alice))
    assert "1 of 22" in text(await map_of(world, world.bob))
