"""Maze Racers on a page: what it is never sent, when its clock starts, and what is ranked."""

import re

import pytest

from bot.store import schema
from games.maze_racers.scene import Leg
from tests.cogs.maze_racers.test_trial import paste_form
from tests.support.world import text

DETOUR = [(x, 0, 1) for x in range(5)]


@pytest.fixture
async def rivals(family, world, racing):
    await racing.lobby()
    return await family.page(world.alice), await family.page(world.bob)


async def building(family, alice, bob):
    await alice.ask("start")
    await alice.ask("propose", "north-west", "south-east")
    await bob.ask("accept")
    await family.wait(3.1)


async def draw(page, walls):
    for wall in walls:
        assert await page.ask("draw", *wall, 1, 0) is None


async def swap(family, *pages):
    for page in pages:
        await page.ask("ready")
    await family.wait(3.05)


async def run(family, racing, page, side):
    while (now := racing.match.runs[side]).leg is not Leg.HOME:
        maze = racing.match.course(side)
        away = maze.distances(maze.finishes if now.leg is Leg.OUT else [maze.start])
        way = min(maze.exits(now.ball), key=lambda way: away[now.ball.step(way)])
        assert await page.ask("nudge", way) is None
        await racing.world.wait(0.13)
    await family.wait(4)


async def everything_sent(family, page):
    """With every picture that it names, and without the moments, which differ from game to game."""
    sent = re.sub(r"\d{13,}|'(done|tenths)': \d+", "", repr([u["screen"] for u in page.updates]))
    screens = list(dict.fromkeys(sent.split("{'table'")))
    names = sorted(set(re.findall(r"[0-9a-f]{24}\.\w+", repr(page.updates))))
    pictures = [await (await family.http.get(f"{page.base}art/{n}?px=64")).read() for n in names]
    return screens, pictures, [(u["refusal"], u["dialog"], set(u)) for u in page.updates[-1:]]


@pytest.mark.parametrize("fog", [False, True])
async def test_r08_no_byte_sent_to_a_rival_or_an_onlooker_depends_on_what_they_may_not_see(
    family, world, racing, fog
):
    """In fog the mazes differ only far from the start, and the race is under way."""
    await racing.lobby(3, fog=fog)
    links = [await family.link(member) for member in world.members[:3]]
    seen = []
    for walls in ([(4, 4, 0), (3, 4, 1)], [(2, 4, 0), (4, 3, 1)]):
        await world.stop(world.alice)
        await racing.lobby(fog=fog)
        alice, bob, carol = [await family.open(link, in_words=True) for link in links]
        await building(family, alice, bob)
        for page in (bob, carol):
            del page.updates[:-1]
        await draw(alice, walls)
        await alice.ask("ready")
        await alice.ask("pause")
        await alice.ask("resume")
        await family.wait(3.1)
        await bob.ask("ready")
        await family.wait(2.9)
        if fog:
            await family.wait(2.5)
            await bob.ask("nudge", "east")
            assert bob.board["floors"][0]["ball"] == [1, 0]
        seen.append([await everything_sent(family, page) for page in (bob, carol)])
        assert "[4, 4, False]" in repr(alice.updates) or "[2, 4, False]" in repr(alice.updates)

    assert seen[0] == seen[1]


async def test_r13_a_clock_starts_when_the_page_has_drawn_or_two_seconds_after(
    rivals, family, racing
):
    alice, bob = rivals
    await building(family, alice, bob)
    await swap(family, alice, bob)
    assert [run.started for run in racing.match.runs] == [None, None]

    await family.wait(0.5)
    await alice.ask("drawn")
    await bob.close()
    await bob.open()
    await family.wait(5)

    starts = [run.started - racing.match.since for run in racing.match.runs]
    assert starts[0] == pytest.approx(550, abs=60)
    assert starts[1] <= 2_100


async def win(family, racing, alice, bob):
    for _ in range(2):
        await alice.ask("propose", "north-west", "south-east")
        await (bob.ask("accept") if bob else racing.world.press(racing.world.bob, "accept"))
        await family.wait(3.1)
        await draw(alice, DETOUR)
        if bob:
            await draw(bob, [(x, y, 1) for y in range(4) for x in range(y % 2, 5 + y % 2)])
            await swap(family, alice, bob)
        else:
            await racing.walk(racing.world.bob, "e")
            await racing.press(racing.world.bob, "ready")
            await swap(family, alice)
        await run(family, racing, alice, 0)
        await alice.ask("next-round")
    await family.wait(3)
    return await racing.world.bot.core.database.read(schema.records.select())


async def test_a_match_by_touch_is_rated_on_a_leaderboard_of_its_own(rivals, family, racing):
    await rivals[0].ask("start")

    records = await win(family, racing, *rivals)

    assert {(row.kind, row.marks) for row in records} == {("race/6/0/0/1/1/120/touch", "")}
    assert all(row.points for row in records)


async def test_touch_against_buttons_is_unranked_and_the_lobby_says_so(family, world, racing):
    await racing.lobby()
    alice = await family.page(world.alice)
    await family.wait()
    assert "A race against buttons is unranked" in text(world.board)
    await alice.ask("start")
    await family.wait()

    records = await win(family, racing, alice, None)

    assert {row.marks for row in records} == {"mixed"}
    assert "touch against buttons" in text(world.board)


async def test_a_teammate_sees_each_stroke(family, world, racing):
    await racing.lobby(3)
    alice, bob, carol = [await family.page(member) for member in world.members[:3]]
    await building(family, alice, bob)

    await draw(alice, DETOUR[:1])

    assert carol.board["floors"][0]["walls"] == [[0, 0, True]]
    assert bob.board["floors"][0]["walls"] == []


async def test_a_time_trial(family, world):
    maze = "+-+-+\n|S  |\n+-+ +\n|F  |\n+-+-+"
    form = await paste_form(world, world.alice)
    await world.alice.submit_modal(form, {"text": maze})
    await world.wait()
    page = await family.page(world.alice)
    await page.ask("start")
    await family.wait(3.1)

    for way in ("east", "south", "west", "east", "north", "west"):
        await page.ask("nudge", way)
        await world.wait(0.12)
    await family.wait(3)

    assert page.status == "🏁 There and back in 0.7 s!"
    (record,) = await world.bot.core.database.read(schema.records.select())
    assert record.kind == "trial/2/2/120/touch"
    await page.ask("again")
    assert "start" in page.offers
