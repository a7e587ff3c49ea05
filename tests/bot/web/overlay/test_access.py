"""Who gets an overlay, who may watch it, and what a bad viewer costs."""

import asyncio
import logging
import socket

import aiohttp
import pytest
from yarl import URL

from bot.client import MazeBot
from bot.config.settings import WebSettings
from bot.config.setup_error import SetupError
from bot.store import schema
from bot.web.overlay import hub, routes
from bot.web.server import Web
from render import broadcast
from tests.support.overlay_viewer import until
from tests.support.stalled_viewer import stalled_viewer
from tests.support.world import said, text


async def refused(studio, url):
    """The status that the socket is refused with."""
    with pytest.raises(aiohttp.WSServerHandshakeError) as raised:
        await studio.session.ws_connect(f"{url}/live")
    return raised.value.status


async def test_without_a_port_the_command_says_what_to_set(world):
    organiser = world.member("Olga", manage_channels=True)

    assert "WEB_PORT" in said(await organiser.slash(world.channel, "maze overlay"))
    assert list(world.bot.overlays.store) == []


async def test_it_takes_manage_channels_at_every_press(studio):
    world = studio.world
    assert "Manage Channels" in said(await world.mod.slash(world.channel, "maze overlay"))

    role = next(
        r for r in world.backend.get_guild(world.guild.id).roles.values() if r.name == "Organiser"
    )
    world.backend.edit_role(world.guild.id, role.id, {"permissions": 0})

    assert "Manage Channels" in await studio.press("blank:on")
    assert not world.bot.overlays.store.get(world.channel.id).blank


async def test_each_channel_keeps_one_address_and_its_settings_through_a_restart(studio):
    world, first = studio.world, studio.url
    await studio.press("blank:on")
    await world.crash()
    await studio.open()

    assert studio.url == first
    assert first.startswith("http://127.0.0.1:")
    assert await (await studio.watch()).sees() is None
    await studio.open(world.guild.create_text_channel("other"))
    assert studio.url != first


async def test_the_blank_button_stays_at_hand_when_other_panels_open(studio):
    world = studio.world
    await world.start()
    await world.menu(studio.organiser)
    await world.wait()

    assert any("Overlay for" in text(panel) for panel in world.private(studio.organiser))


async def test_revoking_cuts_viewers_off_and_the_old_address_gets_nothing(studio, caplog):
    caplog.set_level(logging.INFO)
    viewer, old = await studio.watch(), studio.url

    assert "revoked" in await studio.press("revoke")
    await asyncio.wait_for(viewer.reading, 10)
    await studio.press("new")
    await studio.open()

    assert viewer.link.close_code == routes.REVOKED
    for url in (
        old,
        studio.url[:-1],
        studio.url + "é",
        studio.url.swapcase().replace("OVERLAY", "overlay"),
    ):
        answer = await studio.session.get(url)
        assert (answer.status, await answer.text()) == (404, "<!doctype html>")
        assert await refused(studio, url) == 404
    assert (await (await studio.watch()).sees())["type"] == "idle"
    assert URL(old).name not in caplog.text


async def test_the_page_is_private_and_read_only(studio):
    headers = (await studio.session.get(studio.url)).headers
    viewer = await studio.watch()
    await viewer.link.send_str("move:prince:north")
    await asyncio.wait_for(viewer.reading, 10)

    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "no-referrer")
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self' 'sha256-")
    assert (await studio.session.post(studio.url)).status == 405
    assert (await studio.session.get(f"{studio.url}/live")).status == 400


async def test_a_malformed_request_leaves_no_token_in_the_log(studio, caplog):
    caplog.set_level(logging.DEBUG, "bot.web.server")
    url = URL(studio.url)
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(f"GET {url.path} oops HTTP/1.1\r\n\r\n".encode())

    assert b" 400 " in await reader.readline()
    assert url.name not in caplog.text
    writer.close()


@pytest.mark.parametrize("path", ["{}/live", "/play/socket"])
async def test_whoever_hangs_up_during_the_handshake_leaves_no_error(studio, caplog, path):
    url = URL(studio.url)
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
    key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
    with socket.create_connection((url.host, url.port)) as hasty:
        line = f"GET {path.format(url.path)} HTTP/1.1\r\nHost: {url.host}"
        hasty.sendall(f"{line}\r\n{upgrade}\r\n{key}\r\n\r\n".encode())

    await studio.watch()

    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []


async def test_viewers_past_the_limit_are_refused_until_one_leaves(studio, monkeypatch):
    monkeypatch.setattr(hub, "MOST_VIEWERS", 2)
    first, _ = await studio.watch(), await studio.watch()
    assert await refused(studio, studio.url) == 503

    await first.link.close()
    await until(lambda: studio.world.bot.overlays.viewers(studio.world.channel.id) == 1)
    await studio.watch()


async def test_a_stalled_viewer_holds_nobody_up_and_is_dropped(studio, monkeypatch):
    world, url = studio.world, URL(studio.url)
    await world.start(board="D")
    viewer = await studio.watch()

    async def moves():
        for way in ("north", "west", "south", "east"):
            for pawn in ("prince", "princess", "wizard", "knight"):
                before = (await viewer.sees())["picture"]
                await world.move(pawn, way)
                assert (await viewer.sees())["picture"] != before

    monkeypatch.setattr(routes, "STALLED_AFTER_SECONDS", 600)
    async with stalled_viewer(url.port, f"{url.path}/live"):
        await moves()
        assert world.bot.overlays.viewers(world.channel.id) == 2
        # Still within its ping's time, so only the blocked write can be what drops it.
        async with stalled_viewer(url.port, f"{url.path}/live"):
            await until(lambda: world.bot.overlays.viewers(world.channel.id) == 3)
            monkeypatch.setattr(routes, "STALLED_AFTER_SECONDS", 1)
            await moves()
            await until(lambda: world.bot.overlays.viewers(world.channel.id) == 2)


async def test_a_picture_is_drawn_once_for_all_and_not_at_all_for_nobody(studio, monkeypatch):
    world, drawn, draw = studio.world, [], broadcast.forest
    monkeypatch.setattr(broadcast, "forest", lambda scene: drawn.append(scene) or draw(scene))
    await world.start(board="D")
    await world.move("prince", "north")
    assert drawn == []

    viewers = [await studio.watch() for _ in range(3)]
    await world.move("prince", "west")
    await world.wait(3)

    assert len(drawn) == 2
    for viewer in viewers:
        assert viewer.pictures[(await viewer.sees())["picture"]] == draw(drawn[-1])


@pytest.mark.parametrize(
    ("gone", "offline"), [("channel", False), ("channel", True), ("server", False)]
)
async def test_an_overlay_goes_with_its_channel_or_server(studio, gone, offline):
    world = studio.world
    await studio.open(await world.thread())
    with world.env.holding_events() as events:
        if gone == "channel":
            world.backend.delete_channel(world.channel.id)
        else:
            world.backend.remove_guild(world.guild.id)
        if offline:
            events.clear()
    await (world.crash() if offline else world.env.settle())

    assert (await studio.session.get(studio.url)).status == 404
    assert await world.bot.core.database.read(schema.overlays.select()) == []


async def test_the_panel_is_in_the_organisers_language(studio, payload):
    payload["locale"] = "fr"
    await studio.open()

    assert "Dans OBS" in text(studio.panel)
    assert (await (await studio.watch()).sees())["status"] == "Prochaine partie bientôt"


async def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        bot = MazeBot(tmp_path / "mazehost.db", web=WebSettings(other.getsockname()[1]))
        with pytest.raises(SetupError, match=r"Port \d+ is taken.*WEB_PORT"):
            await bot.open()
        await bot.release()


async def test_the_public_address_is_the_one_given_out():
    web = Web(WebSettings(0, url="https://maze.test/live"))
    await web.open()
    given = web.url
    await web.close()

    assert given == "https://maze.test/live"
