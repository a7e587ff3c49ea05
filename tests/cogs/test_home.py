"""The hub, pings, the daily post, posted leaderboards, and tidying up."""

import pytest

from tests.support import books
from tests.support.homes import hub, letters, move_in, off_until, posts, until
from tests.support.traces import forget, traces
from tests.support.world import controls, said, text

HOUR = 3600


def pings(world):
    return [each for each in world.channel.history() if "looking for players" in text(each)]


def joins(world):
    return [verb for verb in controls(hub(world)) if verb.startswith("join")]


async def test_the_one_greeting_names_the_command_and_nothing_else_is_posted(world):
    async def join():
        # The world's server had no channel yet when the bot joined it.
        with world.env.as_bot():
            world.bot.dispatch("guild_join", world.bot.get_guild(world.guild.id))
        await world.wait(15 * HOUR)

    await join()
    await world.crash()
    await join()

    (greeting,) = world.channel.history()
    assert "/maze home" in text(greeting)


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"timezone": "Pariss"}, "`Europe/Paris`"), ({"hour": 18}, "which time zone")],
)
async def test_a_home_needs_an_admin_and_a_real_zone(world, options, reason):
    assert "Manage Server" in said(await world.alice.slash(world.channel, "maze home"))
    assert reason in said(await move_in(world, **options))
    assert world.boards() == []


async def test_the_hub_opens_tables_lists_them_and_seats_members(world):
    await move_in(world)
    await world.press(world.alice, "magic-maze", on=hub(world))
    await world.wait(3)
    (live,) = world.bot.tables
    assert "free seats: 3" in text(hub(world))
    assert live.channel_id == world.channel.threads[0].id

    (join,) = joins(world)
    for member in (world.bob, world.carol):
        assert live.surface.url in said(await world.press(member, join, on=hub(world)))
        await world.wait(3)
    assert "free seats: 1" in text(hub(world))
    with world.env.holding_events():
        stale = hub(world)
    await world.press(world.dave, join, on=stale)
    await world.wait(3)
    assert joins(world) == []

    await move_in(world, off=True)
    assert world.boards() == []


async def test_someone_who_finds_a_table_full_is_offered_a_second(world):
    await world.lobby(4, board="B")

    await world.press(world.erin, "join")
    await world.push(world.erin, "second table")
    await world.wait()

    second = world.bot.tables.in_channel(world.channel.threads[0].id)
    assert (second.table.host, second.table.game.options.board) == (world.erin.id, "B")


async def test_the_hub_keeps_quiet_about_tables_that_its_readers_could_not_see(world):
    await move_in(world)
    staff = world.guild.create_text_channel("staff")
    boss = world.member("Boss", administrator=True)
    with world.env.as_bot():
        channel = world.bot.get_channel(staff.id)
        await channel.set_permissions(channel.guild.me, view_channel=True)
        await channel.set_permissions(channel.guild.default_role, view_channel=False)
    await world.wait()

    await boss.slash(staff, "magicmaze play")
    await world.daily(world.alice)
    await world.wait(3)

    assert (len(list(world.bot.tables)), joins(world)) == (2, [])


async def test_a_ping_comes_at_most_once_in_six_hours_and_goes_with_its_lobby(world):
    await move_in(world)
    for member in (world.alice, world.bob, world.carol, world.carol):
        await world.press(member, "ping", on=hub(world))

    async def lobby_for_a_minute():
        await world.lobby()
        await world.wait(62)
        found = [text(each) for each in pings(world)]
        await world.stop(world.alice)
        await world.wait(3)
        return found

    with world.requests() as made:
        (ping,) = await lobby_for_a_minute()
    assert ping.endswith(f"\n<@{world.bob.id}>")
    allowed = [r.json["allowed_mentions"] for r in made if r.json and "looking" in str(r.json)]
    assert allowed == [{"parse": ["users"]}]
    assert pings(world) == []
    await world.crash(downtime=5 * HOUR)
    assert await lobby_for_a_minute() == []
    await world.wait(HOUR)
    assert len(await lobby_for_a_minute()) == 1

    for member in (world.bob, world.admin):
        await forget(world, member)
        assert await traces(world, member) == set()


async def test_the_daily_post_has_yesterday_s_podium_and_opens_the_puzzle_in_private(world):
    await off_until(world, 2031, 1, 5, 15)
    await move_in(world, hour=9, timezone="paris")
    await world.daily(world.alice)
    await world.press(world.alice, "start")
    await world.win()

    await world.wait(until(world, 2031, 1, 6, 7, 59, 50))
    assert posts(world) == []
    await world.wait(15)

    (post,) = posts(world)
    assert "Yesterday's puzzle**\n🥇 Alice" in text(post)
    assert (await world.push(world.bob, "Daily puzzle", on=post)).ephemeral
    assert "Daily puzzle · Jan 6, 2031" in text(world.own(world.bob))


@pytest.mark.parametrize(("late", "count"), [(2, 1), (4, 0)])
async def test_a_post_that_is_hours_late_is_skipped(world, late, count):
    await off_until(world, 2031, 1, 5, 15)
    await move_in(world)

    await off_until(world, 2031, 1, 6, 9 + late)
    await world.crash()
    await move_in(world)

    assert len(posts(world)) == count


@pytest.mark.parametrize("lost", ["the request", "the note of it"])
async def test_a_post_is_made_once_whatever_is_lost(world, lost):
    await off_until(world, 2031, 1, 5, 15)
    await move_in(world)
    await world.wait(until(world, 2031, 1, 6, 8, 59))
    if lost == "the request":
        with world.strict.refusing(lambda request: request.method == "POST", 503, 0):
            await world.wait(100)
    else:
        before = books.sql(world, "SELECT settings FROM servers")[0][0]
        await world.wait(100)
        await world.close()
        books.sql(world, "UPDATE servers SET settings = ?", before)

    await world.crash(downtime=600)
    await world.wait(100)

    assert len(posts(world)) == 1


@pytest.mark.parametrize(
    ("mishap", "told"),
    [("deleted", "was deleted"), ("permission", "Send Messages"), ("refused", "stopped")],
)
async def test_a_lost_channel_or_permission_stops_it_and_tells_the_admin_once(world, mishap, told):
    await off_until(world, 2031, 1, 5, 15)
    await move_in(world)

    if mishap == "deleted":
        world.backend.delete_channel(world.channel.id)
    elif mishap == "permission":
        await world.permit(send_messages=False)
    with world.strict.refusing(lambda r: f"/{world.channel.id}/" in r.path, 403, 50013):
        await world.wait(20 * HOUR)
    await world.permit(send_messages=True)
    with world.requests() as made:
        await off_until(world, 2031, 1, 7, 9, 1)

    (letter,) = letters(world.admin)
    assert told in letter
    assert not [r for r in made if "/messages" in r.path]
    if mishap != "deleted":
        await move_in(world)
        assert len(posts(world)) == 1
        assert hub(world)


async def test_a_deleted_hub_comes_back(world):
    await move_in(world)
    await world.mod.delete(hub(world))

    await world.wait(15 * 60 + 5)

    assert hub(world)


async def test_turning_off_a_home_that_had_stopped_takes_its_hub_away(world):
    await move_in(world)
    await world.bot.core.servers.change_home(world.guild.id, world.channel.id, stopped="unknown")
    await world.crash()

    await move_in(world, off=True)

    assert world.boards() == []


async def test_no_second_table_is_offered_where_it_could_have_no_thread(world):
    await world.permit(create_public_threads=False)
    await world.lobby(4)

    assert controls((await world.press(world.erin, "join")).response) == {}


async def test_a_leaderboard_is_posted_for_a_month_or_for_all_time(world):
    await off_until(world, 2031, 2, 10)
    now, month = round(world.env.now().timestamp() * 1000), 30 * 24 * HOUR * 1000
    wins = [books.win(1, "Old", 100, now - month), books.win(2, "New", 300, now - 1000)]
    await books.put(world, wins)

    async def posted(member, span):
        panel = await books.server_page(world, member)
        await panel.pick("Tutorial 1")
        await panel.pick(span)
        return text(world.board)

    ever = await posted(world.alice, "All time")
    assert ever.index("🥇 Old") < ever.index("🥈 New")
    assert await posted(world.alice, "This month") == ever
    this = await posted(world.bob, "This month")
    assert ("February 2031" in this, "🥇 New" in this, "Old" in this) == (True, True, False)
    last = await posted(world.carol, "Last month")
    assert ("January 2031" in last, "🥇 Old" in last, "New" in last) == (True, True, False)


@pytest.mark.parametrize("restart", [False, True])
async def test_the_thread_of_an_ended_table_is_archived_and_one_in_use_is_not(world, restart):
    await move_in(world)
    for member in (world.alice, world.bob):
        await world.press(member, "magic-maze", on=hub(world))
    await world.wait()
    done, busy = world.channel.threads
    for member, thread in ((world.bob, busy), (world.alice, done)):
        world.channel = thread
        await world.press(member, "start")
    await world.win()
    if restart:
        await world.crash()

    await world.wait(605)

    archived = [world.backend.get_channel(t.id).thread_metadata.archived for t in (done, busy)]
    assert archived == [True, False]


@pytest.mark.parametrize("started", [False, True])
async def test_the_notice_of_a_thread_goes_if_its_lobby_was_never_started(world, started):
    await move_in(world)
    await world.press(world.alice, "magic-maze", on=hub(world))
    await world.wait()
    parent, (world.channel,) = world.channel, world.channel.threads
    if started:
        await world.press(world.alice, "start")

    with world.requests() as made:
        await world.stop(world.alice)
        await world.wait(3)

    deleted = [request.path for request in made if request.method == "DELETE"]
    assert (f"/channels/{parent.id}/messages/{world.channel.id}" in deleted) is not started
