"""`/maze settings`, `/maze tables` and `/maze help`."""

import pytest

from tests.support.quiet import Quiet
from tests.support.world import controls, said, text


@pytest.fixture
async def choose(world):
    boss = world.member("Boss", manage_guild=True)
    panel = (await boss.slash(world.channel, "maze settings")).response

    async def choose(setting, *values, by=boss):
        return await world.pick(by, setting, *values, on=panel)

    return choose


async def test_help_says_how_to_start(world):
    assert "/magicmaze play" in said(await world.alice.slash(world.channel, "maze help"))


async def test_settings_take_manage_server(world):
    assert "Manage Server" in said(await world.mod.slash(world.channel, "maze settings"))
    assert "only in a server" in said(await world.mod.user.slash("maze settings"))


async def test_the_servers_language_is_kept_across_a_restart(world, choose):
    await choose("language", "fr")
    await choose("own_thread", "off")
    await world.crash()

    await world.lobby()

    assert "Tutoriel 1" in text(world.board)


async def test_tables_open_only_in_the_chosen_channels_and_their_threads(world, choose):
    other = world.guild.create_text_channel("other")
    await choose("channels", world.channel)

    assert f"only in <#{world.channel.id}>" in said(
        await world.alice.slash(other, "magicmaze play")
    )
    assert not (await world.alice.slash(await world.thread(), "magicmaze play")).ephemeral

    await choose("channels")
    assert not (await world.bob.slash(other, "magicmaze play")).ephemeral


async def test_a_chosen_channel_that_was_deleted_locks_nobody_out(world, choose):
    other = world.guild.create_text_channel("other")
    await choose("channels", other)

    world.backend.delete_channel(other.id)

    assert not (await world.alice.slash(world.channel, "magicmaze play")).ephemeral


async def test_only_the_chosen_roles_host_and_anyone_joins(world, choose):
    role = world.guild.create_role("Hosts")
    host = world.guild.add_member(world.env.create_user("Host"), roles=[role])
    await choose("roles", role)

    assert f"<@&{role.id}>" in said(await world.alice.slash(world.channel, "magicmaze play"))
    await host.slash(world.channel, "magicmaze play")
    await world.press(world.alice, "join")

    assert "**Alice**" in text(world.board)


async def test_each_table_can_open_in_its_own_thread(world, choose):
    await choose("own_thread", "on")

    answers = [said(await m.slash(world.channel, "magicmaze play")) for m in world.members[:2]]
    assert "You already host" in said(await world.bob.slash(world.channel, "magicmaze play"))

    threads = world.channel.threads
    assert answers == [f"Your table is in {t.mention}." for t in threads]
    world.channel = threads[0]
    await world.press(world.alice, "start")
    await world.win()
    await world.press(world.alice, "next")
    assert "Tutorial 2" in text(world.board)


async def test_voice_mutes_and_deletion_can_be_turned_off_in_mid_game(world, choose, monkeypatch):
    quiet = Quiet(world, monkeypatch)
    admin = world.members[1] = world.member("Admin", administrator=True)
    await quiet.silent()
    assert quiet.muted(world.alice)

    await choose("mute_voice", "off")
    await choose("delete_messages", "off")
    await admin.send(world.channel, "go north!")

    assert not quiet.muted(world.alice)
    assert not await quiet.can_write(world.alice)
    assert quiet.chat() == ["go north!"]
    assert world.live.table.game.signals.fouls == 1


async def test_a_moderator_pages_through_the_tables_and_stops_one(world):
    await world.start(2)
    for number in range(9):
        channel = world.guild.create_text_channel(f"room-{number}")
        await world.member(f"Host{number}").slash(channel, "magicmaze play")
    elsewhere = world.env.create_guild("Elsewhere")
    stranger = elsewhere.add_member(world.env.create_user("Stranger"))
    await stranger.slash(elsewhere.create_text_channel("theirs"), "magicmaze play")
    assert "Manage Messages" in said(await world.bob.slash(channel, "maze tables"))

    panel = (await world.mod.slash(channel, "maze tables")).response
    assert "10 open tables" in text(panel)
    assert "Host: Alice · 2 seated · playing" in text(panel)
    await world.confirm(world.mod, await world.press(world.mod, f"0:{world.live.id}", on=panel))
    assert "9 open tables" in text(panel)
    assert "was stopped" in text(world.board)

    await world.press(world.mod, "1", on=panel)
    assert "Host8" in text(panel)
    assert len(controls(panel)) == 2
