"""A bot process that talks to the wire. Nothing in the bot is changed but Discord's address."""

import asyncio
import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import IO, Any, Self

from bot.config.address import Address, parse
from tests.support import ROOT
from tests.support.wire.server import Wire

MAZEHOST = "from bot.cli.main import main; main(['run'])"
_REDIRECT = """
import discord, yarl
discord.http.Route.BASE = "http://{0}/api"
discord.Asset.BASE = "http://{0}/cdn"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://{0}/gateway")
"""


def against(wire: Wire) -> str:
    """Code that sends a process to the wire, in place of Discord."""
    return _REDIRECT.format(wire.url)


class Bot:
    def __init__(self, wire: Wire, folder: Path, code: str = MAZEHOST, **settings: str) -> None:
        self.wire = wire
        self.folder = folder
        self._code = against(wire) + code
        self._settings = {
            "DISCORD_TOKEN": "not.a.token",
            "DATABASE_URL": "sqlite:///mazehost.db",
            "PYTHONPATH": str(ROOT),
            **settings,
        }

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop(gently=False)

    @property
    def log(self) -> str:
        return (self.folder / "bot.log").read_text(encoding="utf-8")

    async def run_to_the_end(self) -> int:
        """For a start that is meant to be refused."""
        await self.spawn()
        try:
            async with asyncio.timeout(60):
                return await self.process.wait()
        finally:
            await self.stop(gently=False)

    async def spawn(self) -> None:
        self.wire.gateway.identified.clear()
        with (self.folder / "bot.log").open("ab") as log:
            self.process = await self.launch(
                self._code, cwd=self.folder, env=os.environ | self._settings, output=log
            )

    @staticmethod
    async def launch(code: str, *, output: IO[bytes], **place: Any) -> asyncio.subprocess.Process:
        """A fresh interpreter, as the benchmarks need. The tests fork one instead."""
        return await asyncio.create_subprocess_exec(
            sys.executable, "-c", code, stdout=output, stderr=output, **place
        )

    async def start(self) -> None:
        await self.spawn()
        try:
            async with asyncio.timeout(120):
                await self.wire.gateway.identified.wait()
        except TimeoutError:
            await self.stop(gently=False)
            raise RuntimeError(f"the bot did not connect:\n{self.log[-2000:]}") from None

    async def stop(self, *, gently: bool) -> int:
        """SIGTERM, or kill -9."""
        if self.process.returncode is None:
            (self.process.terminate if gently else self.process.kill)()
        return await self.process.wait()

    def query(self, sql: str, *values: object) -> list[Any]:
        address = parse(self._settings["DATABASE_URL"])
        return query(self.folder / address if isinstance(address, Path) else address, sql, *values)


def query(address: Address, sql: str, *values: object) -> list[Any]:
    """Run one statement, with ? for its values, on a connection of its own."""
    if isinstance(address, Path):
        with closing(sqlite3.connect(address, timeout=30)) as database, database:
            return database.execute(sql, values).fetchall()
    import asyncpg

    async def ask() -> list[Any]:
        numbered = sql.replace("?", "${}").format(*range(1, len(values) + 1)) if values else sql
        connection = await asyncpg.connect(
            address.url, password=address.parameters["password"], ssl=False
        )
        try:
            return [tuple(row) for row in await connection.fetch(numbered, *values)]
        finally:
            await connection.close()

    # The caller's own loop is running.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()
