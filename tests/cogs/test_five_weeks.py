"""A family's five Sundays, in a server with a home, across the change to summer time."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

import discord

from games.magic_maze import path
from tests.support.homes import hub, move_in, off_until, posts, until
from tests.support.world import controls, text

FIRST = date(2031, 3, 9)
STEPS_EACH_SUNDAY = (4, 4, 5, 5, 4)
OUT_ALL_MORNING = date(2031, 3, 19)


async def walk(world, steps):
    await world.alice.slash(world.channel, "magicmaze journey")
    await world.push(world.alice, "▶️")
    await world.wait()
    for number in range(steps):
        if number:
            await world.press(world.alice, "next")
        if world.live.table.in_lobby:
            await world.press(world.bob, "join")
            await world.press(world.alice, "start")
        await world.win()
        await world.wait(3)


async def test_a_family_walks_the_whole_path_and_continues_a_game_after_twenty_days(world):
    await off_until(world, 2031, 3, 8, 15)
    await move_in(world, hour=9, timezone="Europe/Paris")
    home, den = world.channel, world.guild.create_text_channel("den")
    days = [FIRST + timedelta(days=n) for n in range(35)]

    for number, day in enumerate(days):
        noon = day.year, day.month, day.day, 12
        if day == OUT_ALL_MORNING:
            await off_until(world, *noon)
        elif number % 5 == 4:
            await off_until(world, *noon[:3], 8, 30)
        await world.wait(max(0, until(world, *noon)))
        world.channel = den
        if number % 7 == 0:
            await walk(world, STEPS_EACH_SUNDAY[number // 7])
            last = text(world.board)
        if number == 7:
            await world.start(2, board="endless-B")
            await world.from_menu(world.alice, "pause")
            paused = world.game
        if number == 27:
            panel = (await world.alice.slash(den, "maze continue")).response
            await world.press(world.alice, "continue", on=panel)
            await world.wait(3)
            await world.press(world.alice, "resume")
            assert world.game == paused
            await world.win()
            assert "king again" in text(world.board)

    assert "last step of the path" in last
    for member in (world.alice, world.bob):
        assert await world.steps_won(member) == set(path.STEPS)
    await world.alice.slash(den, "magicmaze journey")
    assert "The whole path is won" in text(world.panel(world.alice))
    assert f"play:{path.BEYOND}" in controls(world.panel(world.alice))

    world.channel = home
    made = [
        discord.utils.snowflake_time(p.id).astimezone(ZoneInfo("Europe/Paris"))
        for p in posts(world)
    ]
    assert [each.date() for each in made] == [day for day in days if day != OUT_ALL_MORNING]
    assert {each.hour for each in made if (each.date() - FIRST).days % 5 != 4} == {9}
    assert len({each.utcoffset() for each in made}) == 2
    assert len(world.boards()) == len(made) + 1
    assert hub(world)
