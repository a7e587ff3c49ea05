"""Pausing, leaving, moderating, and never leaving a channel stuck."""

import pytest

from games.grid import Direction
from tests.support.core_alone import Players
from tests.support.world import controls, said, text


async def test_the_menu_offers_each_member_what_they_may_do(world):
    await world.start(2)
    player = {"pause", "bottom", "rules", "leave", "join:extra", "text"}
    director = {"lock", "stop", "remove", "computer:add"}

    assert set(controls(await world.menu(world.erin))) == {"rules", "join", "second"}
    assert set(controls(await world.menu(world.bob))) == player
    assert set(controls(await world.menu(world.alice))) == player | director
    assert (
        set(controls(await world.menu(world.mod)))
        == {"pause", "bottom", "rules", "join", "second"} | director
    )


async def test_a_new_menu_takes_the_place_of_the_last(world):
    await world.start()

    await world.menu(world.alice)
    await world.menu(world.alice)

    assert len(world.private(world.alice)) == 1


async def test_k25_a_pause_stops_the_sand_and_the_moves(world):
    await world.start(2, board="D")
    await world.wait(20)

    await world.from_menu(world.bob, "pause")
    assert world.private(world.bob) == []
    await world.wait(900)

    assert "Paused" in text(world.board)
    assert "paused" in said(await world.press(world.holder("north"), "move:prince:north"))
    assert "Only a player or a moderator" in said(await world.press(world.erin, "resume"))
    await world.press(world.mod, "resume")
    assert "**4:40**" in text(world.board)


async def test_a_menu_opened_earlier_gives_no_power_that_is_gone(world):
    await world.start(2)
    menu = await world.menu(world.bob)
    await world.pick(world.alice, "remove", str(world.bob.id), on=await world.menu(world.alice))

    assert "Only a player" in said(await world.press(world.bob, "pause", on=menu))
    assert "Only a player" in said(await world.press(world.bob, "bottom", on=menu))


async def test_the_board_is_brought_to_the_bottom_and_still_plays(world):
    await world.start()
    chat = await world.bob.send(world.channel, "lots of talk")

    await world.from_menu(world.alice, "bottom")

    assert len(world.boards()) == 1
    assert world.board.id > chat.id
    await world.win()
    assert "You found the mushroom" in text(world.board)


@pytest.mark.parametrize(
    ("board", "has", "lacks"), [("A", "one after", "jumps"), ("D", "jumps", "one after")]
)
async def test_the_rules_are_those_of_this_board(world, board, has, lacks):
    await world.start(board=board)
    menu = await world.menu(world.erin)

    await world.press(world.erin, "rules", on=menu)

    assert has in text(menu)
    assert lacks not in text(menu)


async def test_when_the_host_leaves_the_tiles_and_the_role_pass_on(world):
    await world.start(3, board="A")

    await world.from_menu(world.alice, "leave")

    assert "dealt again" in text(world.board)
    assert "Alice" not in text(world.board)
    assert {world.holder(direction) for direction in Direction} == {world.bob, world.carol}
    assert "stop" in controls(await world.menu(world.bob))
    await world.win()


async def test_the_last_player_leaving_frees_the_channel(world):
    await world.start()

    await world.from_menu(world.alice, "leave")

    assert "Everybody has left" in text(world.board)
    assert world.live is None


async def test_a_free_seat_can_be_taken_until_the_seats_are_locked(world):
    await world.start()
    await world.from_menu(world.bob, "join")
    assert "**Bob**" in text(world.board)
    earlier_menu = await world.menu(world.carol)

    await world.from_menu(world.mod, "lock")
    assert said(await world.press(world.carol, "join", on=earlier_menu)) == "The seats are locked."

    await world.from_menu(world.alice, "unlock")
    await world.from_menu(world.carol, "join")
    assert "**Carol**" in text(world.board)


async def test_a_removed_player_stays_out_even_of_the_next_game(world):
    await world.start(2)
    await world.pick(world.mod, "remove", str(world.bob.id), on=await world.menu(world.mod))
    assert "join" not in controls(await world.menu(world.bob))

    await world.win()
    await world.press(world.alice, "again")

    assert "removed" in said(await world.press(world.bob, "join"))


@pytest.mark.parametrize("power", ["manage_messages", "manage_channels"])
async def test_a_moderator_stops_a_table_and_a_player_cannot(world, power):
    await world.start(2)
    assert "Only the host" in said(await world.bob.slash(world.channel, "maze stop"))

    result = await world.member("Keeper", **{power: True}).slash(world.channel, "maze stop")

    assert said(result) == "The table is stopped."
    assert "was stopped" in text(world.board)
    assert "no table" in said(await world.bob.slash(world.channel, "maze stop"))


async def test_an_idle_game_ends_after_thirty_minutes_whatever_the_sand_does(world):
    await world.start(board="D")
    await world.wait(30 * 60 - 1)
    assert world.live

    await world.wait(3)

    assert "left alone for too long" in text(world.board)
    assert world.live is None


async def test_a_deleted_board_is_posted_again(world):
    await world.start()
    old = world.board

    await world.mod.delete(old)
    await world.wait()
    await world.crash()
    await world.wait()

    assert len(world.boards()) == 1
    assert world.board.id != old.id
    await world.press(world.alice, "resume")
    await world.win()


async def test_a_board_deleted_unseen_comes_back_when_someone_wants_the_channel(world):
    await world.start()
    await world.from_menu(world.alice, "pause")
    with world.env.holding_events() as events:
        await world.mod.delete(world.board)
        events.clear()

    await world.erin.slash(world.channel, "magicmaze play")
    await world.wait(3)

    assert "resume" in controls(world.board)


async def test_a_board_over_an_hour_old_is_posted_anew_rather_than_edited(world):
    await world.start(2)
    await world.from_menu(world.alice, "pause")
    old = world.board
    await world.crash(downtime=3700)
    await world.wait(3)

    await world.from_menu(world.bob, "leave")

    assert [board.id > old.id for board in world.boards()] == [True]


async def test_a_deleted_channel_frees_its_host(world):
    await world.start()

    world.backend.delete_channel(world.channel.id)
    await world.wait(5)

    other = world.guild.create_text_channel("other")
    assert not (await world.alice.slash(other, "magicmaze play")).ephemeral


async def test_a_table_with_no_channel_is_left_alone_by_discord(world):
    players = Players(world.bot.core)
    with world.env.as_bot():
        opening = world.bot.loop.create_task(players.forest(world.alice.id))
    await world.wait()

    assert "outside Discord" in said(await world.alice.slash(world.channel, "magicmaze play"))
    assert opening.result().table.in_lobby
