"""What makes a thousand bots in one process cheap: work is done in place, and pure work only once.

Starting and waking threads and processes costs more than most tests do. Each job still yields once,
so that others can come between. `tests/process/` and the store's own tests use the real ones.
"""

import asyncio
import pickle
import sqlite3
from functools import lru_cache, partial

import aiosqlite

from bot.core.workers import Workers
from bot.messages.easel import Easel
from bot.store.engines import sqlite
from tests.support.once import art_once, once


class _Statements(dict):
    """Compiled SQL for every engine. SQLAlchemy's keys begin with the engine's own dialect."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


_engine = partial(sqlite.create_async_engine, execution_options={"compiled_cache": _Statements()})
_plain_engine = partial(sqlite.create_engine, execution_options={"compiled_cache": _Statements()})


def install(monkeypatch):
    monkeypatch.setattr(Workers, "run", lambda _, job: _in_place(once, job))
    monkeypatch.setattr(Workers, "run_aside", lambda _, job: _in_place(job))
    monkeypatch.setattr(asyncio, "to_thread", art_once(_in_place))
    monkeypatch.setattr(aiosqlite.Connection, "_execute", _run_query)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False))
    monkeypatch.setattr(sqlite, "_configure", partial(_unsynced, sqlite._configure))
    monkeypatch.setattr(sqlite, "create_async_engine", _engine)
    monkeypatch.setattr(sqlite, "create_engine", _plain_engine)
    monkeypatch.setattr(sqlite.Writer, "_run", lambda _, job: _in_place(job))
    monkeypatch.setattr(Easel, "draw", lambda _, job: _in_place(_picture, pickle.dumps(job)))
    for module in ("components", "backend.serializers"):
        monkeypatch.setattr(f"simcord.{module}.deepcopy", _Copy.deepcopy)
    for module in ("gateway", "http.router"):
        monkeypatch.setattr(f"simcord.{module}.copy", _Copy)
    # Tests only read the messages that they are given.
    monkeypatch.setattr("simcord.results.deepcopy", lambda payload: payload)


class _Copy:
    @staticmethod
    def deepcopy(payload):
        return pickle.loads(pickle.dumps(payload))


@lru_cache(maxsize=2_000)
def _picture(job):
    return pickle.loads(job)()


async def _in_place(job, *arguments):
    await asyncio.sleep(0)
    return job(*arguments)


async def _run_query(_connection, query, *arguments, **keywords):
    if query.__name__ == "commit":
        await asyncio.sleep(0)
    return query(*arguments, **keywords)


def _unsynced(configure, connection, record):
    configure(connection, record)
    connection.cursor().execute("PRAGMA synchronous=OFF")
