"""The gateway: one shard, events in order and filtered by intent, and resuming."""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Callable

import discord
import msgspec
from aiohttp import WSMsgType, web

from tests.support.wire import model
from tests.support.wire.model import Json
from tests.support.wire.weather import Weather

_REPLAYABLE = 2_000


def _intent(event: str, payload: Json) -> str | None:
    if event.startswith("MESSAGE_"):
        return "guild_messages" if "guild_id" in payload else "dm_messages"
    if event.startswith(("GUILD_", "CHANNEL_", "THREAD_")):
        return "guilds"
    return "voice_states" if event == "VOICE_STATE_UPDATE" else None


class Gateway:
    def __init__(self, weather: Weather, guilds: Callable[[], list[model.Guild]]) -> None:
        self.url = ""
        self.identified = asyncio.Event()
        self.resumes = 0
        self.down = False
        """While it is, new connections are refused."""
        self._weather = weather
        self._guilds = guilds
        self._intents = discord.Intents.none()
        self._sequence = 0
        self._sent: deque[tuple[int, str]] = deque(maxlen=_REPLAYABLE)
        self._outbox: asyncio.Queue[tuple[float, str]] | None = None
        self._socket: web.WebSocketResponse | None = None

    def emit(self, event: str, payload: Json) -> None:
        if (intent := _intent(event, payload)) and not getattr(self._intents, intent):
            return
        twice = (
            event == "INTERACTION_CREATE" and self._weather.rng.random() < self._weather.duplicates
        )
        for _ in range(1 + twice):
            self._sequence += 1
            frame = {"op": 0, "t": event, "s": self._sequence, "d": payload}
            self._sent.append((self._sequence, msgspec.json.encode(frame).decode()))
            if self._outbox:
                self._outbox.put_nowait(
                    (time.monotonic() + self._weather.delay(), self._sent[-1][1])
                )

    async def drop(self) -> None:
        """Close the connection in a way that the bot may resume."""
        if self._socket:
            self._outbox = None
            await self._socket.close(code=4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if self.down:
            raise web.HTTPServiceUnavailable
        socket = self._socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        outbox: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
        outbox.put_nowait((0, '{"op": 10, "d": {"heartbeat_interval": 41250}}'))
        pump = asyncio.create_task(_pump(socket, outbox))
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(msgspec.json.decode(message.data), outbox)
        finally:
            pump.cancel()
            if self._outbox is outbox:
                self._outbox = None
        return socket

    def _receive(self, frame: Json, outbox: asyncio.Queue[tuple[float, str]]) -> None:
        if frame["op"] == 1:
            outbox.put_nowait((0, '{"op": 11}'))
        elif frame["op"] == 2:
            self._sent.clear()
            self._outbox, self._intents = outbox, discord.Intents(frame["d"]["intents"])
            ready = {
                "user": model.user_payload(model.BOT),
                "guilds": [{"id": str(guild.id), "unavailable": True} for guild in self._guilds()],
                "session_id": "session",
                "resume_gateway_url": self.url,
                "shard": [0, 1],
                "application": {"id": str(model.BOT), "flags": 0},
            }
            self.emit("READY", ready)
            for guild in self._guilds():
                self.emit("GUILD_CREATE", model.guild_payload(guild))
            self.identified.set()
        elif frame["op"] == 6:
            for sequence, line in self._sent:
                if sequence > frame["d"]["seq"]:
                    outbox.put_nowait((0, line))
            self._outbox = outbox
            self.resumes += 1
            self.emit("RESUMED", {})


async def _pump(socket: web.WebSocketResponse, outbox: asyncio.Queue[tuple[float, str]]) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            due, line = await outbox.get()
            if (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            await socket.send_str(line)
