"""A voter's phone with no browser, and a chat on loopback."""

import asyncio
import contextlib
import itertools
import json
from collections.abc import AsyncIterator, Callable
from typing import Any, Self

import aiohttp
from aiohttp import web
from irctokens.line import Line

from bot.cli.demo.twitch import SOCKET, ChatStandIn
from bot.web.server import hung_up

_devices = (f"device-{number:04}" for number in itertools.count())


class Voter:
    """It speaks the socket as `static/line.js` does."""

    def __init__(
        self,
        http: aiohttp.ClientSession,
        address: str,
        *,
        device: str = "",
        network: str = "",
        language: str = "en",
    ) -> None:
        self.http, self.address, self.language = http, address, language
        self.device = device or next(_devices)
        self.headers = {"X-Forwarded-For": network} if network else {}
        self.texts, self.refusals = list[str](), list[str]()
        self.screen: Any = None
        self.ballot: Any = None
        self.closed: str | None = None
        self.number = self.done = 0
        self._news = asyncio.Event()

    @property
    def cells(self) -> dict[str, list[int]]:
        return {piece["pawn"]: piece["cell"] for piece in self.screen["board"]["pieces"]}

    async def open(self) -> "Voter":
        self.socket = await self.http.ws_connect(f"{self.address}/socket", headers=self.headers)
        await self.socket.send_json({"key": self.device, "language": self.language})
        self._reading = asyncio.create_task(self._read())
        await self.until(lambda: self.closed or self.screen)
        return self

    async def close(self) -> None:
        await self.socket.close()
        await self._reading

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(60):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def ask(self, verb: str, *values: object) -> str | None:
        """Gives the refusal, if any."""
        self.number += 1
        ask = {"number": self.number, "table": self.screen["table"], "verb": verb, "values": values}
        had = len(self.refusals)
        await self.socket.send_json(ask)
        await self.until(lambda: self.closed or self.done >= self.number)
        return next(iter(self.refusals[had:]), None)

    async def vote(self, pawn: str, way: str, spaces: int = 1) -> str | None:
        return await self.ask("vote", pawn, way, spaces, *self.cells[pawn])

    async def _read(self) -> None:
        while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            self.texts.append(message.data)
            if update := json.loads(message.data):
                self.screen = update.get("screen", self.screen)
                self.ballot, self.done = update["ballot"], update["done"]
                self.refusals += ["".join(line) for line in update["refusal"] or ()]
                self._news.set()
        self.closed = message.extra or "offline"
        self._news.set()


class Chat(ChatStandIn):
    def __init__(self) -> None:
        super().__init__()
        self.url = ""
        self.lines: list[Line] = []
        """All that the bot has sent."""
        self.deaf = False

    async def answer(self, reader: web.WebSocketResponse, line: Line) -> None:
        self.lines.append(line)
        if not self.deaf:
            await super().answer(reader, line)

    async def send(self, text: str) -> None:
        for reader in list(self.readers):
            await reader.send_str(text)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        app = web.Application(middlewares=[hung_up])
        self.add_to(app)
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}{SOCKET}"
        try:
            yield self
        finally:
            await runner.cleanup()
