"""Games survive the bot: crashes, shutdowns and lost connections."""

import sqlite3
from contextlib import closing

import pytest

from games.magic_maze import solver
from tests.support.world import controls, said, text


def sand(world):
    return world.game.glass.left(world.live.table.play_time(world.live.table.now))


@pytest.mark.parametrize(("stop", "slack"), [("crash", 1_000), ("terminate", 0)])
async def test_a_game_comes_back_paused_where_it_was(world, stop, slack):
    await world.start(4, board="D")
    for move in solver.solve(world.game).moves[:5]:
        await world.move(*move)
    await world.wait(40.7)
    before, message = world.live.table.game, world.board.id

    await getattr(world, stop)(downtime=2_000)

    assert world.live.table.game == before
    assert 259_300 <= sand(world) <= 259_300 + slack
    assert "while I was away" in text(world.board)
    assert world.board.id == message
    assert controls(world.board)["move:prince:north"]["emoji"]["id"]
    await world.press(world.bob, "resume")
    await world.play()
    assert "king again" in text(world.board)


async def test_a_shutdown_shows_the_pause_before_the_bot_goes(world):
    await world.start(board="D")

    await world.close()

    assert "resume" in controls(world.board)


async def test_a_move_that_beats_the_repaint_gets_the_paused_picture(world):
    await world.start()
    world.env.inject_error("PATCH", "/channels/*", status=503)
    await world.crash()
    assert "resume" not in controls(world.board)

    result = await world.press(world.alice, "move:prince:north")

    assert not result.ephemeral
    assert "resume" in controls(world.board)
    assert world.game.last is None


async def test_a_win_that_was_stored_but_not_shown_is_shown_after_a_crash(world):
    await world.start()
    *moves, (pawn, direction) = solver.solve(world.game).moves
    for move in moves:
        await world.move(*move)
    world.env.inject_error("*", "*", status=503, times=None)
    await world.send(world.alice, f"move:{pawn}:{direction}")
    world.backend.faults.clear()
    assert "You found" not in text(world.board)

    await world.crash()

    assert "You found" in text(world.board)
    await world.press(world.alice, "next")
    assert "Tutorial 2" in text(world.board)


async def test_tables_that_are_up_to_date_are_left_alone_at_a_restart(world):
    await world.start()
    await world.from_menu(world.alice, "pause")

    with world.requests() as made:
        await world.crash()
        await world.wait(5)

    assert [r for r in made if "/channels/" in r.path] == []


async def test_a_lobby_expires_after_five_minutes_in_which_the_bot_ran(world):
    await world.lobby(2, board="B")
    await world.crash(downtime=60)
    await world.press(world.carol, "join")

    await world.wait(200)
    await world.terminate(downtime=4000)
    await world.wait(90)
    assert world.live.table.in_lobby

    await world.wait(15)
    assert world.live is None


@pytest.mark.parametrize(("gap", "paused"), [(4, False), (6, True)])
async def test_a_long_gateway_gap_pauses_the_game_as_of_its_start(world, gap, paused):
    await world.start(board="D")
    await world.wait(10)

    with world.env.as_bot():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(gap)
    with world.env.as_bot():
        world.bot.dispatch("shard_resumed", 0)
    await world.wait(10)

    assert world.live.table.paused == paused
    assert not paused or sand(world) == 290_000


async def test_the_sand_does_not_run_out_while_the_bot_is_disconnected(world):
    await world.start(board="D", minutes=1, never_run_out=True)
    await world.wait(58)

    with world.env.as_bot():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(4.5)

    assert world.live.table.paused
    assert sand(world) == 2_000


async def test_a_socket_that_has_died_unnoticed_costs_no_game(world):
    await world.start(board="D", minutes=1, never_run_out=True)
    await world.wait(35)

    with world.env.holding_events():
        await world.wait(60)

    assert world.live.table.paused
    assert sand(world) == 30_000


async def test_one_late_event_pauses_nothing(world):
    await world.start(board="D")
    await world.wait(61)
    with world.env.holding_events():
        await world.erin.slash(world.channel, "maze help")
        await world.wait(8)
    await world.wait(2)

    await world.move(*solver.solve(world.game).moves[0])

    assert world.game.moves == 1


async def test_a_frozen_process_costs_no_sand(world):
    await world.start(board="D")
    await world.wait(10.5)

    world.backend.advance_clock(600)
    await world.wait()

    assert world.live.table.paused
    assert sand(world) == 290_000
    assert len(world.game.deck) == 3


async def test_an_unreadable_table_harms_no_other_and_frees_its_channel(world, caplog):
    await world.start()
    other = world.guild.create_text_channel("other")
    await world.bob.slash(other, "magicmaze play")
    with closing(sqlite3.connect(world.database)) as database, database:
        database.execute("UPDATE tables SET state = '{}' WHERE channel_id = ?", [other.id])

    await world.crash()

    assert "cannot be read" in caplog.text
    caplog.clear()
    assert world.live.table.paused
    assert (
        said(await world.press(world.bob, "start", on=other.last_message)) == "That game is over."
    )
    assert not (await world.bob.slash(other, "magicmaze play")).ephemeral


@pytest.mark.parametrize("how", ["terminate", "crash"])
async def test_a_pause_is_timed_only_while_the_bot_runs(world, how):
    await world.start(2, board="B")
    await world.from_menu(world.alice, "pause")
    await world.wait(10 * 60)

    await getattr(world, how)(downtime=8 * 24 * 3600)
    await world.wait(9 * 60)
    live = world.live
    assert not live.table.put_away

    await world.wait(22 * 60)
    assert live.table.put_away


async def test_a_sleep_of_days_ends_no_game(world):
    await world.start(2, board="D")
    await world.wait(3)

    world.backend.advance_clock(8 * 24 * 3600)
    await world.wait(2)
    assert world.live.table.paused
    await world.press(world.alice, "resume")

    table = world.live.table
    assert table.running
    assert table.play_time(table.now) <= 4000
