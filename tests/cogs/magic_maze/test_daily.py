"""The daily puzzle: one ranked try each, which nobody else can spend, and no look ahead."""

import asyncio

from bot.core.workers import Workers
from games.magic_maze import daily
from games.magic_maze.generator import generate
from games.magic_maze.rule_sets import RuleSet
from tests.support.books import records, server_page
from tests.support.world import controls, said, text

DAY = 24 * 3600


async def play(world, member):
    await member.slash(world.channel, "magicmaze daily")
    await world.press(member, "start")
    await world.win()
    await world.wait(3)


async def test_a_player_who_has_had_their_try_cannot_spoil_another_s_unannounced(world):
    await play(world, world.alice)
    await world.daily(world.alice, world.bob)

    assert "unranked for all" in said(await world.press(world.alice, "start"))
    await world.wait()
    assert "Not a first try for Alice" in text(world.own(world.bob))
    assert "Not everyone has pressed Join" in said(await world.press(world.alice, "start"))

    await world.press(world.bob, "join")
    await world.press(world.alice, "start")
    await world.win()
    await world.wait()
    assert "Unranked: not a first try" in text(world.own(world.bob))
    assert records(world)[1:] == [("Alice", 1, "retry"), ("Bob", 1, "retry")]


async def test_turning_a_lobby_into_the_daily_or_adding_a_computer_asks_everyone_again(world):
    await world.lobby(2)

    await world.pick(world.alice, "set:board", "daily")

    assert "Not everyone has pressed Join" in said(await world.press(world.alice, "start"))
    await world.press(world.bob, "join")
    await world.press(world.alice, "computer:add")
    assert "Not everyone has pressed Join" in said(await world.press(world.alice, "start"))


async def test_a_try_under_way_cannot_be_joined_watched_or_rehearsed(world):
    await world.daily(world.alice, world.bob)
    await world.press(world.alice, "start")
    await world.wait()

    assert set(controls(world.board)) == {"own"}
    assert "not at this table" in said(await world.press(world.carol, "own"))
    await world.daily(world.carol, world.dave)
    await world.press(world.alice, "join", on=world.board)
    assert "Alice is in the middle" in said(await world.press(world.carol, "start"))


async def test_a_try_that_a_moderator_stopped_is_spent(world):
    await world.daily(world.alice)
    await world.press(world.alice, "start")
    await world.mod.slash(world.channel, "maze tables")
    await world.confirm(world.mod, await world.push(world.mod, "Stop"))

    await play(world, world.alice)

    assert records(world) == [("Alice", 1, "retry")]


async def test_any_number_play_at_once_beside_a_table_and_the_channel_sees_none_of_it(world):
    await world.start(board="A")
    for member in (world.bob, world.carol):
        await world.daily(member)
        await world.press(member, "start", on=world.own(member))
    await world.crash()
    await world.wait(3)

    assert len(world.channel.history(viewer=world.erin)) == 1
    await world.daily(world.bob)
    await world.press(world.bob, "resume", on=world.own(world.bob))
    assert [each.table.running for each in world.bot.core.sessions] == [False, True, False]


async def test_a_lobby_that_stood_over_midnight_starts_the_new_day_s_puzzle(world):
    await world.wait(DAY - world.env.now().timestamp() % DAY - 60)
    await play(world, world.alice)
    ((day,),) = records(world, "day")
    await world.bob.slash(world.channel, "magicmaze daily")
    for _ in range(20):
        await world.wait(4)

    await world.press(world.bob, "start")
    assert world.game.options.day == day + 1


async def test_the_puzzle_cannot_be_worked_out_from_the_day_and_outlives_a_restart(world):
    await world.alice.slash(world.channel, "magicmaze daily")
    await world.press(world.alice, "start")
    first = world.game
    await world.from_menu(world.alice, "stop")
    await world.crash()

    await world.bob.slash(world.channel, "magicmaze daily")
    await world.press(world.bob, "start")

    day = first.options.day
    assert world.game == first
    assert first.board.rows != generate(RuleSet.C, daily.options_for(day).difficulty, day).rows
    assert str(await world.bot.core.dailies.seed(day)) not in repr(first)


async def test_anyone_may_open_the_daily_where_hosts_need_a_role_but_nothing_else(world):
    await world.bot.core.servers.change(
        world.guild.id, roles=(world.guild.create_role("Hosts").id,)
    )
    await world.wait()

    await world.alice.slash(world.channel, "magicmaze daily")

    assert "set:board" not in controls(world.own(world.alice))
    await world.press(world.alice, "start")
    assert world.game.options.day


async def test_the_server_s_page_leads_with_today_s_puzzle_for_any_number_of_people(world):
    await play(world, world.carol)
    await world.daily(world.alice, world.bob)
    await world.press(world.alice, "start")
    await world.win()

    panel = await server_page(world, world.erin)

    podium = panel.text.partition("Today's puzzle")[2].partition("###")[0]
    assert all(name in podium for name in ("Alice", "Bob", "Carol"))
    assert [each["label"] for each in panel.leaderboards] == ["Today's puzzle", "Daily streaks"]


async def test_a_puzzle_that_is_slow_to_make_still_arrives(world, monkeypatch):
    async def slowly(*arguments, run=Workers.run):
        await asyncio.sleep(2)
        return await run(*arguments)

    monkeypatch.setattr(Workers, "run", slowly)

    await world.daily(world.alice)
    await world.wait(4)

    (shown,) = world.private(world.alice)
    assert "start" in controls(shown)


async def test_someone_who_left_the_lobby_is_never_shown_the_deal(world):
    await world.daily(world.alice, world.bob)
    await world.press(world.bob, "leave")
    await world.press(world.alice, "start")

    await world.stop(world.alice)
    await world.wait()

    assert world.private(world.bob) == []
