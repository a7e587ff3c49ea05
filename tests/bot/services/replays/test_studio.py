"""The queue, with work that never ends by itself."""

import asyncio

import pytest

from bot.core.film import Camera
from bot.core.tasks import BackgroundTasks
from bot.services import replays as studio
from bot.store.database import Database

CAMERA = Camera(None, None, None)


class Stuck:
    def __init__(self):
        self.jobs = asyncio.Queue()
        """A future for each job begun, which the test may settle."""

    async def run_aside(self, job):
        result = asyncio.get_running_loop().create_future()
        self.jobs.put_nowait((result, job.args[1]))
        return await result


@pytest.fixture
async def parts(tmp_path):
    database, tasks, workers = Database(tmp_path / "db"), BackgroundTasks(), Stuck()
    await database.open()
    yield studio.Studio(database, tasks, workers), tasks, workers.jobs
    await tasks.close()
    await database.close()


async def test_one_at_a_time_and_under_8_mb_whatever_discord_allows(parts):
    replays, _, jobs = parts
    first, second = (replays.order(CAMERA, table, 100_000_000) for table in (1, 2))
    job, limit = await jobs.get()
    await asyncio.wait([second], timeout=0.1)
    assert jobs.empty()
    assert limit < 8_000_000

    job.set_result(b"one")
    (await jobs.get())[0].set_result(b"two")

    assert [await first, await second] == [b"one", b"two"]


async def test_one_that_takes_too_long_is_given_up_and_can_be_asked_for_again(parts, monkeypatch):
    replays, _, jobs = parts
    with monkeypatch.context() as impatient:
        impatient.setattr(studio, "PATIENCE_SECONDS", 0.2)
        assert await replays.order(CAMERA, 1, 1_000) is studio.Setback.BUSY
    while not jobs.empty():
        assert jobs.get_nowait()[0].cancelled()

    again = replays.order(CAMERA, 1, 1_000)
    (await jobs.get())[0].set_result(b"film")
    assert await again == b"film"


async def test_stopping_the_bot_ends_the_job_and_the_waiting(parts):
    replays, tasks, jobs = parts
    orders = [replays.order(CAMERA, table, 1_000) for table in (1, 2)]
    job, _ = await jobs.get()

    await tasks.close()

    await asyncio.wait(orders, timeout=10)
    assert [future.cancelled() for future in (job, *orders)] == [True] * 3
