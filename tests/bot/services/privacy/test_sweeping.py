"""Old games go, and so does the data of a server that has removed the bot. Nothing else does."""

import copy
from datetime import timedelta

import discord
import pytest

from bot.services.privacy import retention
from bot.store import schema
from bot.store.engines.faults import NotStored
from bot.store.privacy import deleting
from tests.bot.services.privacy.test_forgetting import duel, elsewhere
from tests.bot.services.records.test_recording import play_daily, streak
from tests.bot.services.replays.test_asking import stray_button
from tests.cogs.magic_maze.test_crowd import Show
from tests.cogs.test_shelf import keep_board
from tests.support.books import Panel
from tests.support.evening import Evening
from tests.support.postgres import on_both
from tests.support.quiet import Quiet
from tests.support.traces import DAY, days_later, dump, holding, traces, use, win
from tests.support.world import said

GAME_DATA = ("tables", "log", "records", "standings", "wins", "recorded", "direct_messages")


async def games(world):
    stored = await dump(world)
    return {name: stored[name] for name in GAME_DATA}


@pytest.fixture(autouse=True)
def daily_sweeps(monkeypatch):
    monkeypatch.setattr(retention, "_EVERY_MS", DAY * 1000)


@on_both
async def test_a_game_goes_after_90_days_and_its_records_and_progress_stay(world, monkeypatch):
    monkeypatch.setattr(deleting, "_ENTRIES_AT_ONCE", 5)
    await use(world)
    old = await win(world)
    ended = world.board
    await duel(world)
    await days_later(world, 89)
    new = await win(world)
    before = await games(world)
    assert len(before["tables"]) == 3

    await days_later(world, 2)

    after = await games(world)
    assert {row[0] for name in ("tables", "log", "recorded") for row in after[name]} == {new}
    assert after["direct_messages"] == []
    assert all(after[name] == before[name] for name in ("records", "standings", "wins"))
    assert "Won **2** of 2" in (await Panel.open(world, world.alice)).text
    assert "Old games are deleted" in said(await world.press(world.alice, str(old), on=ended))
    for verb in ("again", "next"):
        assert "That game is over" in said(await world.press(world.alice, verb, on=ended))


async def test_a_daily_streak_outlasts_its_games(world):
    await days_later(world, 0, keep_days=1)
    for _ in range(3):
        day = await play_daily(world, world.alice)
        await days_later(world, 1, keep_days=1)

    assert (await games(world))["tables"] == []
    assert await streak(world, world.alice, day) == 3
    assert "Daily streak: **3**" in (await Panel.open(world, world.alice)).text


async def test_an_old_crowd_game_s_button_says_that_it_is_gone(world, monkeypatch):
    monkeypatch.setattr("cogs.replays.PREFIX", "crowd")
    message = await stray_button(world, world.channel, 12345, "again")

    assert "no longer keep it" in said(await Show(world).press(world.alice, "again", message))


async def test_a_game_s_age_counts_from_its_end(world):
    await days_later(world, 0, keep_days=2)
    await world.start(1)
    table = world.live.id
    await days_later(world, 5, keep_days=2)
    await world.stop(world.alice)

    await days_later(world, 1, keep_days=2)
    assert await world.bot.core.store.get(table)
    await days_later(world, 1, keep_days=2)
    assert await world.bot.core.store.get(table) is None


async def test_a_match_that_waits_for_its_tournament_is_kept(world):
    await days_later(world, 0, keep_days=1)
    evening = Evening(world)
    await evening.start(3)
    await evening.arrive(1)
    await evening.concede(1, 0)
    await evening.organise("pause")

    await days_later(world, 2, keep_days=1)
    await days_later(world, 2, keep_days=1)

    assert await world.bot.core.store.get(evening.bout(1).table_id)


@on_both
async def test_an_upgrade_warns_and_leaves_the_host_30_days(world, restore, caplog):
    await world.crash(downtime=400 * DAY)
    await restore("release-2.sql")
    await use(world)
    ids = [row[0] for row in (await games(world))["tables"]]
    assert len(ids) == 5
    assert "In 30 days, 4 games will be over 90 days old" in caplog.text
    assert "KEEP_GAMES_DAYS=forever" in caplog.text

    await days_later(world, 29)
    assert len((await games(world))["tables"]) == 5
    await days_later(world, 2)
    assert len((await games(world))["tables"]) < 5


async def test_forever_keeps_all_and_a_changed_setting_waits_again(world):
    await use(world)
    table = await win(world)

    for days, keep_days in ((400, None), (400, None), (400, 90), (29, 90), (29, 60), (29, 60)):
        await days_later(world, days, keep_days=keep_days)
        assert await world.bot.core.store.get(table)

    await days_later(world, 2, keep_days=60)
    assert await world.bot.core.store.get(table) is None


@pytest.fixture
async def leaver(world):
    """A second server with a bit of everything, where Zoe plays with Alice."""
    other = elsewhere(world)
    other.members[1] = other.bob = other.member("Zoe")
    await world.env.settle()
    await win(world)
    await duel(other)
    await win(other)
    await keep_board(other)
    evening = Evening(other)
    await evening.open(2)
    await evening.organise("cancel", "cancelled")
    await world.bot.core.servers.change(other.guild.id, language="fr")
    await use(world)
    return other


async def remove(world, other, *, offline=False):
    """Gives the means to invite the bot back."""
    backend = world.backend
    guild = backend.guilds[other.guild.id]
    channels, messages = dict(backend.channels), copy.copy(backend.messages)
    with world.env.holding_events() as events:
        backend.remove_guild(guild.id)
        if offline:
            events.clear()
    if offline:
        await world.crash()
    await use(world)

    def invite():
        backend.guilds[guild.id] = guild
        backend.channels.update(channels)
        backend.messages.update(messages)

    return invite


async def is_kept(world, other):
    kept = {"tables", "records", "standings", "tournaments", "servers", "shelf"}
    return await holding(world, other.guild.id) >= kept


@pytest.mark.parametrize(
    ("address", "offline"), [("sqlite", True), ("postgres", False)], indirect=["address"]
)
async def test_a_server_s_data_goes_30_days_after_the_bot_is_removed(world, leaver, offline):
    await Evening(leaver).open()
    await leaver.lobby(2)
    await remove(world, leaver, offline=offline)
    await days_later(world, 29)
    assert await is_kept(world, leaver)

    await days_later(world, 2)

    assert await holding(world, leaver.guild.id, leaver.channel.id) == set()
    assert await traces(world, leaver.bob) == set()
    assert world.bot.core.servers.get(leaver.guild.id).language is None
    assert not world.bot.core.stage.programmes
    assert [len(rows) for rows in (await games(world)).values()][::2] == [1, 2, 3, 0]
    assert "Won **1** of 1" in (await Panel.open(world, world.alice)).text


async def test_a_bot_that_nobody_uses_counts_the_time_that_it_runs(world, leaver):
    world.backend.remove_guild(leaver.guild.id)
    await world.wait(20 * DAY)
    await world.crash()
    await world.wait(9 * DAY)
    assert await is_kept(world, leaver)

    await world.wait(3 * DAY)

    assert await holding(world, leaver.guild.id) == set()


async def test_time_before_the_bot_noticed_is_not_counted(world, leaver):
    with world.env.holding_events() as events:
        world.backend.remove_guild(leaver.guild.id)
        events.clear()
    await world.crash(downtime=60 * DAY)
    await world.wait(310)

    await use(world)
    await days_later(world, 29)

    assert await is_kept(world, leaver)


async def test_coming_back_in_time_keeps_it_and_starts_the_wait_over(world, leaver):
    invite = await remove(world, leaver)
    await days_later(world, 20)
    invite()
    await days_later(world, 5)
    await remove(world, leaver)

    await days_later(world, 20)

    assert await is_kept(world, leaver)


async def test_an_unavailable_server_is_not_a_removed_one(world, leaver):
    world.backend.emit("GUILD_DELETE", {"id": str(leaver.guild.id), "unavailable": True})
    world.env.inject_error("GET", f"/guilds/{leaver.guild.id}", status=404, code=10004, times=None)

    await world.wait(32 * DAY)

    assert await is_kept(world, leaver)


async def test_a_server_that_only_the_gateway_has_lost_is_kept(world, leaver):
    world.backend.emit("GUILD_DELETE", {"id": str(leaver.guild.id)})

    await world.wait(32 * DAY)

    assert await is_kept(world, leaver)


@pytest.mark.parametrize("doubt", ["outage", "shard"])
async def test_nothing_goes_while_discord_is_in_doubt(world, leaver, doubt):
    await remove(world, leaver)
    await world.crash(downtime=31 * DAY)
    if doubt == "outage":
        world.env.inject_error("GET", f"/guilds/{leaver.guild.id}", status=503, times=None)
    else:
        with world.env.as_bot():
            world.bot.dispatch("shard_disconnect", 0)

    await use(world)

    assert await is_kept(world, leaver)


@pytest.mark.parametrize("upgrading", [False, True])
async def test_another_application_s_token_erases_nothing(world, leaver, upgrading):
    if upgrading:
        await world.bot.core.database.write((schema.memberships.delete(), {}))
    world.backend.application_id += 1
    await remove(world, leaver, offline=True)

    for _ in range(3):
        await days_later(world, 20)

    assert await is_kept(world, leaver)


async def test_a_server_that_left_before_the_upgrade_goes_too(world, leaver):
    third = elsewhere(world)
    await world.bot.core.servers.change(third.guild.id, language="fr")
    await world.bot.core.database.write((schema.memberships.delete(), {}))
    await remove(world, leaver, offline=True)

    await days_later(world, 31)

    assert await holding(world, leaver.guild.id) == set()


@pytest.mark.parametrize("years", [-20, 20])
async def test_this_machine_s_date_plays_no_part(world, leaver, monkeypatch, years):
    before, true = await games(world), discord.utils.utcnow
    with monkeypatch.context() as patch:
        patch.setattr("bot.core.clock.Clock.now", lambda _: wrong)
        with world.env.as_bot():
            wrong = int((true() + timedelta(days=365 * years)).timestamp() * 1000)
        patch.setattr("time.time", lambda: wrong / 1000)
        world.backend.remove_guild(leaver.guild.id)
        await world.wait(DAY)
    await days_later(world, 1)

    assert await games(world) == before


async def test_a_server_s_erasure_that_was_cut_short_is_finished(world, leaver, monkeypatch):
    await remove(world, leaver)
    purge = deleting.purge

    async def failing(database, rest, table, *where):
        if table is schema.standings:
            raise NotStored("dead")
        await purge(database, rest, table, *where)

    with monkeypatch.context() as patch:
        patch.setattr(deleting, "purge", failing)
        await days_later(world, 31)
    assert "standings" in await holding(world, leaver.guild.id)

    await days_later(world, 0)

    assert await holding(world, leaver.guild.id) == set()


async def test_an_owed_unmute_outlasts_its_server_s_data(world, monkeypatch, caplog):
    other = elsewhere(world)
    await world.env.settle()
    quiet = Quiet(other, monkeypatch)
    await quiet.silent(2)
    await use(world)
    for member in other.members:
        await member.leave_voice()
    await other.stop(other.alice)
    await world.wait(5)
    invite = await remove(world, other)

    await days_later(world, 31)

    assert await holding(world, other.guild.id, "Alice") == {"mutes"}
    assert await holding(world, "Alice") == set()
    assert "still owed 2 unmutes" in caplog.text
    invite()
    await world.crash()
    for member in other.members:
        await member.join_voice(quiet.room)
    await world.wait(5)
    assert quiet.everyone_is_free()
