"""An organiser with an overlay, and viewers who read its socket as the page does."""

import asyncio
import copy
import json
import re

from aiohttp import WSMsgType

from bot.core.stage import Entrant, Pairing, Programme, Progress
from tests.support.racing import Racing
from tests.support.world import text

MARKUP = "<img src=x onerror=alert(1)><b>&lt;"


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Viewer:
    def __init__(self, studio, link):
        self.studio = studio
        self.link = link
        self.texts = []
        self.pictures = {}
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.link:
            if message.type is WSMsgType.TEXT:
                self.texts.append(message.data)
            elif message.type is WSMsgType.BINARY:
                self.pictures[int.from_bytes(message.data[:4])] = message.data[4:]

    async def sees(self):
        """The newest state, once everything that the bot has sent has come."""
        await self.studio.world.env.settle()
        await until(lambda: self.texts)
        await asyncio.sleep(0.03)
        return json.loads(self.texts[-1])["show"]


class Studio:
    def __init__(self, world, session):
        self.world = world
        self.session = session
        self.organiser = world.member("Organiser", manage_channels=True)

    async def open(self, channel=None):
        result = await self.organiser.slash(channel or self.world.channel, "maze overlay")
        assert result.ephemeral
        self.panel = result.response
        self.url = re.search(r"http[^`]+", text(self.panel))[0]

    async def press(self, verb):
        await self.world.press(self.organiser, verb, on=self.world.private(self.organiser)[-1])
        return text(self.world.private(self.organiser)[-1])

    async def watch(self):
        viewer = Viewer(self, await self.session.ws_connect(f"{self.url}/live"))
        await viewer.sees()
        return viewer

    async def post(self, what):
        stage = self.world.bot.core.stage
        post = stage.post_programme if isinstance(what, Programme) else stage.post_tally
        with self.world.env.as_bot():
            post(self.world.channel.id, what)
        await self.world.env.settle()

    async def match_in_thread(self, *names):
        """Two new members, building."""
        side = copy.copy(self.world)
        side.channel = await self.world.thread()
        side.alice, side.bob = side.members = [self.world.member(name) for name in names]
        racing = Racing(side)
        await racing.building()
        return racing


def programme(names, *tables, **fields):
    """A bracket in its first round, whose first pairings are live at these tables."""
    entrants = tuple(Entrant(seed, name) for seed, name in enumerate(names, 1))
    size = 1 << (len(names) - 1).bit_length()
    waiting, first = iter(entrants), []
    for n in range(size // 2):
        if n >= len(names) - size // 2:
            first.append(Pairing(n + 1, (next(waiting), None), Progress.BYE, winner=0))
        else:
            table_id = tables[n] if n < len(tables) else None
            progress = Progress.LIVE if table_id else Progress.WAITING
            first.append(
                Pairing(n + 1, (next(waiting), next(waiting)), progress, table_id=table_id)
            )
    rounds = [tuple(first)]
    while (count := len(rounds[-1]) // 2) > 0:
        numbers = range(rounds[-1][-1].number + 1, rounds[-1][-1].number + 1 + count)
        rounds.append(tuple(Pairing(n, (None, None), Progress.WAITING) for n in numbers))
    return Programme("en", "play", entrants, tuple(rounds), **fields)
