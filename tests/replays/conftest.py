import asyncio
import time

import pytest

from bot.workers import Workers
from tests.hosted.test_stored_formats import restore

__all__ = ["restore"]


class Crew:
    """Films in a thread, which starts sooner than a process, and not before it `may_start`."""

    def __init__(self):
        self.jobs = 0
        self.may_start = lambda: True

    async def run_aside(self, job):
        self.jobs += 1
        while not self.may_start():
            await asyncio.to_thread(time.sleep, 0.005)
        return await asyncio.to_thread(job)


@pytest.fixture
def crew(monkeypatch):
    crew = Crew()
    monkeypatch.setattr(Workers, "run_aside", crew.run_aside)
    return crew
