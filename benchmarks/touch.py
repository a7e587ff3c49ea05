"""The touch page: from a move to the other sockets, and in Chromium its bytes and its frames."""

import asyncio
import bisect
import os
import shutil
import socket
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from unittest import mock

import aiohttp
from playwright import async_api as browsers

from benchmarks.presses import parties, stage, start_all
from tests.support.touch_page import Page, link_for
from tests.support.wire.mashing import HEROES
from tests.support.wire.party import Party, answer_to, until
from tests.support.wire.process import Bot

TABLES = 25
_SECONDS = 20
_LATENCY_MS = 300
_FRAME_MS = 20
_DELAY_SENDING = f"""
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {{
        setTimeout(() => send.call(this, text), {_LATENCY_MS});
    }};
"""
_COUNT_FRAMES = """() => {
    window.gaps = [];
    const note = (last) => (now) => {
        if (last) gaps.push(now - last);
        requestAnimationFrame(note(now));
    };
    requestAnimationFrame(note(0));
}"""
_FRAMES_TO_OWN_MOVE = """async () => {
    // The hero in hand may have been dealt a place with no way out.
    for (let tries = 0; tries < 9 && !document.querySelector(".spot"); tries++) {
        document.querySelector(".pad .round").click();
        await new Promise(requestAnimationFrame);
    }
    const pawn = document.querySelector(".held"), before = pawn.dataset.place;
    const way = document.querySelector(".spot").dataset.key.split(" ")[0];
    document.querySelector(`.arrow[aria-label$="${way}"]`).click();
    let frames = 0;
    while (pawn.dataset.place === before && ++frames < 99) await new Promise(requestAnimationFrame);
    return frames;
}"""


@asynccontextmanager
async def _serving(channels: int) -> AsyncIterator[Bot]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with mock.patch.dict(os.environ, WEB_PORT=str(port)):
        async with stage(channels) as bot:
            yield bot


async def _link(party: Party, member: int) -> str:
    link = await link_for(party, member)
    assert link
    return link


async def _delays(pages: list[Page], each_second: float, rng: Random) -> list[float]:
    """A page tells each move by the moment at which it was stored."""
    delays, turn = list[float](), 0
    await asyncio.sleep(rng.random() / each_second)
    end = time.monotonic() + _SECONDS
    while (sent := time.monotonic()) < end:
        mover, before = pages[(turn := turn + 1) % len(pages)], pages[0].board["moved_at"]
        await mover.send("slide", rng.choice(HEROES), mover.board["yours"][0], 1)
        await asyncio.sleep(rng.uniform(0.5, 1.5) / each_second)
        await until(lambda: all(p.board["moved_at"] != before for p in pages), 30)  # noqa: B023
        for page in (each for each in pages if each is not mover):
            since = range(bisect.bisect(page.arrivals, sent), len(page.updates))
            first = next(
                n for n in since if page.updates[n]["screen"]["board"]["moved_at"] != before
            )
            delays.append((page.arrivals[first] - sent) * 1000)
        for page in pages:
            del page.updates[:-1], page.arrivals[:-1]
    return delays


async def sockets() -> dict[str, float]:
    results: dict[str, float] = {}
    connector = aiohttp.TCPConnector(limit=0)
    async with _serving(TABLES) as bot, aiohttp.ClientSession(connector=connector) as http:
        tables = parties(bot, lambda _: ("magicmaze", 4))
        await start_all(tables, board="D", cards=10, minutes=10, glass="refill")
        pages = [
            [await Page(http, await _link(party, member)).open() for member in party.members]
            for party in tables
        ]
        await asyncio.sleep(5)
        for name, each_second in (("touch", 2), ("touch_hurried", 8)):
            runs = (_delays(table, each_second, Random(n)) for n, table in enumerate(pages))
            delays = [delay for run in await asyncio.gather(*runs) for delay in run]
            cuts = statistics.quantiles(delays, n=100)
            results |= {f"{name}_p50_ms": cuts[49], f"{name}_p99_ms": cuts[-1]}
            results[f"{name}_moves_a_second"] = len(delays) / 3 / _SECONDS
    return results


class _Phone:
    """390 by 844, at three pixels to the point."""

    async def open(self, browser: browsers.Browser, link: str) -> "_Phone":
        self.page = await browser.new_page(
            viewport={"width": 390, "height": 844},
            device_scale_factor=3,
            has_touch=True,
            is_mobile=True,
        )
        self.cdp, self.bytes = await self.page.context.new_cdp_session(self.page), 0.0
        self.hosts: set[str] = set()
        self.page.on("request", lambda request: self.hosts.add(request.url.split("/")[2]))
        self.cdp.on("Network.loadingFinished", lambda e: self._add(e["encodedDataLength"]))
        self.cdp.on(
            "Network.webSocketFrameReceived", lambda e: self._add(len(e["response"]["payloadData"]))
        )
        await self.cdp.send("Network.enable")
        await self.page.add_init_script(_DELAY_SENDING)
        await self.page.goto(link)
        return self

    def _add(self, count: float) -> None:
        self.bytes += count

    async def finger(self, kind: str, x: float = 0, y: float = 0) -> None:
        points = [] if kind == "End" else [{"x": x, "y": y}]
        await self.cdp.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
        )

    async def smooth_share(self, selector: str, reach: int, rest: float) -> float:
        """Percent of frames that are on time, while a finger goes to and fro for 10 s."""
        await self.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        await self.page.evaluate(_COUNT_FRAMES)
        end, sign = time.monotonic() + 10, 1
        while time.monotonic() < end:
            box = await self.page.locator(selector).bounding_box()
            assert box
            x, y, sign = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, -sign
            await self.finger("Start", x, y)
            for step in range(1, 21):
                await self.finger("Move", x + sign * reach * step / 20, y)
            await asyncio.sleep(rest)
            await self.finger("End")
        gaps: list[float] = await self.page.evaluate("gaps")
        await self.page.close()
        return 100 * sum(gap <= _FRAME_MS for gap in gaps) / len(gaps)


async def chromium() -> dict[str, float]:
    if (program := shutil.which("chromium")) is None:
        return {}
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    async with _serving(3) as bot, browsers.async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=offline)
        first, forest, race = parties(
            bot, lambda n: ("mazeracers", 2) if n == 2 else ("magicmaze", 1)
        )

        await first.start()
        phone = await _Phone().open(browser, await _link(first, first.members[0]))
        while await phone.page.get_by_role("button", name="Next", exact=True).count() == 0:
            await phone.page.get_by_role("button", name="Hint").click()
            await phone.page.locator('[data-key="way"]').wait_for()
            table = first.table
            assert table
            await phone.page.get_by_role(
                "button", name=f"Prince {table.game.hint.direction}"
            ).click()
            await asyncio.sleep(0.8)
        await asyncio.sleep(2)
        results = {"touch_load_kb": phone.bytes / 1000, "touch_other_hosts": len(phone.hosts) - 1}
        await phone.page.close()

        await forest.start(board="D", cards=10, minutes=10)
        await until(lambda: forest.table and forest.table.running)
        phone = await _Phone().open(browser, await _link(forest, forest.members[0]))
        await asyncio.sleep(4)
        results["touch_board_d_load_kb"] = phone.bytes / 1000
        results["touch_own_move_frames"] = await phone.page.evaluate(_FRAMES_TO_OWN_MOVE)
        results["touch_drag_smooth_percent"] = await phone.smooth_share(".held", 90, 0)

        await race.start()
        phone = await _Phone().open(browser, await _link(race, race.members[0]))
        for verb, phase in (("accept", "build"), ("ready", "race")):
            for member in race.members:
                await answer_to(race.press(member, verb))
            await until(lambda: race.table and race.table.game.match.phase == phase)  # noqa: B023
        await asyncio.sleep(2)
        results["touch_roll_smooth_percent"] = await phone.smooth_share(".board", 60, 0.8)
        table = race.table
        assert table
        results["touch_cells_rolled"] = table.game.match.runs[0].presses
    return results
