"""The pool that thinks for the games."""

import asyncio
import multiprocessing
import os

from bot.core.workers import Workers


async def test_when_the_workers_die_their_jobs_share_one_new_pool():
    workers, others = Workers(), set(multiprocessing.active_children())
    jobs = [asyncio.create_task(workers.run(os.getpid)) for _ in range(6)]
    await asyncio.sleep(0)
    for process in set(multiprocessing.active_children()) - others:
        process.kill()
    try:
        pids = await asyncio.gather(*jobs)
    finally:
        workers.close()

    assert len(set(pids)) <= 2
