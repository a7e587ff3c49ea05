"""Pure work is done once in a run of the tests, for all of its processes."""

import asyncio
import hashlib
import os
import pickle
import threading
from functools import partial
from pathlib import Path

from bot.core.workers import Workers

FOLDER = "MAZEHOST_TEST_RESULTS"
"""The environment variable that names where the results are kept."""


def once(job, *arguments):
    asked = pickle.dumps(partial(job, *arguments))
    file = Path(os.environ[FOLDER], hashlib.sha256(asked).hexdigest())
    if not file.exists():
        draft = file.with_suffix(f".{threading.get_native_id()}")
        draft.write_bytes(pickle.dumps(pickle.loads(asked)()))
        draft.replace(file)
    return pickle.loads(file.read_bytes())


def art_once(to_thread):
    """Every bot draws the same sprites for its touch pages."""

    def run(job, *arguments):
        is_art = isinstance(job, partial) and job.func.__module__.startswith("render.touch.")
        return to_thread(partial(once, job) if is_art else job, *arguments)

    return run


def reuse_results_in_the_demo():
    """Jobs run in a thread, since a worker would take longer to start than they do."""
    asyncio.to_thread = art_once(asyncio.to_thread)
    Workers.run = lambda _, job: asyncio.to_thread(once, job)
