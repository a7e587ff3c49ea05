"""A paused game is put away, and waits for its players."""

import pytest

from bot.core.declined import Declined
from bot.core.opening import MOST_PUT_AWAY
from tests.support.books import records
from tests.support.traces import days_later, forget, traces
from tests.support.world import controls, said, text


async def put_away(world, players=2, **options):
    await world.start(players, **{"board": "A"} | options)
    await world.from_menu(world.alice, "pause")
    live = world.live
    await world.from_menu(world.alice, "put-away")
    return live


async def test_it_frees_the_channel_and_the_host_and_goes_on_in_another_channel(world):
    live = await put_away(world)
    game, elsewhere = live.table.game.game, world.guild.create_text_channel("den")
    assert set(controls(world.board)) == {"continue"}
    await world.start(board="B")
    await world.crash(downtime=20 * 24 * 3600)

    panel = (await world.bob.slash(elsewhere, "maze continue")).response
    await world.press(world.bob, "continue", on=panel)
    await world.wait(3)

    assert len(world.boards()) == 1
    world.channel = elsewhere
    await world.press(world.bob, "resume")
    assert (world.live.id, world.game, world.live.table.host) == (live.id, game, world.bob.id)
    await world.win()
    assert "king again" in text(world.board)


async def test_nobody_else_can_take_or_destroy_it(world):
    live = await put_away(world)

    for member in (world.carol, world.mod):
        assert "Only its players" in said(await world.press(member, "continue"))
    assert "no table" in said(await world.mod.slash(world.channel, "maze stop"))
    assert "no game put away" in said(await world.carol.slash(world.channel, "maze continue"))
    world.backend.delete_channel(world.channel.id)
    await world.wait()

    assert live.table.put_away


async def test_a_paused_game_makes_way_after_five_minutes_and_by_itself_after_thirty(world):
    await world.start(board="A")
    await world.from_menu(world.alice, "pause")
    first = world.live
    assert "already has a table" in said(await world.mod.slash(world.channel, "magicmaze play"))

    await world.wait(301)
    await world.bob.slash(world.channel, "magicmaze play", board="A")
    await world.press(world.bob, "start")
    await world.from_menu(world.bob, "pause")
    second = world.live
    await world.wait(1801)

    assert (first.table.put_away, second.table.put_away, world.live) == (True, True, None)
    assert records(world) == []


async def test_it_lasts_as_long_as_games_are_kept(world):
    live = await put_away(world)
    await days_later(world, 1, keep_days=40)
    await days_later(world, 38, keep_days=40)
    assert world.bot.core.sessions.get(live.id)

    await days_later(world, 2, keep_days=40)

    assert world.bot.core.sessions.get(live.id) is None


async def test_a_member_is_erased_from_it_at_once_and_the_others_can_finish(world):
    await put_away(world)

    assert "not over yet" not in await forget(world, world.bob)

    assert await traces(world, world.bob) == set()
    await world.press(world.alice, "continue")
    await world.press(world.alice, "resume")
    await world.win()
    await world.wait(3)
    assert [name for name, *_ in records(world)] == ["Alice"]


async def test_a_host_has_only_so_many(world):
    for _ in range(MOST_PUT_AWAY):
        await put_away(world, 1, board="tutorial-1")

    assert "which is the most" in said(await world.alice.slash(world.channel, "magicmaze play"))


async def test_a_match_waits_for_the_rival_both_ways(world, racing):
    await racing.building()
    live = world.live
    await world.from_menu(world.alice, "pause")
    assert "put-away" not in controls(await world.menu(world.alice))
    await world.wait(1801)
    assert controls(racing.own(world.bob)) == {}
    with pytest.raises(Declined):
        await world.bot.bars.bar(world.guild.id, world.bob.id, by=world.alice.id)

    await world.press(world.alice, "continue")

    assert "other side" in said(await world.press(world.alice, "resume"))
    assert "other side" in said(await world.from_menu(world.mod, "resume"))
    await world.press(world.bob, "resume")
    await world.wait(4)
    assert live.table.running


async def test_a_stranger_takes_no_seat_while_its_players_may_be_away(world):
    await world.start(2, board="A")
    await world.from_menu(world.alice, "pause")

    refused = await world.press(world.erin, "join", on=await world.menu(world.erin))

    assert "once its players have resumed" in said(refused)


async def test_whoever_continues_and_leaves_hands_it_back(world):
    live = await put_away(world)

    await world.press(world.bob, "continue")
    await world.from_menu(world.bob, "leave")

    assert (live.table.ending, live.table.host) == (None, world.alice.id)


async def test_the_daily_command_brings_back_today_s_puzzle(world):
    await world.daily(world.alice)
    await world.press(world.alice, "start")
    live = world.live
    await world.crash()
    await world.wait(1900)

    await world.daily(world.alice)
    await world.press(world.alice, "resume")

    assert [(each.id, each.table.running) for each in world.bot.tables] == [(live.id, True)]
