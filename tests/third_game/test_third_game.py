"""A game that the core has never heard of gets all that the core gives."""

import aiohttp
import pytest

from bot import client
from tests.support.overlay_viewer import Studio
from tests.support.traces import days_later
from tests.support.world import controls, said, text
from tests.third_game.spec import PEBBLES

pytestmark = pytest.mark.registers


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    """The two lines that a game adds: one for the core, and one for Discord."""
    monkeypatch.setattr(client, "SPECS", [*client.SPECS, PEBBLES])
    monkeypatch.setattr(client, "EXTENSIONS", (*client.EXTENSIONS, "tests.third_game.cog"))


async def lobby(world):
    await world.alice.slash(world.channel, "pebbles play")
    await world.press(world.bob, "join")


async def test_it_is_opened_joined_played_crashed_resumed_and_finished(world):
    alice, bob = world.alice, world.bob
    await lobby(world)
    assert text(world.board) == "Alice\nBob"
    await world.press(alice, "start")
    await world.press(alice, "take:1")
    assert said(await world.press(alice, "take:1")) == "It is not your turn."

    await world.crash(downtime=600)
    await world.wait()
    assert "Nothing is lost" in text(world.board)
    await world.press(bob, "resume")
    assert text(world.board) == "Pebbles left: 6. Bob is next."

    for member, count in ((bob, 2), (alice, 1), (bob, 1), (alice, 2)):
        await world.press(member, f"take:{count}")
    assert text(world.board) == "Alice wins!"
    assert world.live is None

    await world.press(bob, "again")
    assert text(world.board) == "Alice\nBob"


async def test_computers_fill_every_seat_and_take_their_turns(world):
    await world.alice.slash(world.channel, "pebbles play")
    for _ in range(5):
        await world.from_menu(world.alice, "computer:add")
    assert len(world.live.table.computers) == 5
    await world.press(world.alice, "start")
    await world.press(world.alice, "take:2")

    await world.wait(10)

    assert text(world.board) == "🤖 Tok wins!"


async def test_the_menu_and_the_server_s_commands_serve_it(world):
    await lobby(world)
    await world.press(world.alice, "start")
    await world.from_menu(world.alice, "rules")
    assert "Whoever takes the last" in text(world.private(world.alice)[-1])
    await world.from_menu(world.alice, "text")
    assert world.private(world.alice) == []
    await world.from_menu(world.bob, "pause")
    assert "resume" in controls(world.board)
    assert "Pebbles" in said(await world.mod.slash(world.channel, "maze tables"))

    await world.stop(world.alice)
    await world.wait()

    assert text(world.board) == "This table was stopped."
    assert "Alice" in said(await world.alice.slash(world.channel, "maze stats"))


async def test_it_speaks_french(world, payload):
    payload["locale"] = "fr"
    await lobby(world)
    await world.press(world.alice, "start")

    assert text(world.board) == "Cailloux restants : 7. C'est à Alice."


async def test_the_overlay_waits_for_a_game_that_it_can_show(served, world):
    async with aiohttp.ClientSession() as session:
        studio = Studio(world, session)
        await studio.open()
        viewer = await studio.watch()
        await lobby(world)

        assert await viewer.sees() == {"type": "idle", "status": "Next game soon"}


async def test_it_is_recorded_replayed_and_pruned(world, crew):
    alice, bob = world.alice, world.bob
    await lobby(world)
    await world.press(alice, "start")
    table_id = world.live.id
    for member, count in ((alice, 2), (bob, 2), (alice, 1), (bob, 2)):
        await world.press(member, f"take:{count}")
    await world.wait(4)

    await bob.click(world.board, custom_id=f"replay:{table_id}")
    await world.wait()
    (film,) = world.private(bob)[-1].attachments
    assert world.backend.cdn.get(film.url).startswith(b"GIF89a")

    for days in (31, 70):
        await days_later(world, days)
    assert await world.bot.core.store.get(table_id) is None
    assert "Pebbles\n🏆 Won **1** of 1" in said(await bob.slash(world.channel, "maze stats"))
    assert "Won **0** of 1" in said(await alice.slash(world.channel, "maze stats"))
