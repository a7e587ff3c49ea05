"""Every way in which a voice comes back, and what is left as it was."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.serializers import guild_create_payload

from tests.support.world import said, text

SEND = discord.Permissions(send_messages=True).value
FILES = discord.Permissions(attach_files=True).value
LINKS = discord.Permissions(embed_links=True).value
UNKNOWN = 1 << 60


def owed(world):
    with closing(sqlite3.connect(world.database)) as database:
        return database.execute("SELECT count(*) FROM mutes").fetchone()[0]


@pytest.mark.parametrize("way", ["pause", "stop", "sigterm", "crash", "gateway"])
async def test_voices_come_back(world, quiet, way):
    await quiet.silent(4)
    assert owed(world) == 8

    if way in ("pause", "stop"):
        await world.from_menu(world.alice, way)
    elif way == "sigterm":
        await world.close()
    elif way == "crash":
        await world.crash(downtime=3 * 24 * 3600)
    else:
        with world.env.as_bot():
            world.bot.dispatch("shard_disconnect", 0)
        await world.wait(6)
    await world.wait()

    assert quiet.everyone_is_free()
    assert owed(world) == 0


async def test_a_crash_in_a_game_with_computers_leaves_nobody_muted(world, quiet):
    await world.alice.join_voice(quiet.room)
    await world.lobby(board="A", talk="no-planning")
    await world.press(world.alice, "computer:add")
    await world.press(world.alice, "start")
    await world.wait(5)
    assert (owed(world), quiet.muted(world.alice)) == (2, True)

    await world.crash()
    await world.wait(30)

    assert quiet.everyone_is_free()
    assert owed(world) == 0


async def test_voices_come_back_when_the_table_expires(world, quiet, monkeypatch):
    monkeypatch.setattr("games.table.state.GAME_IDLE", 60_000)
    await quiet.silent()

    await world.wait(60)

    assert "left alone" in text(world.board)
    assert quiet.everyone_is_free()


async def test_resuming_brings_the_silence_back(world, quiet):
    await quiet.silent()
    await world.from_menu(world.bob, "pause")
    assert "Paused: you may talk" in text(world.board)

    await world.press(world.bob, "resume")

    assert quiet.muted(world.bob)
    assert not await quiet.can_write(world.bob)


async def test_leaving_frees_at_once_and_only_the_leaver(world, quiet):
    await quiet.silent()

    menu = await world.menu(world.bob)
    await world.confirm(world.bob, await world.press(world.bob, "leave", on=menu))

    assert await quiet.can_write(world.bob)
    assert not quiet.muted(world.bob)
    assert quiet.muted(world.alice)


async def test_a_seat_carried_over_is_not_muted_until_its_holder_acts(world, quiet):
    await quiet.start(talk="no-planning", cards=1)
    await world.play()
    await world.wait(11)
    await world.press(world.alice, "again")
    assert "Bob is not muted before pressing Join" in text(world.board)

    await world.press(world.alice, "start")
    assert await quiet.can_write(world.bob)
    assert not quiet.muted(world.bob)
    assert quiet.chat() == ["psst"]

    await world.press(world.bob, "foul")
    assert quiet.muted(world.bob)


async def test_another_voice_channel_is_free_and_the_tables_is_not(world, quiet):
    await quiet.silent()

    await world.bob.join_voice(world.guild.create_voice_channel("Kitchen"))
    assert not quiet.muted(world.bob)

    await world.bob.join_voice(quiet.room)
    assert quiet.muted(world.bob)


async def test_joining_voice_in_mid_silence_mutes(world, quiet):
    await quiet.silent(voice=False)

    await world.bob.join_voice(quiet.room)
    await world.erin.join_voice(quiet.room)

    assert (quiet.muted(world.bob), quiet.muted(world.erin)) == (True, False)


async def test_someone_who_left_voice_muted_is_unmuted_on_rejoining_days_later(world, quiet):
    await quiet.silent()
    await world.bob.leave_voice()
    await world.from_menu(world.alice, "stop")
    await world.crash(downtime=5 * 24 * 3600)
    assert quiet.muted(world.bob)
    assert "the moment they join" in said(await world.bob.user.slash("maze unmute"))

    await world.bob.join_voice(quiet.room)

    assert quiet.everyone_is_free()
    assert owed(world) == 0


async def test_a_rejoin_that_the_bot_missed_is_noticed_when_it_reconnects(world, quiet):
    await quiet.silent()
    await world.bob.leave_voice()
    await world.from_menu(world.alice, "stop")
    with world.env.holding_events() as missed:
        await world.bob.join_voice(quiet.room)
        missed.clear()
    assert quiet.muted(world.bob)

    guild = guild_create_payload(world.backend, world.backend.get_guild(world.guild.id))
    world.backend.emit("GUILD_CREATE", guild)
    await world.wait()

    assert quiet.everyone_is_free()


async def test_a_member_at_two_tables_is_muted_until_both_let_go(world, quiet):
    await quiet.silent()
    other = world.guild.create_text_channel("other")
    second = (
        await world.bob.slash(other, "magicmaze play", board="A", talk="no-planning")
    ).response
    await world.press(world.bob, "start", on=second)

    await world.from_menu(world.alice, "stop")
    assert quiet.muted(world.bob)
    assert await quiet.can_write(world.bob)

    await world.mod.slash(other, "maze stop")
    assert quiet.everyone_is_free()


async def test_an_overwrite_comes_back_bit_for_bit_with_a_moderators_edit_kept(world, quiet):
    await world.permit(embed_links=True)
    await quiet.set_overwrite(world.bob, SEND | UNKNOWN, FILES)
    await quiet.silent()
    assert not await quiet.can_write(world.bob)
    for member in (world.alice, world.bob):
        allow, deny = quiet.overwrites()[member.id]
        await quiet.set_overwrite(member, allow, deny | LINKS)

    await world.from_menu(world.alice, "stop")

    assert quiet.overwrites() == {
        world.alice.id: (0, LINKS),
        world.bob.id: (SEND | UNKNOWN, FILES | LINKS),
    }


async def test_a_mute_that_was_there_before_is_never_lifted(world, quiet):
    await world.bob.join_voice(quiet.room)
    await quiet.set_muted(world.bob, True)
    await quiet.set_overwrite(world.bob, 0, SEND)
    await quiet.silent()

    await world.from_menu(world.alice, "stop")
    await world.member("Boss", administrator=True).slash(world.channel, "maze unmute")

    assert quiet.muted(world.bob)
    assert quiet.overwrites() == {world.bob.id: (0, SEND)}


async def test_a_moderators_unmute_stands_and_so_does_their_next_mute(world, quiet):
    await quiet.silent()

    await quiet.set_muted(world.bob, False)
    await world.wait(20)
    assert not quiet.muted(world.bob)

    await quiet.set_muted(world.bob, True)
    await world.from_menu(world.alice, "stop")
    assert quiet.muted(world.bob)


async def test_every_mute_names_the_table_and_its_host_in_the_audit_log(world, quiet):
    with world.requests() as made:
        await quiet.silent()
        table = world.live.id
        await world.from_menu(world.alice, "stop")

    mutes = [
        r
        for r in made
        if r.method != "GET" and ("/permissions/" in r.path or "/members/" in r.path)
    ]
    assert len(mutes) == 8
    assert all(str(table) in r.reason and "Alice" in r.reason for r in mutes)


async def test_a_failed_unmute_is_tried_again_and_no_move_waits_for_it(world, quiet):
    await quiet.silent()
    world.env.inject_error("*", "/channels/*/permissions/*", status=503, times=6)

    await world.play(until=lambda: world.game.may_talk)
    assert quiet.overwrites()
    await world.wait(10)

    assert quiet.everyone_is_free()


async def test_a_lost_permission_is_not_hammered_and_unmute_says_what_to_do(world, quiet):
    await quiet.silent()
    boss = world.member("Boss", manage_channels=True)
    with world.requests() as made:
        await world.permit(manage_roles=False, mute_members=False)
        await world.from_menu(world.alice, "stop")
        await world.wait(3600)
    assert len([r for r in made if r.method == "DELETE" and "/permissions/" in r.path]) == 2 * 6

    report = said(await boss.slash(world.channel, "maze unmute"))
    assert f"<@{world.bob.id}> · <#{world.channel.id}> · Discord does not let me" in report
    assert "untick Server Mute" in report
    assert "Edit Channel" in report

    await world.permit(manage_roles=True, mute_members=True)
    await world.wait()
    assert quiet.everyone_is_free()


async def test_unmute_in_a_direct_message_frees_the_caller_in_mid_game(world, quiet):
    await quiet.silent()

    assert "You can talk again" in said(await world.bob.user.slash("maze unmute"))

    assert not quiet.muted(world.bob)
    assert await quiet.can_write(world.bob)
    assert quiet.chat() == ["psst"]
    assert quiet.muted(world.alice)
    assert "no record of a mute on you" in said(
        await world.erin.slash(world.channel, "maze unmute")
    )
    assert quiet.muted(world.alice)


async def test_unmute_with_manage_channels_frees_the_server(world, quiet):
    await quiet.silent()
    boss, other = world.member("Boss", manage_channels=True), world.guild.create_text_channel("x")

    assert "Everyone I had muted" in said(await boss.slash(other, "maze unmute"))

    assert quiet.everyone_is_free()


async def test_a_database_that_takes_no_pause_still_frees_everyone(world, quiet):
    await quiet.silent(1, voice=False)
    menu = await world.menu(world.alice)

    with closing(sqlite3.connect(world.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "could not save" in said(await world.press(world.alice, "pause", on=menu))
        assert quiet.everyone_is_free()


async def test_the_table_says_when_voice_lags_and_unmutes_go_first(world, quiet):
    await quiet.start(4, talk="no-planning")
    await world.wait(0.5)
    with world.requests() as made:
        await world.from_menu(world.alice, "pause")
        await world.press(world.alice, "resume")
        await world.wait()
        assert "holding back voice" in text(world.board)
        assert sum(map(quiet.muted, world.members)) == 1

        await world.from_menu(world.alice, "pause")
        assert quiet.everyone_is_free()
        await world.wait(15)

    flips = [r.json["mute"] for r in made if r.method == "PATCH" and "/members/" in r.path]
    assert flips == [False] * 4 + [True, False]
    assert "holding back voice" not in text(world.board)
