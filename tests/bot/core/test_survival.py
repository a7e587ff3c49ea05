"""A failing database, departures, a broken table, and more work than the bot can do."""

import contextlib
import gc
import json
import weakref

import pytest
import sqlalchemy as sa

from bot.client import MazeBot
from bot.store import schema
from bot.store.engines.faults import NotStored
from games.magic_maze import rules, solver
from tests.support.quiet import Quiet
from tests.support.world import said, text


@contextlib.contextmanager
def pragma(setting):
    """Puts the bot's own connections in that state, until it restarts."""

    def apply(connection):
        connection.exec_driver_sql(f"PRAGMA {setting}")

    sa.event.listen(sa.Engine, "begin", apply)
    try:
        yield
    finally:
        sa.event.remove(sa.Engine, "begin", apply)


@pytest.mark.parametrize("state", ["query_only=1", "max_page_count=1"])
async def test_a_read_only_or_full_database_refuses_the_move_and_loses_nothing(world, state):
    await world.start(board="C", cards=10)
    moves = iter(solver.solve(world.game).moves)

    with pragma(state):
        taken = 0
        while not (result := await world.move(*next(moves))).ephemeral:
            taken += 1
    assert "could not save" in said(result)
    assert world.game.moves == taken

    await world.crash()
    assert world.game.moves == taken
    await world.press(world.alice, "resume")
    await world.move(*solver.solve(world.game).moves[0])
    assert world.game.moves == taken + 1


@pytest.mark.parametrize(("seconds", "paused"), [(3, False), (20, True), (400, True)])
async def test_a_long_outage_of_the_database_costs_no_sand(world, seconds, paused):
    await world.start(board="D", cards=10, minutes=2)
    await world.move(*solver.solve(world.game).moves[0])
    await world.wait(5)

    with pragma("query_only=1"):
        await world.wait(seconds)
    with pragma("query_only=0"):
        await world.wait(2)

    table = world.live.table
    assert table.paused == paused
    assert table.play_time(table.now) <= 7000


async def test_a_press_in_a_long_outage_waits_for_the_database_only_once(world, monkeypatch):
    await world.start(board="D", cards=10)
    tried = []

    async def refuse(*_, entry, **__):
        tried.append(json.loads(entry)["verb"])
        raise NotStored("frozen")

    with pragma("query_only=1"):
        await world.wait(10)
        monkeypatch.setattr(world.bot.core.store, "append", refuse)
        answer = await world.move(*solver.solve(world.game).moves[0])

    assert set(tried) == {"Pause"}
    assert "could not save" in said(answer)


async def test_a_member_found_to_have_left_loses_their_seat(world, monkeypatch):
    quiet = Quiet(world, monkeypatch)
    await quiet.start()
    world.env.inject_error(
        "*", f"/guilds/*/members/{world.bob.id}", status=404, code=10007, times=None
    )

    await quiet.close_window()

    assert [member.name for member in world.live.table.members] == ["Alice"]
    assert list(quiet.overwrites()) == [world.alice.id]


async def test_the_bots_removal_from_a_server_ends_its_tables(world):
    await world.start()
    table = world.live.id

    world.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait()

    assert list(world.bot.tables) == []
    assert (await world.bot.core.store.get(table)).ended


async def test_an_error_at_one_table_touches_no_other(world, monkeypatch, caplog):
    await world.start()
    other = world.guild.create_text_channel("other")
    second = (await world.bob.slash(other, "magicmaze play", board="A")).response
    await world.press(world.bob, "start", on=second)
    move = rules.move
    monkeypatch.setattr(
        rules, "move", lambda game, *a, **k: move(game, *a, **k) if game.board.goal else 1 / 0
    )

    assert "Something went wrong" in said(
        await world.press(world.bob, "move:prince:north", on=second)
    )
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()

    await world.play()
    assert "You found the mushroom" in text(world.board)
    assert said(await world.mod.slash(other, "maze stop")) == "The table is stopped."


async def test_past_the_most_tables_new_ones_are_declined(world):
    await world.env.crash(MazeBot(world.database, most_tables=1))
    await world.lobby()
    other = world.guild.create_text_channel("other")

    assert "as many tables as I can" in said(await world.bob.slash(other, "mazeracers play"))

    await world.stop(world.alice)
    assert not (await world.bob.slash(other, "mazeracers play")).ephemeral


async def test_when_presses_keep_coming_late_moves_are_refused_until_that_ends(world):
    await world.start(board="A")
    with world.env.holding_events():
        results = [await world.send(world.alice, "move:prince:north") for _ in range(55)]
        await world.wait(1.6)
    await world.env.settle()

    # Alice is told once, since an answer costs as much as a move.
    assert [result.acknowledged for result in results] == [True] * 50 + [False] * 5
    assert len(world.private(world.alice)) == 1
    assert "more games than I can keep up with" in text(world.private(world.alice)[0])
    assert len(await world.bot.core.store.log(world.live.id)) == 2 + 49
    assert not (await world.press(world.alice, "move:prince:south")).ephemeral


@pytest.mark.parametrize(("seconds", "times_told"), [(5, 1), (10, 2)])
async def test_a_member_is_told_of_an_overload_again_after_ten_seconds(
    world, monkeypatch, seconds, times_told
):
    await world.start(board="A")
    monkeypatch.setattr("bot.core.load.Load.overloaded", True)

    for _ in range(2):
        await world.send(world.alice, "move:prince:north")
        await world.wait(seconds + 0.1)

    assert len(world.private(world.alice)) == times_told


async def test_under_overload_a_move_too_late_to_answer_costs_no_request(world):
    await world.start(board="A")
    with world.env.holding_events():
        results = [await world.send(world.alice, "move:prince:north") for _ in range(55)]
        await world.wait(2.5)
    await world.wait(1)

    assert [result.acknowledged for result in results] == [True] * 49 + [False] * 6
    assert len(await world.bot.core.store.log(world.live.id)) == 2 + 49


async def test_nothing_holds_on_to_a_table_that_has_ended(world):
    await world.lobby(board="tutorial-1")
    await world.press(world.alice, "computer:add")
    await world.press(world.alice, "start")
    await world.wait(2)
    await world.from_menu(world.alice, "computer:remove")
    table = weakref.ref(world.live)

    await world.play()
    await world.wait(20 * 60)
    gc.collect()

    assert table() is None


async def test_the_sand_that_a_refused_press_cost_is_given_back(world):
    await world.start(board="D", cards=10)
    first, second, *_ = solver.solve(world.game).moves
    await world.move(*first)
    await world.wait(1)

    with pragma("query_only=1"):
        assert "could not save" in said(await world.move(*second))
        await world.wait(4)
    with pragma("query_only=0"):
        await world.move(*second)

    table = world.live.table
    assert (table.running, table.took_a_break, world.game.moves) == (True, False, 2)
    assert table.play_time(table.now) <= 1100


async def test_in_an_outage_the_board_and_unmute_tell_the_truth(world, monkeypatch):
    quiet = Quiet(world, monkeypatch)
    await quiet.silent(2)

    with pragma("query_only=1"):
        await world.wait(15)
        assert "the game is held where it was" in text(world.board)
        assert not quiet.muted(world.bob)
        assert "no record of a mute" in said(await world.bob.slash(world.channel, "maze unmute"))
        await quiet.set_muted(world.bob, True)
    with pragma("query_only=0"):
        await world.wait(70)

    assert "held" not in text(world.board)
    assert quiet.muted(world.bob)
    assert await world.bot.core.database.read(schema.mutes.select()) == []
