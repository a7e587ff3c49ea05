"""Painters rest only while presses are slow. The loop's clock is the test's own."""

import asyncio

import pytest

from bot.core.load import Load


@pytest.fixture
async def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now[0])
    return now


async def turns_in(clock, seconds, load, press_takes):
    """With 200 pictures waiting, and a press every 10 ms."""
    painters = [asyncio.create_task(load.turn_to_draw()) for _ in range(200)]
    for _ in range(round(seconds * 100)):
        if press_takes:
            load.note_handled(clock[0] - press_takes)
        for _ in range(3):
            await asyncio.sleep(0)
        clock[0] += 0.01
    had = [each.done() for each in painters]
    assert had == sorted(had, reverse=True), "a picture overtook an older one"
    for each in painters:
        each.cancel()
    return sum(had)


@pytest.mark.parametrize(
    ("press_takes", "fewest", "most", "busy"),
    [(0.02, 200, 200, False), (0.15, 200, 200, True), (0.3, 36, 42, True), (2, 18, 22, True)],
)
async def test_the_slower_the_presses_the_fewer_the_pictures(
    clock, press_takes, fewest, most, busy
):
    load = Load()
    assert fewest <= await turns_in(clock, 0.5, load, press_takes) <= most
    assert load.busy == busy


@pytest.mark.parametrize(("press_takes", "stalled_ms"), [(0.02, 0), (2, 6_000)])
async def test_the_bot_is_stalled_for_as_long_as_the_oldest_picture_has_waited(
    clock, press_takes, stalled_ms
):
    load = Load()
    await turns_in(clock, 6, load, press_takes)
    assert load.stalled_ms == stalled_ms


async def test_presses_that_discord_delivers_late_cost_no_picture(clock):
    load = Load()
    load.note(900)
    assert await turns_in(clock, 0.01, load, press_takes=0.01) == 200


async def test_one_slow_press_is_soon_forgotten(clock):
    load = Load()
    load.note_handled(clock[0] - 2)
    clock[0] += 1.5
    assert await turns_in(clock, 0.01, load, press_takes=None) == 200
