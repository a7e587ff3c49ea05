"""`/maze forget-me`, for a member who is at a table, in a tournament or muted."""

import asyncio

from bot.store import schema
from bot.store.privacy.traces import TraceStore
from games.magic_maze import solver
from games.records import aliases
from tests.cogs.magic_maze.test_crowd import Show
from tests.support.books import Panel
from tests.support.evening import Evening, rows
from tests.support.postgres import on_both
from tests.support.quiet import Quiet
from tests.support.racing import Racing
from tests.support.traces import ask, forget, holding, in_the_files, traces, win
from tests.support.world import said, text


async def names(world):
    return sorted(row.name for row in await world.bot.core.database.read(schema.records.select()))


async def test_a_lobby_of_one_s_own_goes_at_once_with_all_its_seats(world):
    await world.lobby()
    await world.from_menu(world.alice, "join:extra")
    assert "leave your table" in text(await ask(world, world.alice))

    assert "not over yet" not in await forget(world, world.alice)

    assert world.live is None
    assert await traces(world, world.alice) == set()


async def test_a_duel_is_forfeited_and_the_rival_keeps_the_win(world):
    racing = Racing(world)
    await racing.building()
    await racing.build()

    assert "not over yet" not in await forget(world, world.bob)

    await world.wait(10)
    assert await traces(world, world.bob) == set()
    assert not in_the_files(world, world.bob)
    assert "1016" in (await Panel.open(world, world.alice)).text


async def test_the_others_play_on_and_the_rest_goes_at_the_end_even_after_a_restart(world):
    await world.start(3)

    assert "1 game or tournament is not over yet" in await forget(world, world.alice)

    assert "Alice" not in text(world.board)
    assert await traces(world, world.alice) == {"log", "erasures"}
    await world.crash()
    await world.wait(5)
    await world.press(world.bob, "resume")
    await world.win()
    await world.wait()
    assert await traces(world, world.alice) == set()
    assert await names(world) == ["Bob", "Carol"]


async def test_a_later_game_is_recorded_as_usual(world):
    await world.start(2)
    first = world.channel
    await forget(world, world.alice)
    world.channel = world.guild.create_text_channel("other")

    await win(world, 1)
    await world.bob.slash(first, "maze stop")
    await world.wait(4)

    assert await names(world) == ["Alice"]
    assert await traces(world, world.alice) == {"tables", "log", "records", "standings", "wins"}


async def test_erasing_lifts_no_bar(world):
    await world.start(2)
    await world.pick(world.alice, "remove", str(world.bob.id), on=await world.menu(world.alice))

    await forget(world, world.bob)

    assert world.live.table.barred == (world.bob.id,)
    await world.win()
    await world.wait()
    assert await traces(world, world.bob) == set()


async def test_a_bar_that_again_carries_over_before_the_erasure_goes_too(world, monkeypatch):
    await world.start(2)
    await world.pick(world.alice, "remove", str(world.bob.id), on=await world.menu(world.alice))
    await forget(world, world.bob)
    scrub = TraceStore.scrub_table

    async def slowly(*arguments):
        await asyncio.sleep(10)
        await scrub(*arguments)

    monkeypatch.setattr(TraceStore, "scrub_table", slowly)
    await world.win()
    await world.press(world.alice, "again")
    assert world.live.table.barred == (world.bob.id,)

    await world.wait(15)
    await world.stop(world.alice)
    await world.wait(15)

    assert await traces(world, world.bob) == set()


async def test_a_seat_that_again_carries_over_during_the_erasure_is_given_up(world, monkeypatch):
    await win(world)
    drop = TraceStore.drop_records

    async def slowly(*arguments):
        await asyncio.sleep(10)
        await drop(*arguments)

    monkeypatch.setattr(TraceStore, "drop_records", slowly)
    await forget(world, world.bob)
    await world.press(world.alice, "again")
    assert world.live.table.seats_of(world.bob.id)

    await world.wait(10)

    assert not world.live.table.seats_of(world.bob.id)
    await world.stop(world.alice)
    await world.wait(4)
    assert await traces(world, world.bob) == set()


async def test_a_crowd_s_teams_and_bars_forget_too(world):
    show = Show(world)
    await show.open()
    table = world.live.id
    for member in (world.bob, world.carol, world.dave):
        await show.press(member, "team")
    await world.wait(3)
    await show.organise("bar", world.carol)
    await world.wait(3)

    for member in (world.bob, world.carol):
        assert "not over yet" in await forget(world, member)
    await world.stop(world.alice)
    await world.wait(4)

    assert await holding(world, world.bob.id, world.carol.id) == set()
    live = await world.bot.tables.find(table)
    *_, (_, last) = live.spec.codec.read_log(await world.bot.core.store.log(table))
    assert last == live.table
    assert list(last.game.crowd.roster) == [world.dave.id]


async def test_again_brings_no_erased_member_back_into_a_crowd(world):
    show = Show(world)
    await show.start(board="tutorial-1", mode="instant")
    await show.play(solver.solve(world.game).moves, 2.5)
    await world.crash()
    await show.press(world.dave, "again")

    await forget(world, world.bob)
    await show.press(world.alice, "again")

    assert world.live
    assert await traces(world, world.bob) == set()


@on_both
async def test_an_owed_unmute_outlasts_the_erasure_and_names_no_erased_host(world, monkeypatch):
    quiet = Quiet(world, monkeypatch)
    await quiet.silent(2)
    for member in (world.alice, world.bob):
        await member.leave_voice()
    await world.stop(world.alice)
    await world.wait(4)

    assert "still owe you an unmute" in await forget(world, world.alice)

    assert await holding(world, "Alice") == set()
    assert await holding(world, world.alice.id) == {"mutes"}
    await world.crash()
    for member in (world.alice, world.bob):
        assert quiet.muted(member)
        await member.join_voice(quiet.room)
    await world.wait(5)
    assert quiet.everyone_is_free()
    assert await traces(world, world.alice) == set()


async def test_a_muted_member_has_their_voice_back(world, monkeypatch):
    quiet = Quiet(world, monkeypatch)
    await quiet.silent(2)

    assert "unmute" not in await forget(world, world.bob)

    assert not quiet.muted(world.bob)
    assert await quiet.can_write(world.bob)
    assert quiet.muted(world.alice)


async def test_an_entrant_is_withdrawn_before_the_draw(world):
    evening = Evening(world)
    await evening.open(3)
    assert "withdrawn" in text(await ask(world, world.bob))

    await forget(world, world.bob)

    assert await traces(world, world.bob) == set()
    assert [each.name for each in evening.programme.entrants] == ["Alice", "Carol"]


@on_both
async def test_a_tournament_goes_on_and_then_forgets(world):
    evening = Evening(world)
    await evening.start(3)
    loser, winner = evening.players(1)
    (finalist,) = (each for each in world.members[:3] if each not in (loser, winner))
    await evening.arrive(1)
    await evening.concede(1, 0)
    assert "keeps you on its list" in text(await ask(world, winner))

    assert "2 games or tournaments are not over yet" in await forget(world, winner)
    await world.crash()
    await evening.wait(8)
    await evening.arrive(2)
    await evening.concede(2, evening.players(2).index(finalist))
    await evening.wait(12)

    assert await traces(world, winner) == set()
    assert await names(world) == sorted([loser.name, finalist.name])
    assert winner.name not in f"{evening.programme} {evening.state} {text(evening.message)}"
    assert evening.programme.podium[0][0].name == aliases.NAME
    (sheet,) = (await evening.press(loser, "sheet")).response.attachments
    final = rows(world.backend.cdn.get(sheet.url))[-1]
    assert {final["user_a"], final["user_b"]} == {"", f"<@{finalist.id}>"}
    assert aliases.NAME in said(await evening.press(loser, "matches"))


async def test_a_tournament_that_another_has_followed_forgets_too(world):
    evening = Evening(world)
    await evening.start(2)
    await evening.overrule(1, 0)
    await evening.wait(4)
    await evening.organiser.slash(world.channel, "maze tournament")
    assert await traces(world, world.bob) == {"tournaments"}

    await forget(world, world.bob)

    assert await traces(world, world.bob) == set()
    assert await traces(world, world.alice) == {"tournaments"}


async def test_a_tournament_s_deleted_message_does_not_come_back(world):
    evening = Evening(world)
    await evening.start(2)
    await evening.overrule(1, 0)
    await evening.wait(4)
    world.backend.delete_message(world.channel.id, evening.message.id)
    await evening.wait(4)
    before = len(world.boards())

    await forget(world, world.bob)

    assert len(world.boards()) == before
    assert await traces(world, world.bob) == set()
