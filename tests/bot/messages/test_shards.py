"""A server on shard 1 of 2. Discord sends every direct message's events to shard 0."""

from functools import partialmethod

import pytest
from simcord.backend.serializers import guild_create_payload, user_payload

from tests.support.evening import Evening
from tests.support.quiet import Quiet
from tests.support.racing import Racing
from tests.support.standin import StandIn
from tests.support.world import text


@pytest.fixture(autouse=True)
def two_shards(monkeypatch):
    monkeypatch.setattr(StandIn, "shards", 2)
    monkeypatch.setattr(StandIn, "create_guild", partialmethod(StandIn.create_guild, shard_id=1))


async def disconnect(world, shard):
    with world.env.as_bot():
        await world.bot.get_shard(shard).disconnect()
    await world.env.settle()


async def reconnect(world, shard):
    with world.env.as_bot():
        await world.bot.get_shard(shard).reconnect()
    await world.wait(3)


async def in_a_race(world):
    racing = Racing(world)
    await racing.building()
    await racing.build()
    return racing


def verbs(events):
    presses = (payload["data"] for event, payload in events if event == "INTERACTION_CREATE")
    return {data.get("name") or data["custom_id"].split(":")[1] for data in presses}


def play_time(world):
    with world.env.as_bot():
        return world.live.table.play_time(world.bot.clock.now())


async def test_a_match_in_direct_messages_is_won_from_a_server_on_another_shard(world):
    assert world.bot.get_guild(world.guild.id).shard_id == 1
    first, second = world.env.listen_on(0), world.env.listen_on(1)

    racing = await in_a_race(world)
    await racing.race(0)
    while not racing.live.table.ending:
        await racing.next_round()
        await racing.build()
        await racing.race(0)

    assert racing.live.table.ending == "finished"
    assert "The match goes to 🔵 Alice" in text(world.board)
    assert "🏆" in racing.reads(world.alice)
    assert verbs(first) - {"roll", "tilt"} == {"step", "ready"} < verbs(first)
    assert verbs(second) == {"mazeracers", "join", "start", "propose", "accept", "next-round"}
    assert not any("guild_id" in payload for _, payload in first)


@pytest.mark.parametrize("shard", [0, 1])
async def test_a_race_loses_no_time_when_either_shard_is_down(world, shard):
    racing = await in_a_race(world)
    await racing.run_leg(0)
    before = play_time(world)

    await disconnect(world, shard)
    await world.wait(30)

    assert world.live.table.paused
    assert play_time(world) == before
    await reconnect(world, shard)
    await world.press(world.alice, "resume")
    await world.wait(4)
    await racing.run_leg(0)
    await world.wait(4)
    assert list(racing.match.wins) == [1, 0]


async def test_a_race_resumed_while_direct_messages_go_unheard_pauses_again(world):
    await in_a_race(world)
    await disconnect(world, 0)
    await world.wait(10)
    before = play_time(world)

    await world.press(world.alice, "resume")
    await world.wait(30)

    assert world.live.table.paused
    assert play_time(world) == before


async def test_a_deadline_does_not_pass_in_a_short_gap_of_shard_0(world):
    racing = Racing(world)
    await racing.building()
    table = world.live.table
    left = world.live.spec.rules.deadline(table.game) - play_time(world)
    await world.wait(left / 1000 - 1)

    await disconnect(world, 0)
    await world.wait(4.5)

    assert world.live.table.paused
    assert racing.match.phase == "build"


@pytest.mark.parametrize("game", ["magic maze", "closed direct messages"])
async def test_a_game_in_the_channel_does_not_need_shard_0(world, game):
    if game == "magic maze":
        await world.start(board="D")
    else:
        racing = Racing(world)
        racing.close_dms(world.alice)
        racing.close_dms(world.bob)
        await racing.building()

    await disconnect(world, 0)
    await world.wait(40)

    assert world.live.table.running


async def test_presses_on_shard_0_do_not_hide_a_dead_socket_on_the_servers(world):
    await world.start(board="D", minutes=1, never_run_out=True)
    world.env.cut_unnoticed(1)

    for _ in range(20):
        await world.erin.user.slash("maze unmute")
        await world.wait(2)

    assert world.live.table.paused


async def test_a_tournaments_match_waits_for_shard_0_and_then_goes_on(world):
    evening = Evening(world)
    await evening.start(2)
    await evening.arrive(1)
    await evening.wait(12)

    await disconnect(world, 0)
    await evening.wait(120)
    assert evening.live(1).table.paused

    await reconnect(world, 0)
    await evening.wait(40)
    assert evening.live(1).table.running
    assert evening.bout(1).verdict is None


async def test_an_outage_of_the_server_alone_pauses_its_game(world):
    await world.start(board="D")
    before = play_time(world)

    world.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.wait(10)
    assert world.live.table.paused
    assert play_time(world) == before

    await arrives(world)
    await world.press(world.alice, "resume")
    await world.wait(10)
    assert world.live.table.running


async def arrives(world):
    guild = guild_create_payload(world.backend, world.backend.get_guild(world.guild.id))
    world.backend.emit("GUILD_CREATE", {**guild, "unavailable": False})
    await world.wait(3)


async def identifies_anew(world, shard):
    """discord.py forgets all that it knew of the shard's servers, until each arrives again."""
    guilds = [{"id": str(world.guild.id), "unavailable": True}] if shard else []
    user = user_payload(world.backend.bot_user)
    world.backend.emit("READY", {"user": user, "guilds": guilds, "shard": [shard, 2]})
    await world.env.settle()


@pytest.mark.parametrize("shard", [0, 1])
async def test_silence_holds_while_a_shard_identifies_anew(world, monkeypatch, shard):
    quiet = Quiet(world, monkeypatch)
    await quiet.silent()

    with world.requests() as made:
        await identifies_anew(world, shard)
        await quiet.idle_move()
        await arrives(world)

    assert quiet.muted(world.bob)
    assert not await quiet.can_write(world.bob)
    assert not any("/members/" in r.path or "/permissions/" in r.path for r in made)


async def test_a_game_stopped_while_its_server_is_unknown_leaves_nobody_muted(world, monkeypatch):
    quiet = Quiet(world, monkeypatch)
    await quiet.silent()
    await identifies_anew(world, 1)

    await world.from_menu(world.alice, "stop")

    assert quiet.everyone_is_free()


async def test_the_self_test_names_the_shard(world):
    boss = world.member("Boss", manage_guild=True)
    await boss.slash(world.channel, "maze selftest")
    await world.wait(4)

    assert "Shard 1 (of 2)" in text(world.private(boss)[-2])
