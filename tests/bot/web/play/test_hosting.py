"""What the operator sets up: who can reach which routes, and what is said about links."""

import json
import os
import sys

import aiohttp
import pytest
from aiohttp import web

from bot.cli import funnel
from bot.cli.demo import lan
from bot.cli.doctor.machine import check_port
from bot.config import settings
from bot.config.settings import WebSettings
from bot.config.setup_error import SetupError
from bot.web.server import Web
from tests.bot.cli.test_command_line import free_port
from tests.bot.cli.test_setup import TOKEN, at_a_terminal
from tests.process.test_operation import fetch
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire

TAILSCALE = """#!{python}
import json, pathlib, sys
if sys.argv[1] == "status":
    print(json.dumps({{"Self": {{"DNSName": "{name}"}}}}))
else:
    pathlib.Path(sys.argv[0] + ".json").write_text(json.dumps(sys.argv[1:]))
"""


@pytest.fixture
def tailscale(tmp_path, monkeypatch):
    def install(name):
        (program := tmp_path / "tailscale").write_text(
            TAILSCALE.format(python=sys.executable, name=name)
        )
        program.chmod(0o755)

    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return install


async def test_setup_publishes_only_the_play_pages_through_funnel(tailscale, tmp_path):
    tailscale("laptop.example.ts.net.")
    async with Wire() as wire, at_a_terminal(wire, tmp_path, "setup") as terminal:
        await terminal.answer("Paste the token", f"{TOKEN}\n")
        await terminal.answer("Turn on the web port", "y\n")
        await terminal.answer("Port", "8123\n")
        await terminal.answer("Tailscale Funnel", "y\n")
        await terminal.answer("once the bot is in your server", "\x03")

    asked = json.loads((tmp_path / "tailscale.json").read_text())
    assert asked == ["funnel", "--bg", "--set-path=/play", "http://127.0.0.1:8123/play"]
    web = settings.load(tmp_path / ".env", {}).web
    assert (web.url, web.play_url) == (None, "https://laptop.example.ts.net")


def test_a_tailscale_that_is_logged_out_is_named(tailscale):
    tailscale("")

    with pytest.raises(SetupError, match="not logged in"):
        funnel.publish("8080")


class Warnings(list):
    warn = list.append

    def fine(self, _):
        pass


@pytest.mark.parametrize(
    ("chosen", "warned"),
    [
        ({}, True),
        ({"url": "http://localhost:8080"}, True),
        ({"url": "https://maze.example.org"}, False),
        ({"play_url": "https://laptop.example.ts.net"}, False),
    ],
)
async def test_doctor_says_when_links_work_only_on_this_machine(chosen, warned):
    await check_port(report := Warnings(), WebSettings(0, **chosen), running=False)

    assert any("only on this machine" in line for line in report) == warned


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
async def test_on_the_home_network_the_demo_opens_only_the_play_pages(monkeypatch):
    def adapter(address):
        return lan.ifaddr.Adapter("", "", [lan.ifaddr.IP(address, 24, "")])

    adapters = list(map(adapter, ("127.0.0.1", "172.17.0.1", "192.168.1.20")))
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(lan, "_EVERY_ADDRESS", "127.0.0.1")
    server = Web(chosen := lan.home_network())

    async def anything(_):
        return web.Response()

    server.app.router.add_get("/{path:.*}", anything)
    await server.open()
    try:
        phone = aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))
        async with aiohttp.ClientSession(server.url, connector=phone) as http:
            paths = ("/play/", "/metrics", "/health", "/overlay/x")
            assert [(await http.get(path)).status for path in paths] == [200, 404, 404, 404]
        assert (await fetch(chosen.port, "/metrics"))[0] == 200
        assert server.play_url == f"http://192.168.1.20:{chosen.port}/play/"
    finally:
        await server.close()


async def test_metrics_can_be_put_behind_a_token(tmp_path):
    port, token = free_port(), "a-long-enough-secret"
    async with (
        Wire() as wire,
        Bot(wire, tmp_path, WEB_PORT=str(port), METRICS_TOKEN=token),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        tries = ({}, {"Authorization": "Bearer é"}, {"Authorization": f"Bearer {token}"})

        assert [(await http.get("/metrics", headers=each)).status for each in tries] == [
            401,
            401,
            200,
        ]
