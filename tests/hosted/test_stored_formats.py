"""What an earlier release stored must open, whole. The fixture is never regenerated."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from simcord.backend.models import Overwrite

from tests.world import text

FIXTURE = Path(__file__).parents[1] / "fixtures" / "release-1.sql"


@pytest.fixture
async def restored(world):
    """A bot started on the fixture, whose ids are made those of this world."""
    world.database = world.database.with_name("old.db")
    script = FIXTURE.read_text(encoding="utf-8").replace("GUILD", str(world.guild.id))
    script = script.replace("CHANNEL", str(world.channel.id))
    for member in world.members:
        script = script.replace(member.name.upper(), str(member.id))
    with closing(sqlite3.connect(world.database)) as database:
        database.executescript(script)
    world.backend.set_overwrite(world.channel.id, Overwrite(world.bob.id, 1, 0, 2048))
    await world.crash(downtime=60)
    await world.wait(5)
    return world


async def test_the_first_release_s_game_is_finished_and_its_mute_lifted(restored):
    world = restored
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
