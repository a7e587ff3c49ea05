import asyncio

import aiohttp
import pytest

from tests.support.touch_page import LINK, Page
from tests.support.world import text


class Family:
    def __init__(self, world, http):
        self.world, self.http = world, http

    async def link(self, member):
        panel = await self.world.press(member, "touch", on=await self.world.menu(member))
        return LINK.search(text(panel.response))[0]

    async def open(self, link, **hello):
        page = await Page(self.http, link).open(**hello)
        await self.wait(0.01)
        return page

    async def page(self, member):
        return await self.open(await self.link(member))

    async def guest(self, host, animal="cat"):
        await host.ask("invite")
        dialog = next(each["dialog"] for each in reversed(host.updates) if each["dialog"])
        page = await self.open(dialog["link"])
        assert await page.ask("animal", animal) is None
        await self.wait()
        return page

    async def wait(self, seconds=1.5):
        """On the bot's clock, and then until the pages have heard."""
        await asyncio.sleep(0.01)
        await self.world.wait(seconds)
        await asyncio.sleep(0.02)


@pytest.fixture
async def family(served, world):
    async with aiohttp.ClientSession() as http:
        yield Family(world, http)
