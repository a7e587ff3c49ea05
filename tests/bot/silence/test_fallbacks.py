"""Where an overwrite cannot work, and what the lobby says about it."""

import pytest

from tests.support.world import text


async def test_the_lobby_says_who_will_be_blocked(world):
    await world.lobby(2, board="A", talk="silence")

    assert "Alice and Bob cannot write in this channel" in text(world.board)
    assert "Not in voice, and muted on joining" in text(world.board)
    assert "I could do more" not in text(world.board)


@pytest.mark.parametrize("who", ["owner", "administrator"])
async def test_what_an_administrator_writes_is_deleted_and_counted(world, quiet, who):
    boss = world.members[1] = world.member("Boss", administrator=who == "administrator")
    if who == "owner":
        world.backend.edit_guild(world.guild.id, {"owner_id": boss.id})
    await world.lobby(2, board="A", talk="silence")
    assert "Messages from Boss here are deleted" in text(world.board)
    assert "Alice cannot write" in text(world.board)
    await world.press(world.alice, "start")
    await boss.send(world.channel, "in the window")
    await quiet.close_window()

    await boss.send(world.channel, "go north!")
    await world.erin.send(world.channel, "a spectator")
    await world.wait()

    assert quiet.chat() == ["in the window", "a spectator"]
    assert "**Boss** broke the silence! (1 so far)" in text(world.board)
    assert list(quiet.overwrites()) == [world.alice.id]


async def test_a_message_sent_in_the_window_that_arrives_after_it_is_no_foul(world, quiet):
    await quiet.start()
    with world.env.holding_events() as late:
        await world.bob.send(world.channel, "just in time")
        (event,) = late
        late.clear()
    await quiet.close_window()

    world.backend.emit(*event)
    await world.wait()

    assert quiet.chat() == ["just in time"]
    assert world.live.table.game.signals.fouls == 0


async def test_in_a_thread_messages_are_deleted(world, quiet):
    parent, world.channel = world.channel, await world.thread()
    await world.lobby(2, board="A", talk="no-planning")
    assert "in just one thread" in text(world.board)
    await world.press(world.alice, "start")

    await world.bob.send(world.channel, "go north!")

    assert quiet.chat() == []
    assert (await world.bob.send(parent, "elsewhere")).content == "elsewhere"


async def test_the_overwrite_covers_the_channels_threads(world, quiet):
    thread = await world.thread()
    await quiet.silent()

    world.channel = thread

    assert not await quiet.can_write(world.bob)


async def test_without_manage_roles_it_deletes_and_without_manage_messages_it_counts(world, quiet):
    await world.lobby(2, board="A", talk="no-planning")
    await world.permit(manage_roles=False)
    await world.wait()
    assert "Messages from Alice and Bob here are deleted" in text(world.board)
    assert "more with **Manage Roles**." in text(world.board)

    await world.permit(manage_messages=False, mute_members=False)
    await world.wait()
    assert "only count as fouls" in text(world.board)
    assert "**Manage Roles**, **Manage Messages**, and **Mute Members**" in text(world.board)

    await world.bob.join_voice(quiet.room)
    with world.requests() as made:
        await world.press(world.alice, "start")
        await world.bob.send(world.channel, "go north!")
        await world.wait()
    assert quiet.chat() == ["go north!"]
    assert "(1 so far)" in text(world.board)
    assert [r.method for r in made] == ["POST", "PATCH"]
