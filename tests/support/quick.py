"""Work that the bot gives to processes and threads, done in place.

Starting and waking those costs more than most tests do. Each job still yields once, so that others
can come between. `tests/process/` and the store's own tests use the real ones.
"""

import asyncio
import pickle
import sqlite3
from functools import cache, partial

import aiosqlite

from bot.core.workers import Workers


def install(monkeypatch):
    monkeypatch.setattr(Workers, "run", _run_job)
    monkeypatch.setattr(aiosqlite.Connection, "_execute", _run_query)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False))


@cache
def _worked_out(job):
    """Jobs are pure, and most tests ask for the same deals."""
    return pickle.dumps(pickle.loads(job)())


async def _run_job(_workers, job):
    await asyncio.sleep(0)
    return pickle.loads(_worked_out(pickle.dumps(job)))


async def _run_query(_connection, query, *arguments, **keywords):
    if query.__name__ == "commit":
        await asyncio.sleep(0)
    return query(*arguments, **keywords)
