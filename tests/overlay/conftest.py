import socket
from functools import partial

import aiohttp
import pytest

import tests.conftest
import tests.world
from bot.client import MazeBot
from bot.settings import WebSettings
from tests.overlay.studio import Studio
from tests.racers.racing import Racing


@pytest.fixture
def served(monkeypatch):
    """The world's bots listen on one free port, so that an address outlasts a restart."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        web = WebSettings(probe.getsockname()[1])
    for module in (tests.conftest, tests.world):
        monkeypatch.setattr(module, "MazeBot", partial(MazeBot, web=web))


@pytest.fixture
async def studio(served, world):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        studio = Studio(world, session)
        await studio.open()
        yield studio


@pytest.fixture
def racing(studio):
    return Racing(studio.world)
