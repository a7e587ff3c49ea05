"""A replay moves in a real browser."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import test_demo
from tests.test_demo import BROWSER, OFFLINE

demo = test_demo.demo


def watch_a_replay(url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
        expect.set_options(timeout=30_000)
        page = browser.new_page(viewport={"width": 390, "height": 1000})
        page.goto(url)
        expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        page.locator("#channel-composer-input").press_sequentially("/magicmaze play")
        page.get_by_role("option").filter(has_text="Open a table").click()
        page.get_by_role("button", name=re.compile("^(Send|Run)")).click()
        ways = ("Start", "East", "North", "North", "West", "West", "South")
        for label, cell in zip(ways, ("c4", "d4", "d3", "d2", "c2", "b2", "b3"), strict=True):
            page.get_by_role("button", name=re.compile(f"{label}$")).click()
            expect(page.get_by_alt_text(f"Prince on {cell}")).to_be_visible()
        page.get_by_role("button", name="Replay").click()

        replay, stills = page.get_by_alt_text("An animation of the game"), set()
        expect(replay).to_have_js_property("naturalWidth", 600)
        for _ in range(100):
            stills.add(replay.screenshot())
            if len(stills) == 4:
                return
            page.wait_for_timeout(200)
        pytest.fail("the replay stands still")


@pytest.mark.skipif(BROWSER is None, reason="Chromium is not installed")
def test_a_replay_moves(demo):
    with ThreadPoolExecutor(1) as thread:
        thread.submit(watch_a_replay, demo).result()
