"""What an earlier release stored must open, whole. The fixtures are never regenerated."""

import sqlite3
from contextlib import closing
from pathlib import Path

from simcord.backend.models import Overwrite

from bot.store import schema
from tests.racers.racing import Racing
from tests.tournament.evening import Evening
from tests.world import text

FIXTURES = Path(__file__).parents[1] / "fixtures"


async def restore(world, name):
    """Start the bot on a fixture, whose ids are made those of this world."""
    world.database = world.database.with_name("old.db")
    script = (FIXTURES / name).read_text(encoding="utf-8").replace("GUILD", str(world.guild.id))
    script = script.replace("CHANNEL", str(world.channel.id))
    for member in world.members:
        script = script.replace(member.name.upper(), str(member.id))
    with closing(sqlite3.connect(world.database)) as database:
        database.executescript(script)
    await world.crash(downtime=60)
    await world.wait(5)


async def test_the_first_release_s_game_is_finished_and_its_mute_lifted(world):
    world.backend.set_overwrite(world.channel.id, Overwrite(world.bob.id, 1, 0, 2048))
    await restore(world, "release-1.sql")
    assert world.backend.get_channel(world.channel.id).overwrites == []
    assert "Plateau D" in text(world.board)
    live = world.live
    assert world.game.moves == 3

    await world.press(world.bob, "resume")
    await world.play()

    assert "redevenue roi" in text(world.board)
    *_, (_, last) = live.game.codec.read_log(await world.bot.store.log(live.id))
    assert last == live.table
    assert await world.bot.store.steps_won(world.alice.id, "magic-maze") == {
        "tutorial-1",
        "challenge-7",
    }
    assert world.bot.servers.get(world.guild.id).language == "fr"


async def test_the_first_release_s_match_is_finished(world):
    await restore(world, "release-1-racers.sql")
    racing = Racing(world)
    racing.live = world.live
    assert racing.match.wins == (1, 0)

    await racing.press(world.alice, "resume")
    await world.wait(3.1)
    await racing.press(world.alice, "undo")
    await racing.build("sssss", "")
    await racing.race(0)

    assert "The match goes to 🔵 Alice" in text(world.board)
    *_, (_, last) = racing.live.game.codec.read_log(await world.bot.store.log(racing.live.id))
    assert last == racing.live.table


async def test_the_second_release_s_games_records_overlay_and_tournament_open(world):
    # New ids come from the clock, and must not meet the fixture's.
    await world.wait(3600)
    await restore(world, "release-2.sql")
    bot = world.bot

    rows = await bot.database.read(schema.tables.select())
    for row in rows:
        live = await bot.tables.find(row.id)
        *_, (_, last) = live.game.codec.read_log(await bot.store.log(row.id))
        assert last == live.table
    assert len(rows) == 5
    assert "Won **1** of 1" in text((await world.alice.slash(world.channel, "maze stats")).response)
    assert bot.overlays.store.opened_by("only-for-this-test").hide_names

    # The tournament's message and the board are both posted anew, in either order.
    menu = (await world.alice.slash(world.channel, "magicmaze play")).response
    await world.press(world.alice, "bottom", on=menu)
    await world.wait(3)
    await world.from_menu(world.alice, "resume")
    await world.from_menu(world.alice, "computer:remove")
    await world.play()
    assert "Unranked: hints and a computer player" in text(world.board)

    evening = Evening(world)
    assert evening.state.bout(1).winner is not None
    await evening.overrule(2, 0)
    await evening.wait(4)
    assert len(evening.sheets()) == 1
