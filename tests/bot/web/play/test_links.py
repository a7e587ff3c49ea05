"""Who a link lets in, for how long, and what it follows."""

import logging

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.services.invitations import MOST_KEYS
from bot.store import schema
from bot.store.backup.backup import back_up
from bot.store.backup.restore import restore
from games.table.guests import guest_id
from tests.bot.store.test_restoring import put_back
from tests.support.evening import Evening
from tests.support.touch_page import LINK
from tests.support.traces import DAY, dump, forget, holding, traces, use
from tests.support.world import controls, said, text


async def panel(world, member):
    return (await world.press(member, "touch")).response


async def test_with_the_web_port_off_nothing_offers_it(world):
    await world.lobby()

    assert "touch" not in {*controls(world.board), *controls(await world.menu(world.alice))}


async def test_a_seated_member_gets_a_private_link_that_is_stored_and_logged_nowhere(
    family, world, caplog
):
    caplog.set_level(logging.DEBUG, "bot")
    await world.lobby()
    assert "not at this table" in said(await world.press(world.bob, "touch"))

    answer = await world.press(world.alice, "touch")

    page = await family.open(LINK.search(said(answer))[0])
    assert answer.response.attachments
    assert page.screen["players"][0]["you"]
    assert page.key not in repr(await dump(world)) + caplog.text
    assert str(world.alice.id) not in repr(page.updates)


async def test_it_follows_through_next_and_a_crash_and_opens_next_sunday_s_table(family, world):
    await world.start()
    page = await family.page(world.alice)
    await world.win()
    await family.wait()

    await page.ask("next")
    assert page.screen["title"].startswith("Tutorial 2")
    await page.ask("stop", "sure")
    for _ in range(3):
        await world.crash(downtime=20 * DAY)
        await page.open()
        await family.wait()

    await page.ask("open", "magic-maze")
    await family.wait()
    assert "Tutorial 2" in text(world.board)
    assert world.live.table.host == world.alice.id


async def test_it_follows_into_a_tournament_that_is_raced_by_touch(family, world):
    evening = Evening(world)
    await evening.open(2)
    await evening.organise("settings", ("set:touch", "True"))
    answer = await evening.press(world.alice, "touch")
    page = await family.open(LINK.search(said(answer))[0])

    await evening.organise("start")
    await evening.wait(2)
    await evening.arrive(1)
    await family.wait()

    assert page.board["mode"] == "quadrants"
    assert page.offers == {"accept", "leave"}


async def test_it_lapses_after_30_days_unused_and_is_then_deleted(family, world):
    await world.lobby()
    link = await family.link(world.alice)

    await world.crash(downtime=31 * DAY)
    await use(world)

    assert (await family.open(link)).closed == "unknown-key"
    assert await world.bot.core.database.read(schema.touch_keys.select()) == []


async def test_a_bookmark_outlives_a_few_more_presses_and_one_screen_has_the_seat(family, world):
    await world.lobby()
    first = await family.page(world.alice)
    for _ in range(MOST_KEYS - 1):
        newest = await family.link(world.alice)

    second = await family.open(newest)

    assert (first.closed, second.closed) == ("elsewhere", None)
    assert (await first.open()).closed is None
    for _ in range(MOST_KEYS):
        await family.link(world.alice)
    assert len(list(world.bot.core.keys)) == MOST_KEYS
    assert (await first.open()).closed is None


async def test_revoking_closes_the_pages_and_unseats_the_guests(family, world):
    await world.lobby(2)
    alice, bob = await family.page(world.alice), await family.page(world.bob)
    guest = await family.guest(alice)

    await world.press(world.alice, f"revoke:{world.channel.id}", on=await panel(world, world.alice))
    await family.wait()

    assert (alice.closed, guest.closed, bob.closed) == ("unknown-key", "unknown-key", None)
    assert [member.name for member in world.live.table.members] == ["Alice", "Bob"]
    assert (await alice.open()).closed == "unknown-key"


async def test_one_guest_s_link_can_be_revoked(family, world):
    await world.lobby()
    alice = await family.page(world.alice)
    cat, dog = await family.guest(alice, "cat"), await family.guest(alice, "dog")

    own = await panel(world, world.alice)
    await world.pick(world.alice, f"dismiss:{world.channel.id}", "cat", on=own)
    await family.wait()

    assert (alice.closed, cat.closed, dog.closed) == (None, "unknown-key", None)


@pytest.mark.parametrize("how", ["kicked", "hidden", "barred"])
async def test_a_member_who_is_shut_out_loses_the_page_and_so_do_their_guests(family, world, how):
    await world.lobby(2)
    bob = await family.page(world.bob)
    guest = await family.guest(bob)

    if how == "kicked":
        world.backend.remove_member(world.guild.id, world.bob.id)
    elif how == "hidden":
        denied = discord.Permissions(view_channel=True).value
        hidden = Overwrite(world.bob.id, 1, 0, denied)
        world.backend.set_overwrite(world.channel.id, hidden)
    else:
        await world.bot.core.servers.enlist(world.guild.id, "barred", world.bob.id, listed=True)
    await family.wait(61)
    await world.press(world.alice, "deal")
    await family.wait()

    assert (bob.closed, guest.closed) == ("shut-out", "shut-out")
    assert (await bob.open()).closed == "shut-out"


async def test_a_link_opens_no_seat_in_another_channel(family, world):
    await world.lobby()
    page = await family.page(world.alice)
    await world.stop(world.alice)
    world.channel = world.guild.create_text_channel("elsewhere")
    await world.env.settle()

    await world.lobby()

    assert (await page.open(table=str(world.live.id))).screen["table"] == ""


async def test_a_moderator_s_page_has_no_powers(family, world):
    await world.lobby()
    await world.press(world.mod, "join")
    page = await family.page(world.mod)

    assert "Only the host" in await page.ask("start")
    assert "Only the host" in await page.ask("remove", 0, "Alice")
    assert "Only the host" in await page.ask("stop", "sure")


async def test_forget_me_takes_the_links_and_every_trace_of_the_guests(family, world):
    await world.lobby(2, board="A")
    bob = await family.page(world.bob)
    guest = await family.guest(bob)
    await world.press(world.alice, "start")
    await family.wait()
    for _ in range(2):
        await guest.ask("slide", "prince", guest.board["yours"][0], 1)
    await world.stop(world.alice)

    await forget(world, world.bob)
    await family.wait()

    assert await traces(world, world.bob) == set()
    assert await holding(world, guest_id(world.bob.id, "cat"), "Cat") == set()
    assert (bob.closed, guest.closed) == ("unknown-key", "unknown-key")


async def test_a_restore_brings_back_no_revoked_link(family, world, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    await world.lobby(2)
    revoked, kept = await family.link(world.alice), await family.link(world.bob)
    await back_up(world.database, file := tmp_path / "backup.db")
    await world.press(world.alice, f"revoke:{world.channel.id}", on=await panel(world, world.alice))

    await put_back(world, file)

    assert [(await family.open(link)).closed for link in (revoked, kept)] == ["unknown-key", None]


async def test_reconnecting_asks_discord_nothing_more(family, world):
    await world.lobby()
    page = await family.page(world.alice)

    with world.requests() as made:
        for _ in range(3):
            await page.open()

    assert [each for each in made if "/members/" in each.path] == []


@pytest.mark.parametrize("change", ["locked", "deleted"])
async def test_a_page_opens_no_table_in_a_thread_that_is_shut(family, world, change):
    world.channel = await world.thread()
    await world.lobby()
    page = await family.page(world.alice)
    await world.stop(world.alice)

    if change == "deleted":
        world.backend.delete_channel(world.channel.id)
    else:
        with world.env.as_bot():
            await world.bot.get_channel(world.channel.id).edit(locked=True)
    await family.wait()

    assert "no longer open a table" in await page.ask("open", "maze-racers")


async def test_a_page_that_was_left_open_stays_out_of_a_tournament_by_buttons(family, world):
    await world.lobby()
    page = await family.page(world.alice)
    await world.stop(world.alice)
    evening = Evening(world)

    await evening.start(2)
    await evening.arrive(1)
    await family.wait()

    assert page.screen["table"] != str(evening.live(1).id)
    assert evening.racing(1).sees(world.alice)


async def test_in_a_new_database_a_restored_link_waits_for_its_member(family, world, tmp_path):
    await world.lobby()
    link = await family.link(world.alice)
    await back_up(world.database, file := tmp_path / "backup.db")
    await world.close()
    world.database = tmp_path / "new.db"
    await restore(world.database, file, replace=False)
    await world.crash()
    assert (await family.open(link)).closed == "on-hold"

    await world.press(world.alice, f"keep:{world.channel.id}", on=await panel(world, world.alice))

    assert (await family.open(link)).closed is None


async def test_a_table_that_a_page_opens_speaks_the_channel_s_language(family, world):
    await world.lobby()
    page = await family.page(world.alice)
    await world.stop(world.alice)
    manager = world.member("Manager", manage_channels=True)
    panel = (await manager.slash(world.channel, "maze language")).response
    await world.pick(manager, "set", "de", on=panel)
    await family.wait()

    assert await page.ask("open", "magic-maze") is None

    assert world.live.table.language == "de"
