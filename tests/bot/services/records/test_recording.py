"""One record for each finished game and player, whatever comes between the end and the write."""

import pytest
from sqlalchemy.exc import OperationalError

from bot.services.records import recorder
from bot.specs.magic_maze import daily
from bot.store.engines.faults import NotStored
from bot.store.records import RecordStore
from games.magic_maze.daily import DAY
from games.records import results
from tests.cogs.maze_racers.test_trial import MAZE, attach, run
from tests.support.books import Panel, games_of, put, records, sql, win

BOTH = [("Alice", 1, ""), ("Bob", 1, "")]


def failing(monkeypatch, method, error):
    async def fail(*_):
        raise error

    monkeypatch.setattr(RecordStore, method, fail)


async def play_daily(world, member, channel=None):
    home, world.channel = world.channel, channel or world.channel
    await member.slash(world.channel, "magicmaze daily")
    if world.live.table.in_lobby:
        await world.press(member, "start")
    day = world.game.options.day
    await world.win()
    world.channel = home
    return day


async def streak(world, member, day):
    return await daily.streak(world.bot.core, member.id, day)


async def test_a_game_is_recorded_once_however_often_the_bot_restarts(world):
    await world.start(2)
    await world.win()
    assert records(world) == BOTH

    for restart in (world.crash, world.terminate):
        await restart()
        await world.wait(5)

    assert records(world) == BOTH
    assert "Won **1** of 1" in (await Panel.open(world, world.bob)).text


@pytest.mark.parametrize(
    ("method", "error"),
    [("count", NotStored("full")), ("standings", OperationalError("", (), OSError("gone")))],
)
async def test_a_database_that_refuses_only_delays_the_record(world, method, error):
    with pytest.MonkeyPatch.context() as patch:
        failing(patch, method, error)
        await world.start(2)
        await world.win()
        await world.wait(12)
        assert records(world) == []

    await world.wait(6)

    assert records(world) == BOTH


async def test_a_write_that_is_refused_part_way_leaves_nothing_to_double(world):
    refuse = "BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'no'); END"
    sql(world, f"CREATE TRIGGER refuse {refuse}")
    await world.start(2)
    await world.win()
    assert records(world) == sql(world, "SELECT * FROM recorded") == []

    sql(world, "DROP TRIGGER refuse")
    await world.wait(6)

    assert records(world) == BOTH


async def test_a_crash_between_the_end_and_the_write_loses_nothing(world, monkeypatch):
    with monkeypatch.context() as patch:
        failing(patch, "count", NotStored("full"))
        await world.start(2)
        await world.win()
        await world.crash()
    assert records(world) == []

    await world.wait(3)

    assert records(world) == BOTH


async def test_a_write_that_was_made_but_reported_lost_is_not_made_again(world, monkeypatch):
    count = RecordStore.count

    async def unsure(*arguments):
        await count(*arguments)
        raise NotStored("the connection dropped")

    monkeypatch.setattr(RecordStore, "count", unsure)
    for _ in range(2):
        await world.start(2)
        await world.win()
        await world.wait(12)

    assert "Won **2** of 2" in (await Panel.open(world, world.bob)).text


async def test_erased_records_stay_erased_and_the_rest_need_no_table_or_log(world):
    await world.start(2)
    await world.win()
    for table in ("records", "standings"):
        sql(world, f"DELETE FROM {table} WHERE member_id = ?", world.alice.id)
    await world.crash()
    await world.wait(5)
    for table in ("log", "tables"):
        sql(world, f"DELETE FROM {table}")

    assert "has yet to begin" in (await Panel.open(world, world.alice)).text
    assert "First Steps" in await games_of(world, world.bob)


async def test_a_backlog_is_counted_after_the_start_in_batches_and_in_order(world, monkeypatch):
    await world.start()
    await world.win()
    ((state, ended_at),) = sql(world, "SELECT state, ended_at FROM tables, records")
    copies = 2 * recorder.BATCH + 5
    for number in range(1, copies + 1):
        # The table that opened first ended last, and was the only loss. Their logs are pruned.
        copy = state.replace(f'"now":{ended_at}', f'"now":{ended_at + 1000 - number}')
        copy = copy.replace('"won"', '"lost"') if number == 1 else copy
        row = (number, world.guild.id, copy)
        sql(world, "INSERT INTO tables VALUES (?, 'magic-maze', ?, 1, 1, 9, ?, 1, 0)", *row)
    sql(world, "INSERT INTO tables VALUES (99, 'magic-maze', 1, 1, 1, 9, 'torn', 1, 0)")
    monkeypatch.setattr(recorder, "_REST_SECONDS", 10)

    await world.crash()
    assert len(records(world)) == 1
    await world.wait(3)
    assert len(records(world)) == recorder.BATCH
    assert "still counting" in (await Panel.open(world, world.alice)).text
    await world.wait(30)

    summary = (await Panel.open(world, world.alice)).text
    assert f"Won **{copies}** of {copies + 1}" in summary
    assert f"Winning streak: **0** (best {copies})" in summary


async def test_the_first_releases_games_are_brought_in(world, restore):
    await restore("release-1.sql")
    assert records(world, "name, won, marks, moves") == [("Alice", 1, "", 6)]

    await world.press(world.bob, "resume")
    await world.win()

    assert records(world)[1:] == BOTH
    assert "2 players · challenges 1, 7 · 3 glasses · 1 card" in await games_of(world, world.bob)


async def test_a_match_begun_in_the_first_release_keeps_its_first_rounds_time(
    world, racing, restore, monkeypatch
):
    monkeypatch.setattr(results, "is_worth_timing", lambda _: True)
    await restore("release-1-racers.sql")
    racing.live = world.live

    await racing.press(world.alice, "resume")
    await world.from_menu(world.bob, "leave")

    assert records(world, "name, tenths, points") == [("Alice", 13, 16), ("Bob", None, -16)]


async def test_a_time_trial_is_recorded_and_unranked(world):
    await attach(world, MAZE)
    await world.press(world.alice, "start")
    await world.wait(3.001)
    presses = await run(world)

    games = await games_of(world, world.alice)
    assert f"Time trial · 3 × 2\n**Won** · {presses}." in games
    assert "Unranked: a pasted maze" in games


async def test_a_daily_streak_is_right_before_and_after_its_record_is_written(world, monkeypatch):
    with world.env.as_bot():
        today = world.bot.clock.now() // DAY
    past = [win(world.alice.id, "Alice", 50, board="daily", day=today - n) for n in (4, 2, 1)]
    await put(world, past)
    assert await streak(world, world.alice, today) == 0
    with monkeypatch.context() as patch:
        failing(patch, "count", NotStored("full"))
        assert await play_daily(world, world.alice) == today
        assert len(records(world)) == len(past)
        assert await streak(world, world.alice, today) == 3
        assert await streak(world, world.bob, today) == 0

    await world.wait(6)

    assert len(records(world)) == len(past) + 1
    assert await streak(world, world.alice, today) == 3
    assert await streak(world, world.alice, today - 1) == 2
    assert "Daily streak: **3** (best 3)" in (await Panel.open(world, world.alice)).text


async def test_only_the_first_daily_is_ranked_wherever_it_was_played(world):
    elsewhere = world.env.create_guild()
    channel, here = elsewhere.create_text_channel("games"), world.alice
    world.members[0] = elsewhere.add_member(here.user)
    day = await play_daily(world, world.members[0], channel)
    world.members[0] = here
    assert await streak(world, here, day) == 1
    assert "has yet to begin" in (await Panel.open(world, here)).text

    await play_daily(world, here)

    assert records(world) == [("Alice", 1, ""), ("Alice", 1, "retry")]
    assert "Unranked: not a first try" in await games_of(world, here)
