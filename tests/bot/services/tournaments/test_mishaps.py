"""Crashes at awkward moments, deleted things, and a Discord that says no."""

import itertools

import pytest

from bot.store import schema
from bot.store.engines.faults import NotStored
from bot.store.tournaments import TournamentStore
from games.tournament.state import Phase, Verdict
from tests.support.evening import rows
from tests.support.world import controls, said, text


async def table_count(world):
    return len(await world.bot.core.database.read(schema.tables.select()))


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("write", range(1, 7))
async def test_a_crash_at_each_write_repeats_nothing(world, evening, monkeypatch, write, stored):
    """The writes after the draw: thread, call, two arrivals, result and podium."""
    await evening.open(2)
    save, count, struck = TournamentStore.save, itertools.count(), []

    async def dying(*arguments, **keywords):
        """From the fatal write until the crash, the bot gets no further with anything."""
        if struck == [write]:
            raise NotStored
        fatal = next(count) == write
        if stored or not fatal:
            await save(*arguments, **keywords)
        if fatal:
            struck.append(write)
            raise NotStored

    async def recover():
        await evening.wait(3)
        if struck == [write]:
            struck.append("crashed")
            await world.crash(downtime=30)
            await evening.wait(3)

    monkeypatch.setattr(TournamentStore, "save", dying)
    await evening.organise("start")
    await recover()
    for side in (0, 1):
        while side not in evening.bout(1).here:
            call = [m for m in evening.thread(1).history() if "<@" in text(m)][-1]
            id_ = f"tournament:{evening.event.id}:here:1"
            await evening.players(1)[side].click(call, custom_id=id_)
            await recover()
    await evening.concede(1, side=0)
    await recover()

    assert struck == [write, "crashed"]
    assert evening.state.announced
    assert (len(world.channel.threads), await table_count(world)) == (1, 1)
    assert [row["result"] for row in rows(evening.sheets()[-1])] == ["conceded"]
    # Discord drops a post whose nonce it has just seen, which simcord does not.
    posts = [r.json for r in world.env.http_requests if r.method == "POST" and r.json]
    for mark in ("⏳", "The podium"):
        repeated = [p for p in posts if mark in str(p) and p.get("enforce_nonce")]
        assert len({p["nonce"] for p in repeated}) == 1


async def test_a_deleted_thread_is_replaced_and_the_score_kept(world, evening):
    await evening.start(2)
    world.backend.delete_channel(evening.thread(1).id)
    await evening.wait(4)
    await evening.arrive(1)
    await evening.win_round(1, side=1)

    world.backend.delete_channel(evening.thread(1).id)
    await evening.wait(6)
    await evening.arrive(1)
    assert evening.racing(1).match.wins == (0, 1)
    await evening.win_round(1, side=1)

    assert (evening.bout(1).verdict, evening.bout(1).wins) == (Verdict.PLAYED, (0, 2))
    (replay,) = controls(evening.board(1))
    await world.press(world.alice, replay, on=evening.board(1))
    await evening.wait(4)
    files = [file for m in evening.thread(1).history(viewer=world.alice) for file in m.attachments]
    assert any(file.filename.endswith(".gif") for file in files)


async def test_things_deleted_while_the_bot_was_away(world, evening):
    await evening.start(4)
    await evening.arrive(1)
    with world.env.holding_events() as events:
        world.backend.delete_channel(evening.thread(1).id)
        world.backend.delete_channel(evening.thread(2).id)
        world.backend.delete_message(world.channel.id, evening.message.id)
        events.clear()
    await world.crash()
    await evening.wait(20)

    assert "Semi-final" in text(evening.message)
    for number in (1, 2):
        await evening.arrive(number)
        assert evening.live(number).table.running


async def test_deleted_messages_come_back(world, evening):
    await evening.start(2)
    world.backend.delete_message(world.channel.id, evening.message.id)
    world.backend.delete_message(evening.thread(1).id, evening.call(1).id)
    await evening.wait(3)

    assert "Final" in text(evening.message)
    await evening.arrive(1)
    assert evening.live(1).table.running


async def test_a_deleted_channel_cancels_it(world, evening):
    await evening.start(2)
    await evening.arrive(1)
    world.backend.delete_channel(world.channel.id)
    await evening.wait(2)

    assert evening.state.phase is Phase.CANCELLED
    assert list(world.bot.tables) == []


async def test_a_lost_permission_is_named_and_costs_nobody_a_match(world, evening):
    await evening.start(3, wait=60)
    await world.permit(create_public_threads=False)
    await evening.overrule(1, side=0)
    await evening.wait(70)
    assert "Create Public Threads" in text(evening.message)

    await world.permit(create_public_threads=True)
    await evening.wait(34)

    assert "Create Public Threads" not in text(evening.message)
    await evening.arrive(2)
    assert evening.live(2).table.running


async def test_a_refused_write_changes_nothing_and_delays_a_result(world, evening, monkeypatch):
    async def refuse(*_, **__):
        raise NotStored

    await evening.start(2)
    await evening.arrive(1)
    with monkeypatch.context() as patch:
        patch.setattr(TournamentStore, "save", refuse)
        assert "could not save" in said(await evening.organise("pause"))
        await evening.concede(1, side=0)
        assert evening.bout(1).verdict is None
    await evening.wait(12)

    assert evening.bout(1).verdict is Verdict.CONCEDED


async def test_an_organisers_pause_outlasts_a_restart(world, evening):
    await evening.start(2)
    await evening.arrive(1)
    await evening.organise("pause")
    await world.terminate(downtime=60)
    await evening.wait(20)
    assert evening.live(1).table.paused

    await evening.organise("resume")
    await evening.wait(3)
    assert evening.live(1).table.running


async def test_nobody_forfeits_while_the_bot_cannot_hear(world, evening):
    await evening.start(2, wait=60)
    with world.env.as_bot():
        world.bot.dispatch("shard_disconnect", 0)
    await evening.wait(80)
    with world.env.as_bot():
        world.bot.dispatch("shard_resumed", 0)
    await evening.wait(50)
    assert evening.bout(1).verdict is None

    await evening.wait(24)
    assert "Nobody turned up" in text(evening.message)


async def test_a_table_opened_in_a_matchs_thread_gives_way(world, evening):
    await evening.start(2)
    await world.carol.slash(evening.thread(1), "magicmaze play")
    await evening.arrive(1)

    assert evening.live(1).table.event == evening.event.id


@pytest.mark.parametrize("drawn", [False, True])
async def test_a_month_with_the_bot_switched_off_cancels_nothing(world, evening, drawn):
    await (evening.start if drawn else evening.open)(2)

    await world.terminate(downtime=31 * 24 * 3600)
    await evening.wait(10)

    assert not evening.state.ended
