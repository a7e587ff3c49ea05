"""The demo's page, besides whole games. It is also what an installed copy is tried with."""

import asyncio
import re

import aiohttp
import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, demo, on

TUTORIAL_1 = {
    "east": "d4",
    "north": "d3",
    "north ": "d2",
    "west": "c2",
    "west ": "b2",
    "south": "b3",
}
MAZE = "+-+-+-+\n|S   F|\n+-+-+-+"


@on(PHONE)
def test_two_taps_start_a_game_a_reload_returns_to_it_and_its_replay_moves(screen):
    screen.check_accessibility()
    screen.tap("Magic Maze Kids")
    screen.tap("Start")
    screen.reads("The prince fetches the mushroom")
    places = screen.controls()
    screen.page.reload()
    screen.reads("The prince fetches the mushroom")
    assert screen.controls() == places

    for way, cell in TUTORIAL_1.items():
        screen.tap(f"Prince {way.strip()}")
        screen.sees(f"Prince on {cell}")
    screen.reads("You found the mushroom!")
    screen.tap("Replay")

    screen.sees("An animation of the game")
    stills = set()
    for _ in range(100):
        stills.add(screen.picture.screenshot())
        if len(stills) == 4:
            return
        screen.page.wait_for_timeout(100)
    pytest.fail("the replay stands still")


@on(PHONE)
def test_two_taps_start_a_race_against_the_computer_whose_countdown_ticks(screen):
    screen.tap("Maze Racers")
    screen.tap("Start")
    screen.reads("walls left")
    time = screen.last.locator("time")
    expect(time).not_to_have_text(time.inner_text(), use_inner_text=True)


@on(PHONE)
def test_typed_commands_forms_files_and_chat(screen):
    screen.type("/magicmaze play board:Z")
    expect(screen.root.get_by_role("alert")).to_contain_text("“Z” will not do for board")
    screen.type("<img src=x> **bold**")
    expect(screen.last.locator(".text")).to_have_text("<img src=x> bold")

    screen.type("/mazeracers trial fog: True")
    screen.tap("Paste")
    screen.tap(screen.sheet.root.get_by_role("textbox"))
    screen.page.keyboard.insert_text(MAZE)
    screen.check_accessibility()
    screen.sheet.tap("Send")
    screen.reads("time trial")
    screen.type("/maze stop")
    screen.reads("The table is stopped")

    screen.tap("Commands")
    screen.pick("mazeracers trial")
    with screen.page.expect_file_chooser() as choosing:
        screen.tap(screen.sheet.root.locator("[type=file]"))
    choosing.value.set_files({"name": "m.txt", "mimeType": "text/plain", "buffer": MAZE.encode()})
    screen.sheet.tap("Send")
    screen.sees("A covered board, 3 by 1")


@on(DESKTOP)
def test_the_keyboard_alone_works_lists_and_reactions(screen):
    def reach(name):
        for _ in range(60):
            if (
                screen.page.evaluate(
                    "document.activeElement.ariaLabel ?? document.activeElement.innerText"
                )
                == name
            ):
                return keys.press("Enter")
            keys.press("Shift+Tab")
        pytest.fail(f"the keyboard does not reach {name}")

    keys = screen.page.keyboard
    screen.type("/magicmaze play controls:reactions board:tutorial-2")
    screen.reads("This Way or That")
    reach("Tutorial 2 · This Way or That")
    keys.press("Shift+Tab")
    keys.press("Enter")
    screen.reads("First Steps")
    reach("Start")
    expect(screen.button("Prince")).to_be_visible()
    reach("East")
    screen.sees("Prince on d4")
    reach("North")
    keys.press("Enter")
    screen.sees("Prince on d2")


@on(DESKTOP)
def test_a_french_member_is_muted_in_a_thread_and_the_overlay_follows(screen):
    screen.type("/maze overlay")
    screen.reads("In OBS")
    overlay = screen.page.context.browser.new_page()
    overlay.goto(
        re.search(r"http://127\.0\.0\.1:\d+/overlay/[\w-]{32}", screen.last.inner_text())[0]
    )
    screen.type("/maze settings")
    screen.tap("Tables open in the channel itself")
    screen.pick("its own thread")
    screen.reads("Each table opens in its own thread")

    screen.tap("Blaireau")
    screen.type("/magicmaze jouer plateau:A parole:no-planning")
    screen.reads("Ta table")
    screen.tap(screen.last.locator(".mention"))
    screen.tap("Lancer")

    expect(screen.button("Blaireau, micro coupé")).to_be_visible()
    expect(screen.button("Owl")).to_be_visible()
    expect(screen.button("Prince nord")).to_be_visible()
    expect(overlay.locator(".title")).to_contain_text("Plateau A")


def test_another_site_cannot_use_the_socket():
    async def connect(url, origin):
        async with aiohttp.ClientSession() as session:
            socket = await session.ws_connect(f"{url}socket", origin=origin)
            return await socket.receive_json()

    with demo() as url:
        assert len(asyncio.run(connect(url, url.rstrip("/")))["members"]) == 4
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            asyncio.run(connect(url, "http://elsewhere.example"))
