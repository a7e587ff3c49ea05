"""`/maze forget-me`, for a member whose games are over."""

import asyncio
import copy
import logging
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.services.records import recorder
from bot.store import history, schema
from bot.store.engines.faults import NotStored
from bot.store.privacy import traces as stored_traces
from bot.store.privacy.traces import TraceStore
from cogs.privacy import panel
from games.records import aliases
from tests.bot.services.records.test_recording import play_daily
from tests.bot.services.replays.test_asking import film
from tests.cogs.magic_maze.test_endless_boards import POND, attach
from tests.cogs.maze_racers import test_trial as trials
from tests.support.books import Panel, server_page, sql
from tests.support.postgres import on_both
from tests.support.racing import Racing
from tests.support.traces import ask, dump, forget, holding, in_the_files, traces, win
from tests.support.world import controls, said, text


async def story(world, table):
    live = await world.bot.tables.find(table)
    return list(live.spec.codec.read_log(await world.bot.core.store.log(table)))


def elsewhere(world):
    """Another server, with Alice and Bob in it."""
    other = copy.copy(world)
    other.guild = world.env.create_guild()
    other.channel = other.guild.create_text_channel("games")
    other.alice, other.bob = other.members = [
        other.guild.add_member(member.user) for member in world.members[:2]
    ]
    return other


async def duel(world):
    racing = Racing(world)
    await racing.building()
    await racing.build()
    await racing.race(0)
    await world.from_menu(world.bob, "leave")
    return racing.live.id


async def test_it_asks_first_and_no_keeps_everything(world):
    await win(world)
    before = await dump(world)

    question = await ask(world, world.bob)
    assert "1 game in 1 server" in text(question)
    assert "cannot be undone" in text(question)
    assert "leave your table" not in text(question)
    await world.press(world.bob, "no", on=question)

    assert text(world.private(world.bob)[-1]) == "Nothing was erased."
    assert await dump(world) == before


@on_both
async def test_a_member_goes_from_every_server_and_the_others_lose_nothing(world, monkeypatch):
    monkeypatch.setattr(stored_traces, "_ENTRIES_AT_ONCE", 3)
    other = elsewhere(world)
    await world.env.settle()
    await win(world)
    await duel(other)
    before = await dump(world)
    assert len(await traces(world, world.bob)) == 6

    answer = await forget(world, world.bob)

    assert "2 games in 2 servers" in answer
    assert "1 board or challenge won" in answer
    assert "from 2 stored games" in answer
    assert "not over yet" not in answer
    assert await traces(world, world.bob) == set()
    assert not in_the_files(world, world.bob)
    after = await dump(world)
    for name in ("records", "standings", "wins", "direct_messages", "recorded"):
        assert after[name] == [row for row in before[name] if world.bob.id not in row]
    await world.crash()
    await world.wait(5)
    assert await traces(world, world.bob) == set()
    assert "yet to begin" in (await Panel.open(world, world.bob)).text
    assert "1016" in (await Panel.open(other, other.alice)).text
    board = await (await server_page(other, other.alice)).pick("Duel")
    assert "Alice" in board
    assert "Bob" not in board


async def test_a_backlog_is_still_counted_in_order_for_the_others(world, monkeypatch):
    await win(world, 1)
    ((state, at),) = sql(world, "SELECT state, ended_at FROM tables, records")
    await win(world, 2)
    for number in range(1, 2 * recorder.BATCH):
        loss = state.replace(f'"now":{at}', f'"now":{at - number}').replace('"won"', '"lost"')
        row = number, world.guild.id, loss
        sql(world, "INSERT INTO tables VALUES (?, 'magic-maze', ?, 1, 1, 9, ?, 1, 0)", *row)
    for name in ("records", "standings", "recorded"):
        sql(world, f"DELETE FROM {name}")
    monkeypatch.setattr(recorder, "_REST_SECONDS", 10)
    await world.crash()

    await forget(world, world.bob)
    await world.wait(30)

    assert "Winning streak: **2**" in (await Panel.open(world, world.alice)).text
    assert await traces(world, world.bob) == set()


async def test_it_works_in_a_direct_message_and_in_french(world, payload):
    await win(world)
    payload["locale"] = "fr"
    user = world.bob.user

    question = (await user.slash("maze forget-me")).response
    assert "1 partie sur 1 serveur" in text(question)
    await world.press(user, "yes", on=question)

    assert await traces(world, world.bob) == set()


async def test_a_stranger_is_told_that_there_was_nothing(world):
    assert "No ended game or tournament had your name" in await forget(world, world.bob)
    assert await traces(world, world.bob) == set()


async def test_hosts_leavers_the_removed_and_moderators_all_go(world):
    await world.start(4)
    table = world.live.id
    await world.from_menu(world.bob, "leave")
    await world.pick(world.alice, "remove", str(world.carol.id), on=await world.menu(world.alice))
    await world.mod.slash(world.channel, "maze stop")
    await world.wait()
    gone = world.alice, world.bob, world.carol, world.mod

    for member in gone:
        assert await traces(world, member)
        await forget(world, member)
        assert await traces(world, member) == set()

    steps = await story(world, table)
    actors = {action.by.id for action, _ in steps if action and action.by} - {world.dave.id}
    assert len(actors) == len(gone)
    assert all(actor in aliases.IDS for actor in actors)
    assert [member.name for member in steps[-1][1].members] == [aliases.NAME, "Dave"]


async def test_nothing_links_one_game_s_alias_to_another_s(world):
    tables = [await win(world), await win(world)]

    await forget(world, world.bob)

    assert len({(await story(world, table))[-1][1].seats[1].id for table in tables}) == 2


@pytest.mark.parametrize("name", ["a", "name", "id", "Alice", 'x"},{\\', "1"])
async def test_a_name_that_is_part_of_other_text_changes_nothing_else(world, name):
    world.members[1] = member = world.member(name)
    table = await win(world)
    before = await story(world, table)

    await forget(world, member)

    after = await story(world, table)
    assert await holding(world, member.id) == set()
    assert [state.game for _, state in after] == [state.game for _, state in before]
    assert [held.name for held in after[-1][1].members] == ["Alice", aliases.NAME]


async def whole_match(world):
    racing = Racing(world)
    await racing.building()
    await racing.build()
    await racing.race(1)
    await racing.next_round()
    await racing.build()
    await racing.race(1)
    assert racing.live.table.ending
    return racing.live.id


@pytest.mark.parametrize("play", [win, duel, whole_match])
async def test_the_others_keep_their_replay_and_their_buttons(world, crew, play):
    table = await play(world)
    await world.wait()
    ended = world.board
    await world.press(world.alice, str(table), on=ended)
    before = film(world, world.private(world.alice)[-1])

    await forget(world, world.bob)
    await world.crash()

    await world.press(world.alice, str(table), on=ended)
    assert crew.jobs == 2
    assert film(world, world.private(world.alice)[-1]) == before
    for verb in controls(ended).keys() - {str(table)}:
        await world.press(world.alice, verb, on=ended)
        await world.wait()
        if world.live:
            assert [member.name for member in world.live.table.members] == ["Alice"]
            await world.stop(world.alice)
    assert await traces(world, world.bob) == set()


async def time_trial(world):
    await trials.attach(world, trials.MAZE)
    await world.press(world.alice, "start")
    await world.wait(3.001)
    await trials.run(world)


async def test_the_buttons_of_a_game_with_nobody_left_in_it_still_answer(world, crew):
    await time_trial(world)
    await world.wait()
    ended = world.board
    await forget(world, world.alice)
    assert len(controls(ended)) > 1

    for verb in controls(ended):
        answer = await world.press(world.carol, verb, on=ended)
        assert answer.response or answer.followups
        await world.stop(world.carol)

    assert await traces(world, world.alice) == set()


async def test_the_title_of_a_board_file_goes_with_whoever_brought_it(world):
    title = next(line for line in POND.splitlines() if line.startswith("name"))
    await attach(world, POND.replace(title, 'name = "Garden of Alice"'), cards=1)
    await world.press(world.bob, "join")
    await world.press(world.alice, "start")
    await world.win()
    ended = world.board

    await forget(world, world.bob)
    assert await holding(world, "Garden") == {"tables", "log"}
    await forget(world, world.alice)

    assert await holding(world, "Garden") == set()
    await world.press(world.carol, "again", on=ended)
    assert "Your board" in text(world.board)


@pytest.mark.parametrize("restart", [False, True])
async def test_erasing_buys_no_second_first_try_at_the_daily_puzzle(world, restart):
    await world.alice.slash(world.channel, "magicmaze daily")
    await world.press(world.alice, "start")
    if not restart:
        await world.stop(world.alice)
    await forget(world, world.alice)
    assert await traces(world, world.alice) == set()
    if restart:
        await world.crash()

    await play_daily(world, world.alice)

    assert "not a first try" in text(world.own(world.alice))
    marks = await world.bot.core.database.read(schema.records.select())
    assert [row.marks for row in marks] == ["retry"]


@pytest.mark.parametrize("name", ["release-1.sql", "release-1-racers.sql", "release-2.sql"])
async def test_what_earlier_releases_stored_is_erased_too(world, restore, name):
    await world.wait(3600)
    await restore(name)
    for member in world.members[:3]:
        await forget(world, member)
    world.backend.delete_channel(world.channel.id)
    await world.wait(15)

    for member in world.members[:3]:
        assert await traces(world, member) == set()


async def test_it_is_finished_after_a_crash_at_any_write(world, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    for writes in range(1, 100):
        world.members[1] = member = world.member(f"Player{writes}x")
        table = await win(world)
        database, left = world.bot.core.database, iter(range(writes))
        write = database.write

        async def dying(*rows, write=write, left=left, **options):
            if next(left, None) is None:
                raise NotStored("dead")
            await write(*rows, **options)

        monkeypatch.setattr(database, "write", dying)
        finished = "Erased" in await forget(world, member)
        await world.crash()
        await world.wait(1)

        assert await traces(world, member) == set()
        seats = {state.seats[1].id for _, state in await story(world, table) if state.seats[1]}
        assert len(seats) == 1
        if finished:
            break
    assert 5 < writes < 20


async def test_a_database_that_refuses_is_said_so_or_waited_for(world, monkeypatch):
    await win(world)

    async def refuse(*_, **__):
        raise NotStored("full")

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.core.database, "write", refuse)
        assert "nothing was erased" in await forget(world, world.bob)
    await world.wait(10)
    with monkeypatch.context() as patch:
        patch.setattr(TraceStore, "scrub_table", refuse)
        assert "Erasing…" in await forget(world, world.bob)
    await world.wait(6)

    assert "Erased" in text(world.private(world.bob)[-1])
    assert await traces(world, world.bob) == set()


async def test_a_table_that_cannot_be_read_is_erased_all_the_same(world):
    table = await win(world)
    row = await world.bot.core.store.get(table)
    for number, state in enumerate(
        [row.state.replace('"version":1', '"version":9'), row.state[:-9]]
    ):
        copied = replace(row, id=table + 10**6 + number, state=state, ended=bool(number))
        await world.bot.core.store.create(copied, state)

    await forget(world, world.bob)

    assert await traces(world, world.bob) == set()


async def test_one_erasure_that_fails_holds_up_no_other(world, monkeypatch, caplog):
    await win(world)
    drop = TraceStore.drop_records

    async def failing(self, member):
        assert member != world.bob.id
        await drop(self, member)

    monkeypatch.setattr(TraceStore, "drop_records", failing)
    assert "went wrong" in await forget(world, world.bob)
    assert "Erased" in await forget(world, world.alice)
    assert any(record.levelno == logging.ERROR for record in caplog.records)
    caplog.clear()

    monkeypatch.setattr(TraceStore, "drop_records", drop)
    await world.crash()
    assert await traces(world, world.bob) == set()


async def test_a_member_has_one_erasure_in_ten_minutes(world):
    await forget(world, world.bob)

    assert "ask again" in said(await world.bob.slash(world.channel, "maze forget-me"))
    await world.wait(600)
    assert "Erased" in await forget(world, world.bob)


async def test_the_queue_is_bounded(world, monkeypatch):
    async def held_up(*_):
        while not let_go:  # noqa: ASYNC110
            await asyncio.sleep(1)

    let_go = False
    monkeypatch.setattr(panel, "MOST_WAITING", 2)
    monkeypatch.setattr(TraceStore, "drop_records", held_up)
    for member in (world.alice, world.bob):
        assert "Erasing…" in await forget(world, member)

    assert "right now" in said(await world.bob.slash(world.channel, "maze forget-me"))
    assert "not begun" in said(await world.carol.slash(world.channel, "maze forget-me"))
    let_go = True
    await world.wait(40)
    assert "Erased" in text(world.private(world.bob)[-1])


async def test_the_file_loses_them_on_a_sqlite_that_keeps_freed_pages_by_default(world):
    def default(connection, _):
        connection.cursor().execute("PRAGMA secure_delete=OFF")

    sa.event.listen(sa.Pool, "connect", default)
    try:
        await world.crash()
        await win(world)
        await world.wait(4)
        await forget(world, world.bob)
    finally:
        sa.event.remove(sa.Pool, "connect", default)

    assert not in_the_files(world, world.bob)
