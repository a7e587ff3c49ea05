"""What an earlier release stored must open, whole. The fixtures are never regenerated."""

from simcord.backend.models import Overwrite

from bot.store import schema
from tests.support.evening import Evening
from tests.support.postgres import on_both, sql
from tests.support.quiet import Quiet
from tests.support.racing import Racing
from tests.support.world import text

pytestmark = on_both

SILENCED = 377957124096


async def test_the_first_release_s_game_is_finished_and_its_mute_lifted(world, restore):
    world.backend.set_overwrite(world.channel.id, Overwrite(world.bob.id, 1, 0, 2048))
    await restore("release-1.sql")
    assert world.backend.get_channel(world.channel.id).overwrites == []
    assert "Plateau D" in text(world.board)
    live = world.live
    assert world.game.moves == 3

    await world.press(world.bob, "resume")
    await world.win()

    assert "redevenue roi" in text(world.board)
    *_, (_, last) = live.spec.codec.read_log(await world.bot.core.store.log(live.id))
    assert last == live.table
    assert await world.steps_won(world.alice) == {
        "tutorial-1",
        "D",
    }
    assert world.bot.core.servers.get(world.guild.id).language == "fr"


async def test_the_first_release_s_match_is_finished(world, restore):
    await restore("release-1-racers.sql")
    racing = Racing(world)
    racing.live = world.live
    assert racing.match.wins == (1, 0)

    await racing.press(world.alice, "resume")
    await world.wait(3.1)
    await racing.press(world.alice, "undo")
    await racing.build("sssss", "")
    await racing.race(0)

    assert "The match goes to 🔵 Alice" in text(world.board)
    *_, (_, last) = racing.live.spec.codec.read_log(await world.bot.core.store.log(racing.live.id))
    assert last == racing.live.table


async def test_the_second_release_s_games_records_overlay_and_tournament_open(world, restore):
    # New ids come from the clock, and must not meet the fixture's.
    await world.wait(3600)
    await restore("release-2.sql")
    bot = world.bot

    rows = await bot.core.database.read(schema.tables.select())
    for row in rows:
        live = await bot.tables.find(row.id)
        *_, (_, last) = live.spec.codec.read_log(await bot.core.store.log(row.id))
        assert last == live.table
    assert len(rows) == 5
    assert "Won **1** of 1" in text((await world.alice.slash(world.channel, "maze stats")).response)
    assert bot.overlays.store.opened_by("only-for-this-test").hide_names

    # The tournament's message and the board are both posted anew, in either order.
    with world.env.as_bot():
        world.live.surface.repost()
    await world.wait(3)
    await world.from_menu(world.alice, "resume")
    await world.from_menu(world.alice, "computer:remove")
    await world.win()
    assert "Unranked: hints and a computer player" in text(world.board)

    evening = Evening(world)
    assert evening.state.bout(1).winner is not None
    await evening.overrule(2, 0)
    await evening.wait(4)
    assert len(evening.sheets()) == 1


async def test_the_third_release_s_two_games_are_finished_and_its_mutes_lifted(
    world, restore, monkeypatch
):
    quiet, track = Quiet(world, monkeypatch), world.guild.create_text_channel("track")
    await quiet.set_overwrite(world.carol, 0, SILENCED)
    await quiet.set_overwrite(world.dave, 0, SILENCED | 64)
    for member in (world.carol, world.dave):
        await member.join_voice(quiet.room)
        await quiet.set_muted(member, True)
    await world.wait(3600)

    first, second = (member.user.dm_channel.id for member in (world.alice, world.bob))
    await restore("release-3.sql", TRACK=track.id, DIRECT1=first, DIRECT2=second)

    assert quiet.overwrites() == {world.dave.id: (2048, 64)}
    assert not any(map(quiet.muted, world.members))
    assert sql(world.database, "SELECT * FROM mutes") == []
    lives = [world.live, world.bot.tables.in_channel(track.id)]
    assert world.game.moves == 1
    await world.press(world.carol, "resume")
    await world.win()
    await world.wait(5)
    assert "king again" in text(world.board)

    world.channel, racing = track, Racing(world)
    racing.live = world.live
    await world.press(world.alice, "resume")
    await world.wait(3.1)
    await racing.run_leg(0)
    await world.wait(4)
    assert racing.match.wins == (1, 0)
    await racing.next_round()
    await racing.build()
    await racing.race(0)
    assert "The match goes to 🔵 Alice" in text(world.board)

    for live in lives:
        *_, (_, last) = live.spec.codec.read_log(await world.bot.core.store.log(live.id))
        assert last == live.table
    assert sql(world.database, "SELECT count(*) FROM records WHERE won") == [(3,)]


async def test_the_fourth_release_s_race_ends_by_its_own_rule_and_keeps_its_leaderboard(
    world, restore
):
    track = world.guild.create_text_channel("track")
    await world.wait(3600)
    first, second = (member.user.dm_channel.id for member in (world.alice, world.bob))
    await restore("release-4.sql", TRACK=track.id, DIRECT1=first, DIRECT2=second)
    for row in await world.bot.core.database.read(schema.tables.select()):
        live = await world.bot.tables.find(row.id)
        *_, (_, last) = live.spec.codec.read_log(await world.bot.core.store.log(row.id))
        assert last == live.table

    await world.press(world.carol, "resume")
    await world.win()
    assert "king again" in text(world.board)

    world.channel, racing = track, Racing(world)
    racing.live = world.live
    await world.press(world.alice, "resume")
    await world.wait(3.1)
    await racing.run_leg(0)
    await world.wait(4)
    await racing.next_round()
    await racing.build()
    assert [run.rolling for run in racing.match.runs] == [0, 0]
    await racing.race(0)

    await world.press(world.alice, "again")
    await world.press(world.bob, "join")
    racing.live = world.live
    await racing.start()
    for _ in range(2):
        await racing.agree()
        await racing.build()
        await racing.race(0)
        if world.live:
            await world.press(world.alice, "next-round")
    await world.wait(5)
    query = "SELECT kind, count(*) FROM records WHERE kind LIKE 'race%' GROUP BY kind ORDER BY kind"
    assert sql(world.database, query) == [("race/6/0/0/1/1", 4), ("race/6/0/0/1/1/120", 2)]
