"""The drawing process, for real."""

import asyncio
import os
import signal
import threading
import time
from functools import partial

import psutil
import pytest

from bot.messages import easel as module
from render.magic_maze.frame import draw
from tests.support.scenes import mid_game
from tests.support.wire.party import until
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire

REAL_DRAW = module.Easel.draw


def where(pause=0):
    time.sleep(pause)
    return str(os.getpid()).encode()


@pytest.fixture
async def easel(monkeypatch):
    monkeypatch.setattr(module.Easel, "draw", REAL_DRAW)
    monkeypatch.setattr(module, "RESTART_AFTER_SECONDS", 0)
    easel = module.Easel()
    running = asyncio.create_task(easel.keep_running())
    await until(lambda: easel.process)
    yield easel
    process = easel.process
    running.cancel()
    await asyncio.wait([running])
    assert process.get_returncode() is not None


async def test_each_gets_its_own_picture_even_if_another_gave_up(easel):
    scenes = mid_game("D", 4)
    abandoned = asyncio.create_task(easel.draw(partial(where, 0.1)))
    asked = asyncio.gather(*(easel.draw(partial(draw, scene)) for scene in scenes))
    await asyncio.sleep(0)
    abandoned.cancel()

    assert await asked == list(map(draw, scenes))
    assert int(await easel.draw(where)) == easel.process.get_pid()


async def test_a_picture_may_come_in_many_pieces_and_a_piece_may_hold_many_pictures(easel):
    pictures = [b"a" * 3_000_000, b"b", b"cc", b"d" * 300_000]
    asked = (easel.draw(partial(bytes.upper, each)) for each in pictures)

    assert await asyncio.gather(*asked) == [each.upper() for each in pictures]


async def test_a_fault_in_a_drawing_is_raised_in_the_bot(easel):
    with pytest.raises(ValueError, match="non-hexadecimal"):
        await easel.draw(partial(bytes.fromhex, "no"))
    assert int(await easel.draw(where)) == easel.process.get_pid()


async def test_what_both_sides_remember_stays_in_step(easel, monkeypatch):
    monkeypatch.setattr(module, "_JOBS_REMEMBERED", 3)
    scenes = mid_game("D", 4)
    await easel.draw(partial(draw, scenes[0]))

    with pytest.raises(TypeError, match="cannot pickle"):
        await easel.draw(partial(draw, scenes[1], threading.Lock()))
    monkeypatch.delattr(asyncio, "to_thread")

    for scene in scenes * 2:
        assert await easel.draw(partial(draw, scene)) == draw(scene)


async def test_no_picture_is_lost_when_it_is_killed_and_another_takes_over(easel, caplog):
    first = easel.process
    first.send_signal(signal.SIGSTOP)
    asked = asyncio.create_task(easel.draw(where))
    await asyncio.sleep(0)
    first.kill()

    assert int(await asked) == os.getpid()
    await until(lambda: easel.process)
    assert int(await easel.draw(where)) == easel.process.get_pid() != first.get_pid()
    assert "drawing process has ended" in caplog.text


async def test_it_ends_with_a_bot_that_is_killed(tmp_path):
    def drawers():
        children = psutil.Process(bot.process.pid).children()
        return [each for each in children if "render.easel" in each.cmdline()]

    async with Wire() as wire, Bot(wire, tmp_path) as bot:
        await until(drawers)
        (drawer,) = drawers()
        await bot.stop(gently=False)

    await until(lambda: not drawer.is_running() or drawer.status() == psutil.STATUS_ZOMBIE)
