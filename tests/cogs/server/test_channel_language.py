"""`/maze language`."""

import pytest

from tests.support.homes import hub, move_in, off_until, posts, until
from tests.support.world import controls, said, text


@pytest.fixture
def choose(world):
    manager = world.member("Manager", manage_channels=True)

    async def choose(language, channel=world.channel):
        panel = (await manager.slash(channel, "maze language")).response
        answer = await world.pick(manager, "set", language, on=panel)
        options = controls(answer.response)["set"]["options"]
        assert [each["value"] for each in options if each["default"]] == [language]

    return choose


async def language_of_new_table(world, channel, **options):
    await world.alice.slash(channel, "magicmaze play", **options)
    language = world.bot.tables.in_channel(channel.id).table.language
    await world.confirm(world.alice, await world.alice.slash(channel, "maze stop"))
    return language


async def test_it_takes_manage_channels(world, choose):
    assert "Manage Channels" in said(await world.mod.slash(world.channel, "maze language"))
    assert "only in a server" in said(await world.alice.user.slash("maze language"))


async def test_a_channel_and_its_threads_speak_it_until_it_is_cleared(world, choose):
    other, thread = world.guild.create_text_channel("other"), await world.thread()
    await choose("fr", thread)
    await world.crash()

    spoken = [await language_of_new_table(world, each) for each in (world.channel, thread, other)]
    assert spoken == ["fr", "fr", "en"]
    assert await language_of_new_table(world, world.channel, language="en") == "en"

    await choose("auto")
    assert await language_of_new_table(world, thread) == "en"


async def test_it_comes_before_the_servers_and_goes_with_its_channel(world, choose):
    boss = world.member("Boss", manage_guild=True)
    panel = (await boss.slash(world.channel, "maze settings")).response
    await world.pick(boss, "language", "fr", on=panel)
    await choose("en")
    assert await language_of_new_table(world, world.channel) == "en"

    world.backend.delete_channel(world.channel.id)
    await world.wait()

    assert world.bot.core.servers.get(world.guild.id).channel_languages == {}


async def test_the_hub_the_daily_post_and_a_shared_result_follow_it(world, choose):
    await off_until(world, 2031, 1, 5, 15)
    await choose("fr")
    await move_in(world, hour=9, timezone="UTC")
    await world.wait(until(world, 2031, 1, 6, 9, 0, 5))

    (post,) = posts(world)
    await world.push(world.alice, "Énigme du jour", on=post)
    await world.press(world.alice, "start")
    await world.win()
    await world.wait()
    assert "Daily puzzle" in text(world.own(world.alice))
    shared = await world.press(world.alice, "share", on=world.own(world.alice))
    assert "6 janv. 2031" in text(shared.response)

    await choose("auto")
    await world.wait(3)
    assert hub(world)
