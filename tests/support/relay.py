"""The network between the bot and the tests' PostgreSQL, on loopback, with its mishaps."""

import asyncio
import contextlib


class Relay:
    def __init__(self, port):
        self._port = port
        self._ends = []
        self._pumps = set()
        self.down = False
        """New connections are turned away."""
        self.frozen = False
        """Whatever the bot sends gets nowhere, and nothing says so."""
        self.at_commit = None
        """The next COMMIT is "lost" or "unanswered", and then the relay is down."""
        self.half_open = False
        """The server is not told when the bot's end closes."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.gather(*self._pumps)

    def cut(self):
        for end in self._ends:
            end.close()

    async def _serve(self, from_bot, to_bot):
        self._pumps.add(asyncio.current_task())
        if self.down:
            return to_bot.close()
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [to_bot, to_server]
        answers = asyncio.create_task(self._answer(from_server, to_bot))
        with contextlib.suppress(OSError):
            while data := await from_bot.read(65536):
                if self.at_commit and b"COMMIT;" in data:
                    to_bot.close()
                    if self.at_commit == "unanswered":
                        to_server.write(data)
                    self.at_commit, self.down = None, True
                    break
                if not self.frozen:
                    to_server.write(data)
        if not self.half_open:
            to_server.close()
        return await answers

    async def _answer(self, from_server, to_bot):
        with contextlib.suppress(OSError):
            while data := await from_server.read(65536):
                if not to_bot.is_closing():
                    to_bot.write(data)
        to_bot.close()
