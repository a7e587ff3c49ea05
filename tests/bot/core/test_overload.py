"""Moves are refused while many presses reach the bot late, and a long overload costs no sand."""

import pytest

from tests.support.world import text


def swamp(world, presses=60, age=1_500):
    with world.env.as_bot():
        for _ in range(presses):
            world.bot.core.load.note(age)


async def test_reactions_move_again_once_the_late_presses_have_stopped(world):
    await world.start(board="tutorial-1", controls="reactions")
    await world.wait(5)
    swamp(world)
    await world.move("prince", "east")
    assert world.game.moves == 0

    await world.wait(6)
    await world.move("prince", "east")

    assert world.game.moves == 1


async def test_a_few_players_play_on_while_discord_delivers_every_press_late(world):
    await world.start(board="tutorial-1")
    for _ in range(12):
        swamp(world, presses=5)
        await world.wait(1)

    with world.env.holding_events():
        await world.send(world.alice, "move:prince:east")
        await world.wait(1.5)
    await world.wait(1)

    assert world.game.moves == 1


@pytest.mark.parametrize(("seconds", "paused"), [(4, False), (8, True), (150, True)])
async def test_a_long_spell_of_refused_moves_costs_no_sand(world, seconds, paused):
    await world.start(board="D", cards=10, minutes=2)
    await world.wait(10)

    for _ in range(seconds // 2):
        swamp(world)
        await world.wait(2)
    swamp(world, age=0)
    await world.wait(6)

    table = world.live.table
    assert table.paused == paused == ("Nothing is lost" in text(world.board))
    assert table.play_time(table.now) <= 11_000


async def test_a_game_pauses_while_pictures_wait_too_long_and_then_goes_on(world, monkeypatch):
    await world.start(board="D", cards=10, minutes=2)
    await world.wait(10)

    with monkeypatch.context() as patch:
        patch.setattr("bot.core.load.Load.stalled_ms", 7_000)
        await world.wait(1)

    table = world.live.table
    assert table.interrupted
    assert 3_000 <= table.play_time(table.now) <= 5_000
    await world.press(world.alice, "resume")
    await world.wait(10)
    assert world.live.table.running


async def test_a_computer_is_not_left_refused_for_good(world):
    await world.alice.slash(world.channel, "mazeracers play", computer="easy", size=6)
    await world.wait()
    await world.press(world.alice, "start")
    swamp(world)

    await world.wait(10)

    assert world.live.table.game.match.accepted == (1,)
