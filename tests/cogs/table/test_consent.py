"""Nobody is entered into a game, kept in one or thrown out of one by somebody else's tap."""

import pytest

from tests.support.books import records
from tests.support.world import controls, said, text


async def idle(world, seconds):
    for _ in range(seconds // 4):
        await world.wait(4)


async def won_and_opened_again(world):
    await world.start(2, board="tutorial-1")
    await world.win()
    await world.wait()
    await world.press(world.alice, "again")
    await world.wait()


async def test_a_seat_that_was_only_carried_over_gets_no_record_and_no_table(world):
    await won_and_opened_again(world)
    assert "Yet to press Join: Bob" in text(world.board)
    await world.press(world.alice, "start")

    await world.from_menu(world.alice, "leave")

    assert world.live is None
    assert len(records(world)) == 2


async def test_a_rematch_waits_for_the_rival(world, racing):
    await racing.building()
    await world.from_menu(world.bob, "leave")
    await world.press(world.alice, "again")
    await world.press(world.bob, "join")
    await world.press(world.alice, "start")
    await world.from_menu(world.alice, "stop")
    await world.press(world.alice, "again")
    await world.wait()

    assert "Not everyone has pressed Join" in said(await world.press(world.alice, "start"))
    assert "You are invited" in racing.reads(world.bob)
    assert world.bot.core.sessions.in_match(world.bob.id) is None
    await world.press(world.bob, "join")
    await world.press(world.alice, "start")
    assert world.live.table.running


async def test_the_others_go_on_without_a_host_who_is_away_and_who_may_come_back(world):
    await world.start(3, board="A")
    way_on = f"remove:{world.alice.id}"
    await idle(world, 172)
    await world.from_menu(world.bob, "pause")
    await idle(world, 60)
    await world.press(world.bob, "resume")
    assert {way_on, "stop"}.isdisjoint(controls(await world.menu(world.bob)))

    await idle(world, 12)

    assert way_on not in controls(await world.menu(world.erin))
    assert "stop" in controls(await world.menu(world.carol))
    await world.from_menu(world.carol, way_on)
    assert (world.live.table.host, len(world.live.table.members)) == (world.bob.id, 2)
    await world.from_menu(world.alice, "join")
    assert world.live.table.seats_of(world.alice.id)


@pytest.mark.parametrize("verb", ["leave", "stop"])
async def test_one_tap_ends_no_game(world, verb):
    await world.start(board="A")

    question = (await world.press(world.alice, verb, on=await world.menu(world.alice))).response
    assert "End this game?" in text(question)
    assert "counts as a loss" in text(question)
    await world.press(world.alice, "keep", on=question)
    assert world.live.table.running

    await world.from_menu(world.alice, verb)
    assert records(world, "name, won, forfeit, marks") == [("Alice", 0, 1, "")]


async def test_a_racer_is_told_that_stopping_or_removing_the_rival_concedes(world, racing):
    await racing.building()

    assert "Concede the match?" in said(await world.alice.slash(world.channel, "maze stop"))
    menu = await world.menu(world.alice)
    asked = await world.pick(world.alice, "remove", str(world.bob.id), on=menu)
    assert "it is your side that loses" in text(asked.response)
    assert racing.live.table.running

    await world.confirm(world.alice, asked)
    await world.wait(3)
    assert "Bob" in next(line for line in text(world.board).splitlines() if "🏆" in line)
    assert records(world, "name, won, forfeit") == [("Alice", 0, 1), ("Bob", 1, 0)]


async def test_an_organiser_is_told_that_forget_me_ends_the_crowd_s_game(world):
    await world.alice.slash(world.channel, "magicmaze crowd")

    assert "That ends the game at" in said(await world.alice.slash(world.channel, "maze forget-me"))
    assert "ends the game" not in said(await world.bob.slash(world.channel, "maze forget-me"))


async def test_the_path_offers_the_first_step_not_won_and_a_latecomer_wins_none(world):
    await world.start(board="tutorial-1")
    await world.play(until=lambda: True)
    await world.from_menu(world.bob, "join")
    await world.win()
    await world.start(board="D", cards=1, never_run_out=True)
    await world.win()

    assert await world.steps_won(world.alice) == {"tutorial-1", "D"}
    assert await world.steps_won(world.bob) == set()
    await world.lobby()
    assert world.live.table.game.options.board == "tutorial-2"
