"""`mazehost demo` in Chromium, used as a person would: only what is on the screen can be tapped.

`MAZEHOST` names an installed copy to try instead of this one.
"""

import contextlib
import os
import re
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support import forks

_LIGHTEST_FIRST = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
BROWSER = next(filter(None, map(shutil.which, _LIGHTEST_FIRST)), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
OFFLINE += ["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"]
PHONE, DESKTOP = (390, 720), (1920, 1080)

_OWN = """
from bot.cli.main import main
from tests.support.once import reuse_results_in_the_demo
reuse_results_in_the_demo()
main()
"""
_INSTALLED = "import os, sys; os.execv(own := os.environ['MAZEHOST'], [own, *sys.argv[1:]])"
_GRAVE_FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => [id, nodes[0].html])"""
_UNDER_A_FINGER = """(node) => {
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return node.contains(document.elementFromPoint(x, y));
}"""
_PLACES = """(nodes) => nodes.map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x, y, width, height].map(Math.round);
})"""


class Screen:
    """The whole page, or one pane of it."""

    def __init__(self, page, touch, root=None):
        self.page, self.touch = page, touch
        self.root = root or page.locator(".pane").first

    def pane(self, index):
        return Screen(self.page, self.touch, self.page.locator(".pane").nth(index))

    @property
    def sheet(self):
        return Screen(self.page, self.touch, self.page.locator("dialog"))

    @property
    def last(self):
        return self.root.locator("article").last

    @property
    def picture(self):
        return self.last.locator(".picture")

    @property
    def alt(self):
        return self.picture.get_attribute("alt")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).last

    def reads(self, text):
        expect(self.last).to_contain_text(text)

    def sees(self, pattern):
        expect(self.picture).to_have_attribute("alt", re.compile(pattern))

    def tap(self, target):
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        # Playwright aims again if the control moves from under the finger. The test never scrolls.
        (target.tap if self.touch else target.click)(scroll="none")

    def pick(self, name):
        """From the list that is open, which a finger or the wheel scrolls."""
        entry = self.sheet.button(re.compile(name))
        expect(entry).to_be_visible()
        for _ in range(10):
            if entry.evaluate(_UNDER_A_FINGER):
                break
            self._scroll_down()
        self.tap(entry)

    def type(self, line):
        self.tap(self.root.get_by_role("textbox"))
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.type(line)
        self.tap(self.root.locator(".composer .primary"))

    def controls(self):
        """Where the last message's buttons are."""
        return self.last.locator(".button, .list").evaluate_all(_PLACES)

    def shows_whole(self, target):
        ((_, top, _, height),) = self.root.locator(".messages").evaluate_all(_PLACES)
        boxes = target.evaluate_all(_PLACES)
        return all(top <= y and y + tall <= top + height for _, y, _, tall in boxes)

    def check_accessibility(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        grave = self.page.evaluate(_GRAVE_FAULTS)
        assert grave == [], grave

    def _scroll_down(self):
        size, page = self.page.viewport_size, self.page
        x, y = size["width"] / 2, size["height"] * 0.7
        if self.touch:
            send = page.context.new_cdp_session(page).send
            # The finger rests before it lifts, so that the list does not fly on.
            for step, by in enumerate((0, 50, 100, 150, 200, 250, 250, 250)):
                kind = "touchMove" if step else "touchStart"
                points = [{"x": x, "y": y - by}]
                send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
                page.wait_for_timeout(60)
            send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            page.mouse.move(x, y)
            page.mouse.wheel(0, 250)
        page.wait_for_timeout(300)


@contextlib.contextmanager
def demo():
    code = _INSTALLED if os.environ.get("MAZEHOST") else _OWN
    read, write = os.pipe()
    with tempfile.TemporaryDirectory() as folder, os.fdopen(read, encoding="utf-8") as output:
        with (
            os.fdopen(write, "wb") as theirs,
            forks.running(code, "demo", "--no-browser", cwd=folder, output=theirs),
        ):
            theirs.close()
            address = re.search(r"http://127\.0\.0\.1:\S+", first := output.readline())
            assert address, first
            yield address[0]
        assert output.read() == "Press Ctrl-C to stop it.\n"


class Chromium:
    """One for all the tests of a process.

    Playwright runs an event loop of its own, which must not meet the other tests' loop.
    """

    def __init__(self):
        self._thread = ThreadPoolExecutor(1)
        self.run(self._open)

    def run(self, job, *arguments):
        self._thread.submit(job, *arguments).result()

    def close(self):
        self.run(self.browser.close)
        self.run(self._playwright.stop)
        self._thread.shutdown()

    def _open(self):
        self._playwright = sync_playwright().start()
        self.browser = self._playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)


def on(*sizes):
    """Runs a test at each size, with a `Screen`. A phone has touch, and a desktop a mouse."""

    def decorate(test):
        def browse(browser, size):
            with demo() as url:
                touch, (width, height), faults = size == PHONE, size, []
                viewport = {"width": width, "height": height}
                page = browser.new_page(viewport=viewport, has_touch=touch, is_mobile=touch)
                page.on("pageerror", lambda error: faults.append(error))
                page.on("console", lambda line: faults.append(line.text))
                expect.set_options(timeout=30_000)
                try:
                    page.goto(url)
                    test(Screen(page, touch))
                    assert faults == []
                finally:
                    for context in browser.contexts:
                        context.close()

        @pytest.mark.skipif(BROWSER is None, reason="Chromium is not installed")
        @pytest.mark.parametrize("size", sizes, ids=lambda size: "{}x{}".format(*size))
        def run(chromium, size):
            chromium.run(browse, chromium.browser, size)

        return run

    return decorate
