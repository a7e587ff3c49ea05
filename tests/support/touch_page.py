"""A touch page with no browser: it speaks the socket as `static/line.js` does."""

import asyncio
import json
import re
import time
from typing import Any

import aiohttp

from tests.support.wire.party import Party, answer_to, until

LINK = re.compile(r"http://[^\s>]+/play/#[\w-]+")


class Page:
    def __init__(self, http: aiohttp.ClientSession, link: str) -> None:
        self.http, self.link = http, link
        self.base, self.key = link.split("#")
        self.updates: list[dict[str, Any]] = []
        self.arrivals: list[float] = []
        self.number = 0
        self.closed: str | None = None

    @property
    def screen(self) -> Any:
        return self.updates[-1]["screen"]

    @property
    def board(self) -> Any:
        return self.screen["board"]

    @property
    def offers(self) -> set[str]:
        return {each["verb"] for each in (*self.screen["buttons"], *self.screen["menu"])}

    @property
    def status(self) -> str:
        return "\n".join(str(part) for line in self.screen["status"] for part in line)

    async def open(self, **hello: object) -> "Page":
        self.socket = await self.http.ws_connect(f"{self.base}socket")
        await self.socket.send_json({"key": self.key, **hello})
        had, self.closed = len(self.updates), None
        self._reading = asyncio.create_task(self._read(self.socket))
        await until(lambda: self.closed or len(self.updates) > had)
        return self

    async def close(self) -> None:
        await self.socket.close()
        await self._reading

    async def send(self, verb: str, *values: object, number: int = 0) -> int:
        self.number = number or max(self.number, self.updates[-1]["done"]) + 1
        ask = {"number": self.number, "table": self.screen["table"], "verb": verb, "values": values}
        await self.socket.send_json(ask)
        return self.number

    async def ask(self, verb: str, *values: object, number: int = 0) -> str | None:
        """Gives the refusal, if any."""
        had, number = len(self.updates), await self.send(verb, *values, number=number)
        async with asyncio.timeout(60):
            while not (self.closed or self.updates[-1]["done"] >= number):  # noqa: ASYNC110
                await asyncio.sleep(0.002)
        await asyncio.sleep(0.004)
        refusals = (each["refusal"] for each in self.updates[had:] if each["refusal"])
        return next(("".join(lines[0]) for lines in refusals), None)

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while (message := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
            if update := json.loads(message.data):
                self.updates.append(update)
                self.arrivals.append(time.monotonic())
        if socket is self.socket:
            self.closed = message.extra or "offline"


async def link_for(party: Party, member: int) -> str | None:
    """On the wire, by the Touch screen button. None if its answer was lost."""
    made = await answer_to(party.press(member, "touch"))
    for _ in range(50):
        own = (m for m in party.channel.messages.values() if m.viewer == member and m.id > made.id)
        if found := LINK.search(repr([each.body for each in own])):
            return found[0]
        await asyncio.sleep(0.02)
    return None
