"""`mazehost demo` in a real browser. `MAZEHOST` names an installed copy to try instead."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.game import begin
from games.magic_maze.options import Options

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
ARROWS = {"north": "⬆️", "south": "⬇️", "west": "⬅️", "east": "➡️"}
MEMBERS = ("Fox", "Owl", "Hare", "Badger")


@pytest.fixture
def demo(tmp_path):
    installed = os.environ.get("MAZEHOST")
    program = (
        [installed] if installed else [sys.executable, "-c", "from bot.cli import main; main()"]
    )
    command = [*program, "demo", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
        assert process.stdout.read() == "Press Ctrl-C to stop it.\n"


def play_tutorial_1(url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
        expect.set_options(timeout=30_000)
        pages = {
            name: browser.new_page(viewport={"width": 390, "height": 1000}) for name in MEMBERS
        }
        for name, page in pages.items():
            page.goto(url)
            page.select_option("#viewer-picker", label=name)
            expect(page.locator("#viewer-picker option:checked")).to_have_text(name)
            expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false")

        def click(name, label):
            pages[name].get_by_role("button", name=re.compile(f"{label}$")).click()

        host = pages["Fox"]
        chat = host.locator("#channel-message-list")

        def slash(command, about):
            host.locator("#channel-composer-input").press_sequentially(command)
            host.get_by_role("option").filter(has_text=about).click()
            host.get_by_role("button", name=re.compile("^(Send|Run)")).click()

        slash("/maze overlay", "overlay for OBS")
        expect(chat).to_contain_text("In OBS")
        overlay = browser.new_page()
        overlay.goto(
            re.search(r"http://127\.0\.0\.1:\d+/overlay/[\w-]{32}", chat.text_content())[0]
        )
        expect(overlay.locator(".status")).to_have_text("Next game soon")

        slash("/magicmaze play", "Open a table")
        for name in MEMBERS[1:]:
            click(name, "Join")
            # The host's page is never touched here, so this is the live update.
            expect(chat).to_contain_text(name)
        click("Fox", "Start")
        expect(chat).to_contain_text("The prince fetches the mushroom")

        shown = chat.inner_text()
        holders = {way: re.search(rf"{arrow}\s*(\w+)", shown)[1] for way, arrow in ARROWS.items()}
        assert set(holders.values()) == set(MEMBERS)
        board = catalogue.board("tutorial-1")
        cell = dict(board.starts)["prince"]
        moves = solver.solve(begin(dealing.deal(board, Options(), 0), Options())).moves
        for _, direction in moves:
            click(holders[direction], direction.title())
            cell = cell.step(direction)
            expect(host.get_by_alt_text(f"Prince on {cell}")).to_be_visible()

        expect(chat).to_contain_text("The frog is a king again!")
        expect(chat).to_contain_text(f"{len(moves)} moves")
        expect(host.get_by_alt_text("turned back into the king")).to_have_js_property(
            "naturalWidth", 600
        )

        expect(overlay.locator(".status")).to_have_text("The frog is a king again!")


@pytest.mark.skipif(
    BROWSER is None and "MAZEHOST" not in os.environ, reason="Chromium is not installed"
)
def test_four_members_win_tutorial_1_by_clicking(demo):
    # Playwright runs an event loop of its own, which must not meet the other tests' loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(play_tutorial_1, demo).result()
