"""Nobody sees a maze early, and the order of the bot's messages decides nothing."""

import asyncio
import json
import random
import re
import secrets

import discord
import pytest

from bot.client import MazeBot
from games.maze_racers.match_state import Phase
from games.maze_racers.scene import Leg
from tests.support.racing import EASY, FORKED, Racing
from tests.support.standin import StandIn
from tests.support.world import World, alt_text, parts, text


async def all_that_others_saw(folder, monkeypatch, route, closed):
    """Every message and picture outside Alice's own, up to the moment that the race begins."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    folder.mkdir()
    async with StandIn(MazeBot(folder / "x.db")).running() as env:
        world = World(env, folder / "x.db")
        await env.settle()
        racing, seen = Racing(world), {}

        def watch(event, payload):
            mine = int(payload.get("channel_id", 0)) == world.alice.user.dm_channel.id
            if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and not mine:
                look(payload)

        def look(payload):
            pictures = [world.backend.cdn.get(each["url"]) for each in payload["attachments"]]
            shown = re.sub(r"\d{17,}", "", json.dumps(payload["components"]))
            seen.setdefault(payload["channel_id"], []).append((shown, pictures))

        world.backend.subscribers.append(watch)
        if closed:
            racing.close_dms(world.bob)
        await racing.building()
        for letter in route:
            await racing.walk(world.alice, letter)
            await world.wait()
        for verb in ("more:on", "spacer:on", "export"):
            await racing.press(world.alice, verb)
        await world.from_menu(world.bob, "pause")
        await world.press(world.bob, "resume")
        await world.wait(5)
        await racing.press(world.alice, "ready")
        await racing.walk(world.bob, FORKED)
        await world.press(world.bob, "open")
        await world.wait()
        for message in world.private(world.bob):
            pictures = [{"url": each.url} for each in message.attachments]
            look({"channel_id": "private", "attachments": pictures, "components": parts(message)})
        await racing.press(world.bob, "ready")
        await world.wait(2.9)
        assert racing.match.phase is Phase.BEFORE_RACE
        before = {place: list(shown) for place, shown in seen.items()}
        await world.wait(1.6)
        return list(before.values()), world.picture(), racing.sees(world.bob)


@pytest.mark.parametrize("closed", [False, True])
async def test_r08_what_others_see_before_the_race_does_not_depend_on_the_maze(
    tmp_path, monkeypatch, closed
):
    # Mirror images, so that even the count of walls is the same at every step.
    east = await all_that_others_saw(tmp_path / "a", monkeypatch, "eeeeesssss", closed)
    south = await all_that_others_saw(tmp_path / "b", monkeypatch, "ssssseeeee", closed)

    assert sum(len(pictures) for place in east[0] for _, pictures in place) > 20
    assert east[0] == south[0]
    assert east[1] != south[1]
    assert east[2] != south[2]


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("delay", [0, 1.5])
async def test_r13_posting_one_maze_later_changes_neither_time(
    world, racing, monkeypatch, delay, paused
):
    await racing.building()
    for member in (world.alice, world.bob):
        await racing.walk(member, EASY)
        await racing.press(member, "ready")
    if paused:
        await world.wait(3.001)
        await world.from_menu(world.alice, "pause")
        await world.press(world.alice, "resume")
    await world.wait(2)
    edit, slow = discord.PartialMessage.edit, {world.bob.user.dm_channel.id: delay}

    async def delayed(message, **fields):
        await asyncio.sleep(slow.pop(message.channel.id, 0))
        return await edit(message, **fields)

    monkeypatch.setattr(discord.PartialMessage, "edit", delayed)
    await world.wait(1.001)
    assert ("A maze" in alt_text(racing.own(world.bob))) == (not delay)
    assert not delay or "A maze" not in alt_text(world.board)

    now = 0
    presses = [(0.85, 0), (2.05, 0), (delay + 0.75, 1), (delay + 1.85, 1)]
    for at, side in sorted(presses):
        await world.wait(at - now)
        now = at
        for verb in racing.leg_presses(side):
            await racing.press(racing.runner(side), verb)
    await world.wait(3)

    assert "🔵 **3.2 s** · 🔶 **3.1 s**" in text(world.board)
    assert "goes to **🔶 Bob**" in text(world.board)


async def test_r13_a_tap_on_the_covered_board_starts_no_clock(world, racing):
    await racing.building()
    await racing.press(world.alice, "ready")
    await racing.press(world.bob, "ready")
    assert "roll:east" not in racing.offers(world.bob)

    await racing.press(world.bob, "wait:roll:east")

    assert racing.match.runs[1].started is None


async def test_r13_an_edit_whose_reply_was_lost_still_starts_the_clock(world, racing, monkeypatch):
    await racing.building()
    await racing.press(world.alice, "ready")
    await racing.press(world.bob, "ready")
    await world.wait(2)
    edit, lossy = discord.PartialMessage.edit, {world.bob.user.dm_channel.id}

    async def unanswered(message, **fields):
        edited = await edit(message, **fields)
        if message.channel.id in lossy:
            lossy.clear()
            await asyncio.sleep(300)
        return edited

    monkeypatch.setattr(discord.PartialMessage, "edit", unanswered)
    await world.wait(15)

    assert racing.match.runs[1].started == racing.match.runs[0].started


async def test_a_socket_that_dies_unnoticed_costs_no_round(world, racing):
    await racing.building()
    await racing.build()
    before = world.picture()
    await world.wait(6)
    assert world.picture() != before

    with world.env.holding_events():
        await world.wait(11)

    assert racing.live.table.paused


async def test_the_grandstand_follows_both_balls(world, racing):
    await racing.building()
    await racing.build()
    await world.wait()
    assert alt_text(world.board).count("Ball on a1") == 2
    before = world.picture()

    await racing.run_leg(1)
    await world.wait()

    assert "Ball on f6" in alt_text(world.board)
    assert "Bob is on the way back" in text(world.board)
    assert "Bob is on the way back" in racing.reads(world.alice)
    assert world.picture() != before


async def test_fog_hides_the_mazes_from_the_channel_until_the_result(world, racing):
    await racing.building(fog=True)
    await racing.build()
    await racing.run_leg(0)
    await world.wait()
    assert racing.match.runs[0].leg is Leg.BACK
    assert "A maze" not in alt_text(world.board)
    assert "Ball on f6" in alt_text(world.board)
    assert {panel.progress for panel in world.frame().view.view.scene.panels} == {None}

    await racing.run_leg(0)
    await world.wait(4)

    assert alt_text(world.board).count("A maze") == 2
