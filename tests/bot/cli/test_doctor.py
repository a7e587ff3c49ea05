"""`mazehost doctor` as a real process, against the wire."""

import os
import socket

import discord
import pytest

from bot.messages.permissions import INVITED_WITH
from tests.bot.cli.test_command_line import AGAINST, MAIN, free_port, mazehost
from tests.support.wire.model import BOT
from tests.support.wire.process import Bot
from tests.support.wire.server import Wire

TOKEN = "a.secret.token"


@pytest.fixture
async def wire():
    async with Wire() as wire:
        wire.discord.commands = [{"id": "1", "version": "1", "name": "other"}]
        yield wire


@pytest.fixture
def doctor(wire, tmp_path):
    async def run(*options, **settings):
        status, output = await mazehost(
            *(AGAINST + MAIN, "doctor", *options, f"http://{wire.url}/api"),
            folder=tmp_path,
            **{"DISCORD_TOKEN": TOKEN} | settings,
        )
        assert TOKEN not in output
        assert "Traceback" not in output
        return status, " ".join(output.split())

    return run


def bits(*names):
    return discord.Permissions(**dict.fromkeys(names, True)).value


async def test_a_sound_set_up_passes_and_nothing_is_touched(wire, doctor, tmp_path):
    wire.discord.add_guild(2)

    status, output = await doctor(WEB_URL="https://maze.example.org", WEB_PORT=str(free_port()))

    assert status == 0
    assert "Games can open in 2 of 2 text channels." in output
    assert output.endswith("All is well.")
    assert os.listdir(tmp_path) == []  # noqa: PTH208
    assert not wire.gateway.identified.is_set()


async def test_every_fault_is_found_in_one_go(wire, doctor, tmp_path):
    (tmp_path / "mazehost.db").write_text("Dear diary, this is not a database." * 100)
    (tmp_path / ".env").write_text("MAX_TABLES=lots\nWEBPORT=1\nDISCORD_TOKEN=older")
    wire.discord.application = {
        "interactions_endpoint_url": "https://a.test",
        "bot_require_code_grant": True,
    }
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, output = await doctor(WEB_PORT=str(taken.getsockname()[1]))

    assert status == 1
    for advice in (
        "sets WEBPORT, which is not a setting. Is it WEB_PORT?",
        "DISCORD_TOKEN is also set in the environment",
        "MAX_TABLES must be a whole number",
        "choose another WEB_PORT",
        "Clear Interactions Endpoint URL",
        "Turn off Requires OAuth2 Code Grant",
        f"The bot is in no server. Open https://discord.com/oauth2/authorize?client_id={BOT}",
        "Faults: 6.",
    ):
        assert advice in output


async def test_each_server_is_told_what_it_lacks_and_where(wire, doctor):
    weak, blind, picky, shut = (wire.discord.add_guild(2) for _ in range(4))
    weak.granted, weak.name = INVITED_WITH.value & ~bits("mute_members"), "weak\x1b]0;title\x07\nok"
    blind.granted = INVITED_WITH.value & ~bits("attach_files")
    for channel, denied in zip(
        picky.channels, ("view_channel", "manage_roles", "connect"), strict=True
    ):
        channel.overwrites[BOT] = 0, bits(denied)
    picky.two_factor = True
    for channel in shut.channels:
        channel.overwrites[BOT] = 0, bits("send_messages")

    status, output = await doctor()

    _, *parts = output.split(" Server weak")[1].split(" Server server (")
    assert status == 1
    assert output.isprintable()
    assert "lacks Mute Members, so voice is not muted during silence" in output
    assert f"permissions={INVITED_WITH.value}&guild_id={weak.id}" in output
    assert "FAULT No game can open, since the bot lacks Attach Files" in parts[0]
    assert "1 of 2 text channels; in #channel the bot lacks View Channel" in parts[1]
    assert "In #channel, messages cannot be blocked" in parts[1]
    assert "allow the bot Manage Permissions under Edit Channel" in parts[1]
    assert "View Channel, Connect and Mute Members under Edit Channel" in parts[1]
    assert "two-factor" in parts[1]
    assert "FAULT" not in parts[1]
    assert "FAULT No game can open: in #channel the bot lacks Send Messages" in parts[2]

    status, output = await doctor("--server", str(weak.id))
    assert (status, output[-23:]) == (0, "Faults: 0. Warnings: 1.")


CRASH = """
import bot.cli.doctor.account
async def check(report, token, *_):
    raise RuntimeError(f"Authorization: Bot {token}")
bot.cli.doctor.account.check = check
"""


async def test_a_crash_of_its_own_shows_no_secret(tmp_path):
    status, output = await mazehost(CRASH + MAIN, "doctor", folder=tmp_path, DISCORD_TOKEN=TOKEN)

    assert status == 1
    assert "RuntimeError: Authorization: Bot [hidden]" in output
    assert TOKEN not in output


async def test_it_runs_beside_the_bot(wire, doctor, tmp_path):
    wire.discord.add_guild(1)
    port = str(free_port())
    async with Bot(wire, tmp_path, WEB_PORT=port):
        status, output = await doctor(WEB_PORT=port)

    assert status == 0
    assert f"Port {port} is in use, as it should be" in output


async def test_the_install_settings_and_the_privacy_policy_are_checked(wire, doctor):
    wire.discord.add_guild(1)
    install = {"scopes": ["applications.commands"], "permissions": "0"}
    wire.discord.application = {
        "privacy_policy_url": None,
        "integration_types_config": {"0": {"oauth2_install_params": install}},
    }

    _, output = await doctor()

    assert "Add the scope `bot` under Default Install Settings" in output
    assert "Privacy Policy URL" in output
