"""`mazehost run` as a real process, up to the point where it would need Discord."""

import asyncio
import contextlib
import os
import socket
import ssl
import subprocess
import sys
import tempfile
from types import SimpleNamespace
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.config.logs import hide
from bot.config.settings import NAMES
from bot.config.setup_error import SetupError
from bot.startup.login import explained, log_in
from tests.support import ROOT
from tests.support.forks import fork
from tests.support.wire.server import Wire

AGAINST = "import sys, discord; discord.http.Route.BASE = sys.argv.pop(); "
MAIN = "from bot.cli.main import main; main()"
NO_INTENTS = discord.Intents.none()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def mazehost(code, *arguments, folder, **settings):
    inherited = {k: v for k, v in os.environ.items() if k not in NAMES}
    inherited["PYTHONPATH"] = str(ROOT)
    with tempfile.TemporaryFile() as output:
        process = await fork(code, *arguments, cwd=folder, env=inherited | settings, output=output)
        status = await process.wait()
        output.seek(0)
        return status, output.read().decode()


@contextlib.asynccontextmanager
async def logins_go_to(handler):
    app = web.Application()
    app.router.add_get("/users/@me", handler)
    async with TestServer(app) as server:
        yield f"http://127.0.0.1:{server.port}"


async def test_a_missing_token_gets_a_short_message(tmp_path):
    status, output = await mazehost(MAIN, "run", folder=tmp_path)

    assert status == 1
    assert output.startswith(f"Error: DISCORD_TOKEN is not set. There is no .env in {tmp_path}.")
    assert "https://discord.com/developers" in output
    assert os.listdir(tmp_path) == []  # noqa: PTH208


@pytest.mark.parametrize(
    ("answer", "token", "cause"),
    [
        (401, "not.a.token", "rejected DISCORD_TOKEN. At"),
        (401, "aB3_" * 8, "looks like the client secret"),
        (401, "the-token", "looks like a placeholder"),
        (200, "not.a.token", "(something else answered). A filter"),
        (403, "not.a.token", "(HTTP 403, code 0). A filter"),
        (429, "not.a.token", "Try again in an hour"),
        (503, "not.a.token", "discordstatus.com"),
    ],
)
async def test_a_failed_login_gets_a_short_message(tmp_path, answer, token, cause):
    async def refuse(request):
        # As a proxy's error page might.
        return web.Response(status=answer, text=f"<p>{request.headers['Authorization']}\n" * 9)

    async with logins_go_to(refuse) as address:
        status, output = await mazehost(
            AGAINST + MAIN, "run", address, folder=tmp_path, DISCORD_TOKEN=token
        )

    assert status == 1
    assert cause in output
    assert len(output.splitlines()) <= 2
    assert token not in output.replace("as DISCORD_TOKEN=the-token.", "")
    assert "[hidden]" not in output


@pytest.mark.parametrize("body", [b"{}", b"[]", b"<p>Sign in", b"Acc\xe8s"])
async def test_json_that_is_not_discords_is_no_crash(monkeypatch, body):
    async def answer(_):
        return web.Response(body=body, content_type="application/json")

    async with logins_go_to(answer) as address, discord.Client(intents=NO_INTENTS) as client:
        monkeypatch.setattr(discord.http.Route, "BASE", address)
        with pytest.raises(SetupError, match="something else answered"):
            await log_in(client, "a.b.c")


async def test_a_login_that_hangs_says_so_and_goes_on_waiting(monkeypatch, caplog):
    async def answer_late(_):
        await asyncio.sleep(0.01)
        return web.Response(status=401)

    monkeypatch.setattr("bot.startup.login._SLOW_SECONDS", 0)
    async with logins_go_to(answer_late) as address, discord.Client(intents=NO_INTENTS) as client:
        monkeypatch.setattr(discord.http.Route, "BASE", address)
        with pytest.raises(discord.LoginFailure):
            await log_in(client, "a.b.c")

    assert "has not let the bot in yet; still waiting" in caplog.text


async def test_a_fault_of_the_bots_own_is_not_blamed_on_the_network(monkeypatch):
    class Faulty(discord.Client):
        async def setup_hook(self):
            raise TypeError("ours")

    async with Wire() as wire, Faulty(intents=NO_INTENTS) as client:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{wire.url}/api")
        with pytest.raises(TypeError, match="ours"):
            await log_in(client, "not.a.token")


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (TimeoutError(), r"\(no answer\)"),
        (
            aiohttp.ClientConnectorCertificateError(
                SimpleNamespace(host="a.test", port=443, is_ssl=True),
                ssl.SSLCertVerificationError(),
            ),
            "Install Certificates",
        ),
    ],
)
async def test_a_failed_connection_gets_the_advice_that_fits(error, advice):
    client = SimpleNamespace(application=None, login=AsyncMock(side_effect=error))

    with pytest.raises(SetupError, match=advice), explained("a.b.c"):
        await log_in(client, "a.b.c")


@pytest.mark.parametrize(
    ("secret", "text", "shown"),
    [
        ("postgres", "postgres://postgres:postgres@db", "postgres://postgres:[hidden]@db"),
        ("12", "10:12:12 {'password': '12'}", "10:12:12 {'password': '[hidden]'}"),
        ("maze", "mazehost: password=maze", "mazehost: password=[hidden]"),
        ("Tr0ub4dor", "xTr0ub4dorx", "x[hidden]x"),
        ("p@ss/w", "p@ss/w p%40ss%2Fw", "[hidden] [hidden]"),
    ],
)
def test_a_password_is_blanked_without_giving_it_away(secret, text, shown):
    assert hide(text, [secret]) == shown


CRASH = """
import logging, os, bot.cli.run
async def serve(settings):
    logging.getLogger("aiohttp").warning("POST /api/webhooks/12/%s failed", "press" * 9)
    logging.getLogger("asyncpg").warning("Tried %s", os.environ["DATABASE_URL"])
    raise RuntimeError(f"Authorization: Bot {settings.token}")
bot.cli.run.serve = serve
"""


async def test_no_secret_reaches_the_log_even_in_a_crash(tmp_path):
    settings = {"DISCORD_TOKEN": "Bot a.b.c", "DATABASE_URL": "postgres://me:Tr0ub4dor@127.0.0.1/x"}

    status, output = await mazehost(CRASH + MAIN, "run", folder=tmp_path, **settings)

    assert status == 1
    assert "POST /api/webhooks/12/[hidden] failed" in output
    assert "Tried postgres://me:[hidden]@127.0.0.1/x" in output
    assert output.endswith("RuntimeError: Authorization: Bot [hidden]\n")
    assert "a.b.c" not in output


async def test_sqlite_on_a_host_that_wipes_its_disk_is_refused(tmp_path):
    settings = {"DISCORD_TOKEN": "a.b.c", "DYNO": "worker.1"}
    database = {"DATABASE_URL": "sqlite:////app/mazehost.db"}

    status, output = await mazehost(CRASH + MAIN, "run", folder=tmp_path, **settings, **database)

    assert status == 1
    assert output.startswith("Error: This looks like Heroku or Dokku, which wipes its disk")


def test_the_offline_commands_load_no_discord_code():
    code = "import sys, bot.cli.main; print({'discord', 'sqlalchemy', 'PIL'} & sys.modules.keys())"

    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT) == b"set()\n"
