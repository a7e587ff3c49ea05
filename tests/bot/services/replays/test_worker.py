"""The process that films: its priority, its errors and its end."""

import asyncio
import multiprocessing
import os
import time
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing.connection import wait

import pytest

from bot.core.workers import Workers


async def started(job):
    others = set(multiprocessing.active_children())
    running = asyncio.create_task(Workers().run_aside(job))
    await asyncio.sleep(0)
    (process,) = set(multiprocessing.active_children()) - others
    return running, process


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="this system has no priorities")
async def test_it_has_the_lowest_priority_and_ends_when_cancelled():
    running, process = await started(partial(time.sleep, 600))
    assert os.getpriority(os.PRIO_PROCESS, process.pid) == 19
    if hasattr(os, "SCHED_IDLE"):
        assert os.sched_getscheduler(process.pid) == os.SCHED_IDLE

    running.cancel()

    assert await asyncio.to_thread(wait, [process.sentinel], 60)
    assert running.cancelled()


async def test_it_is_gone_when_its_job_is_done_even_with_no_priorities(monkeypatch):
    monkeypatch.delattr(os, "setpriority", raising=False)
    monkeypatch.delattr(os, "SCHED_IDLE", raising=False)
    running, process = await started(os.getpid)
    assert await running == process.pid
    assert not process.is_alive()


async def test_an_error_comes_back_and_so_does_a_death():
    workers = Workers()
    workers.gives_way = False
    with pytest.raises(ValueError, match="twelve"):
        await workers.run_aside(partial(int, "twelve"))
    with pytest.raises(BrokenProcessPool):
        await workers.run_aside(partial(os._exit, 1))
