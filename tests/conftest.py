import itertools
import logging
import random

import pytest
import simcord.interactions

from bot import live
from bot.client import MazeBot
from bot.demo.standin import StandIn
from tests import spec
from tests.world import World


@pytest.fixture
async def world(tmp_path, caplog, monkeypatch):
    """A test that uses it also fails on a logged error, or on a request that breaks the spec."""
    monkeypatch.setattr(live.secrets, "randbits", random.Random(1).getrandbits)
    database = tmp_path / "mazehost.db"
    async with StandIn(MazeBot(database)).running() as env:
        world = World(env, database)
        await env.settle()
        yield world
        env.raise_errors()
    records = itertools.chain(caplog.get_records("setup"), caplog.get_records("call"))
    assert [record for record in records if record.levelno >= logging.ERROR] == []
    if spec.SPEC.exists():
        made = env.http_requests
        assert [p for r in made for p in spec.problems(r.method, r.path, r.json)] == []


@pytest.fixture
def payload(monkeypatch):
    """Fields to put in every interaction from now on, such as `locale`, which simcord fixes."""
    fields, original = {}, simcord.interactions.base_payload

    def patched(*arguments, **keywords):
        record, made = original(*arguments, **keywords)
        return record, made | fields

    monkeypatch.setattr(simcord.interactions, "base_payload", patched)
    return fields
