"""An address stops working when it should, and the players know when they are on air."""

import pytest
from aiohttp import WSMsgType

from bot.store.backup.backup import back_up
from bot.store.backup.restore import restore
from tests.support.overlay_viewer import until
from tests.support.traces import DAY, forget, traces
from tests.support.world import text


async def works(studio):
    return (await studio.session.get(studio.url)).status == 200


@pytest.mark.parametrize("loss", ["left", "demoted"])
async def test_it_lapses_when_its_maker_loses_access(studio, loss):
    world, maker = studio.world, studio.organiser
    viewer = await studio.watch()
    await world.wait(61)
    with world.env.holding_events() as events:
        if loss == "left":
            world.backend.remove_member(world.guild.id, maker.id)
        else:
            world.backend.get_member(world.guild.id, maker.id).role_ids.clear()
        # Without the members intent, Discord tells the bot of neither.
        events.clear()

    await world.lobby()
    await world.wait()

    await until(viewer.reading.done)
    assert not await works(studio)


async def test_it_lapses_after_30_days_unwatched(studio):
    await studio.world.crash(downtime=20 * DAY)
    await studio.world.wait(61)
    await studio.watch()
    await studio.world.wait()

    await studio.world.crash(downtime=29 * DAY)
    assert await works(studio)
    await studio.world.crash(downtime=2 * DAY)
    assert not await works(studio)


async def test_its_maker_can_be_forgotten(studio):
    await forget(studio.world, studio.organiser)

    assert not await works(studio)
    assert await traces(studio.world, studio.organiser) == set()


async def test_a_table_says_so_while_it_is_watched_and_not_blank(studio):
    world = studio.world
    await world.start(board="B")
    assert "streamed" not in text(world.board)

    await studio.watch()
    await world.wait()
    assert "📡 This table is being streamed." in text(world.board)

    await studio.press("blank:on")
    await world.wait()
    assert "streamed" not in text(world.board)


async def test_a_start_with_a_token_that_is_in_no_server_deletes_none(studio):
    world = studio.world
    with world.env.holding_events() as events:
        world.backend.remove_guild(world.guild.id)
        events.clear()

    await world.crash()
    await world.wait(600)

    assert await works(studio)


async def test_a_restore_revives_no_revoked_address(studio, tmp_path):
    world = studio.world
    await back_up(world.database, file := tmp_path / "backup.db")
    await studio.press("revoke")
    await world.close()

    await restore(world.database, file, replace=True)
    await world.crash()

    assert not await works(studio)


@pytest.mark.parametrize(("choice", "kept"), [("keep", True), ("new", False)])
async def test_with_the_database_lost_an_organiser_decides(studio, tmp_path, choice, kept):
    world = studio.world
    await back_up(world.database, file := tmp_path / "backup.db")
    await world.close()
    world.database = tmp_path / "new.db"
    await restore(world.database, file)
    await world.crash()
    assert not await works(studio)

    await studio.organiser.slash(world.channel, "maze overlay")
    assert not await works(studio)
    await studio.press(choice)

    assert await works(studio) == kept


async def test_a_maker_who_has_left_is_sent_not_even_one_state(studio):
    world = studio.world
    await world.start(board="B")
    await world.wait(61)
    world.backend.remove_member(world.guild.id, studio.organiser.id)

    link = await studio.session.ws_connect(f"{studio.url}/live")

    assert (await link.receive()).type is WSMsgType.CLOSE
