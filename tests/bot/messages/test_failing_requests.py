"""The board when Discord fails, hangs or refuses."""

import asyncio

import discord

from games.magic_maze import solver
from tests.support.world import controls, said, text


async def test_a_hung_request_does_not_hold_the_picture(world, monkeypatch):
    await world.start(board="A")
    first, second = solver.solve(world.game).moves[:2]
    with monkeypatch.context() as patch:
        patch.setattr(
            discord.InteractionResponse, "edit_message", lambda *_, **__: asyncio.sleep(300)
        )
        await world.send(world.alice, f"move:{first[0]}:{first[1]}")
    result = await world.send(world.alice, f"move:{second[0]}:{second[1]}")

    await world.wait(2)
    assert result.acknowledged
    await world.wait(10)

    assert world.game.moves == 2
    assert world.picture() == world.frame().picture()


async def test_presses_still_carry_pictures_after_a_repost_was_forbidden(world):
    await world.start()
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await world.from_menu(world.alice, "bottom")

    await world.play()

    assert "You found the mushroom" in text(world.board)


async def test_a_board_that_keeps_being_deleted_stops_coming_back_and_the_game_waits(world):
    await world.start()

    with world.requests() as made:
        for _ in range(30):
            for board in world.boards():
                await world.mod.delete(board)
            await world.wait(3)

    assert [each.method for each in made if str(world.channel.id) in each.path] == ["POST"] * 6
    assert "keeps deleting my message" in text(world.alice.user.dm_channel.history()[-1])
    assert world.live.table.paused
    await world.erin.slash(world.channel, "magicmaze play")
    await world.wait()
    assert "resume" in controls(world.board)


async def test_a_last_picture_that_never_arrived_is_sent_at_the_next_press(world):
    await world.start()
    world.env.inject_error("PATCH", "/channels/*", status=503, times=None)
    await world.from_menu(world.alice, "stop")
    await world.wait(900)
    world.backend.faults.clear()

    assert said(await world.press(world.alice, "menu")) == "That game is over."

    assert "was stopped" in text(world.board)


async def test_adding_the_reactions_backs_off_and_ends(world):
    world.env.inject_error("PUT", "/channels/*/reactions/*", status=503, times=None)

    with world.requests() as made:
        await world.start(controls="reactions")
        await world.from_menu(world.alice, "pause")
        await world.wait(3000)

    assert len([request for request in made if request.method == "PUT"]) == 9
