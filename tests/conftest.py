import asyncio
import contextlib
import gc
import itertools
import logging
import os
import random
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import simcord.interactions

from bot.cli.run import tune_the_interpreter
from bot.client import MazeBot
from bot.config.address import parse
from bot.core import session
from bot.store.database import Database
from bot.store.engines import lease, sqlite_file
from bot.web.audience import twitch
from tests.support import once, openapi, postgres, quick
from tests.support.browser import Chromium
from tests.support.forks import fork
from tests.support.lengths import Lengths
from tests.support.standin import StandIn
from tests.support.strict import Strict
from tests.support.wire.process import Bot
from tests.support.world import World

pytest_plugins = ["tests.support.fixtures"]

# Else each of the many processes that the tests start would compile the whole bot again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# No chat is read unless a test gives the address of its own stand-in.
twitch.TWITCH = ""


@pytest.fixture(scope="session")
def cluster():
    with postgres.running() as cluster:
        yield cluster


@pytest.fixture
def postgres_database(cluster):
    """The address of a new, empty PostgreSQL database."""
    with cluster.database() as url:
        yield parse(url)


@pytest.fixture
def address(request, tmp_path):
    """Where a test's database goes. See tests/postgres.py."""
    if getattr(request, "param", os.environ.get("TEST_DATABASE")) == "postgres":
        return request.getfixturevalue("postgres_database")
    return tmp_path / "mazehost.db"


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory):
    """Migrating takes longer than most tests do."""

    async def make():
        database = Database(file)
        await database.open()
        await database.close()

    file = tmp_path_factory.mktemp("blank") / "mazehost.db"
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, make()).result()
    return file


@pytest.fixture(scope="session")
def chromium():
    with contextlib.closing(Chromium()) as chromium:
        yield chromium


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        results = tempfile.TemporaryDirectory(prefix="mazehost-tests-")
        os.environ[once.FOLDER] = results.name
        config.add_cleanup(results.cleanup)


def pytest_collection_finish():
    tune_the_interpreter()
    # A test's bot is garbage only after the test, so sweeps during one find little.
    gc.set_threshold(500_000, 20, 20)
    Bot.launch = staticmethod(fork)


@pytest.fixture
def quick_start(address, blank_database, monkeypatch):
    quick.install(monkeypatch)
    if isinstance(address, Path) and not address.exists():
        shutil.copy(blank_database, address)


@pytest.fixture(scope="session")
def uploaded_icons():
    """The first bot uploads them, and the others find them there."""
    return {}


@pytest.fixture(scope="session")
def registered_commands():
    """The first bot registers them, and the others skip that unless marked `registers`."""
    return {}


@pytest.fixture
async def world(
    request, address, quick_start, uploaded_icons, registered_commands, caplog, monkeypatch
):
    """A test that uses it also fails on a logged error, on a request that breaks the openapi, or on
    a text that would be too long in another language.
    """
    monkeypatch.setattr(session.secrets, "randbits", random.Random(1).getrandbits)
    # Days of virtual time would each take 86,400 real queries.
    monkeypatch.setattr(lease, "HEARTBEAT_SECONDS", 10**9)
    monkeypatch.setattr(sqlite_file, "WATCH_EVERY_SECONDS", 10**9)
    strict, lengths = Strict(monkeypatch), Lengths(monkeypatch)
    env = StandIn(MazeBot(address))
    env.backend.application_emojis |= uploaded_icons
    if request.node.get_closest_marker("registers"):
        registered_commands = {}
    elif registered_commands:

        async def register(*_):
            env.backend.commands |= registered_commands

        monkeypatch.setattr("bot.client.register_commands", register)
    async with env.running():
        uploaded_icons |= env.backend.application_emojis
        registered_commands |= env.backend.commands
        world = World(env, address, strict)
        await env.settle()
        yield world
        env.raise_errors()
    records = itertools.chain(caplog.get_records("setup"), caplog.get_records("call"))
    assert [record for record in records if record.levelno >= logging.ERROR] == []
    assert lengths.too_long(env.http_requests) == []
    if openapi.SPEC.exists():
        made = env.http_requests
        assert [p for r in made for p in openapi.problems(r.method, r.path, r.json)] == []


@pytest.fixture
def payload(monkeypatch):
    """Fields to put in every interaction from now on, such as `locale`, which simcord fixes."""
    fields, original = {}, simcord.interactions.base_payload

    def patched(*arguments, **keywords):
        record, made = original(*arguments, **keywords)
        return record, made | fields

    monkeypatch.setattr(simcord.interactions, "base_payload", patched)
    return fields
