"""The touch page in Chromium, under a real finger. `SCREENSHOTS` names a folder for its screens."""

import os
import re
from itertools import pairwise

from playwright.sync_api import expect

from games.grid import Cell
from tests.support.browser import Screen

SMALL, SIDEWAYS, TABLET = (360, 640), (740, 360), (820, 1180)
INSECURE = "phone.test"
"""The browser maps it to loopback, and treats it as any plain HTTP host."""

_STATE = 'import(new URL("state.js", document.querySelector("script").src))'
_SPRITES = """(nodes) => Object.fromEntries(nodes.map(({ dataset }) =>
    [dataset.key, dataset.place.match(/-?[\\d.]+/g).slice(0, 2).map((n) => n / 100)]
))"""
_SETTLED_BOX = """async (node) => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const side = parseFloat(node.parentNode.style.getPropertyValue("--cell"));
    return { ...node.getBoundingClientRect().toJSON(), side };
}"""
_UNFIT = """(nodes) => nodes.filter((node) => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const small = node.tagName === "BUTTON" && Math.min(width, height) < 44;
    return small || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((node) => node.outerHTML.slice(0, 120))"""


class Phone(Screen):
    def __init__(self, beside, link, size=SMALL, **options):
        # Four times the pixels cost much, and matter only to somebody who looks.
        density = 2 if os.environ.get("SCREENSHOTS") else 1
        context = beside.page.context.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            permissions=["accelerometer", "gyroscope"],
            **{"has_touch": True, "is_mobile": True, "device_scale_factor": density, **options},
        )
        page = context.new_page()
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda line: self.faults.append(line.text))
        super().__init__(page, touch=True, root=page.locator("body"))
        self.cdp = context.new_cdp_session(page).send
        self.tilt()
        page.goto(link)

    def reads(self, text):
        expect(self.page.locator(".status")).to_contain_text(text)

    def menu(self, name):
        # The menu lists what the screen offers as it opens, so the last tap's answer comes first.
        module = self.page.evaluate_handle(_STATE)
        self.page.wait_for_function("({ state }) => state.pending.length === 0", arg=module)
        self.tap("Menu")
        self.pick(name)

    @property
    def sprites(self):
        return self.page.locator("[data-place]").evaluate_all(_SPRITES)

    def cell_of(self, key):
        return Cell(*map(round, self.sprites[key]))

    def shows(self, key, cell):
        place = re.compile(rf"^translate\({cell[0] * 100}%, {cell[1] * 100}%\)")
        expect(self.page.locator(f'[data-key="{key}"]')).to_have_attribute("data-place", place)

    def finger(self, kind, at=None):
        """`at` is in cells, whose middles are whole numbers."""
        if kind == "Start":
            self._cells = self.page.locator(".cells").evaluate(_SETTLED_BOX)
        x, y, side = (self._cells[each] for each in ("x", "y", "side"))
        points = [{"x": x + (at[0] + 0.5) * side, "y": y + (at[1] + 0.5) * side}] if at else []
        self.cdp("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def stroke(self, *points, lift=True):
        self.finger("Start", points[0])
        for (x, y), (to_x, to_y) in pairwise(points):
            for share in (0.5, 1):
                self.finger("Move", (x + (to_x - x) * share, y + (to_y - y) * share))
        if lift:
            self.finger("End")

    def tilt(self, way=None):
        right, down = way.offset if way else (0, 0)
        angles = {"alpha": 0, "beta": 30 + 20 * down, "gamma": 20 * right}
        self.cdp("DeviceOrientation.setDeviceOrientationOverride", angles)

    def check(self, name):
        """All of it is on the screen, big enough for a finger, and sound to a screen reader."""
        self.page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
        if self.page.locator(".cells").count():
            self.page.locator(".cells").first.evaluate(_SETTLED_BOX)
        unfit = self.page.locator("main button, .board, .status p").evaluate_all(_UNFIT)
        assert unfit == [], unfit
        self.check_accessibility()
        # Chromium remarks on the emulated tilt.
        faults = [each for each in self.faults if "OrientationSensor" not in str(each)]
        assert faults == [], faults
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(1300)
            self.page.screenshot(path=f"{folder}/{name}.png", scale="css")


def own_phone(screen, member="Fox", **options):
    """By the button on the demo's first screen."""
    screen.tap(member)
    address = screen.page.get_by_role("link", name="Play by touch").evaluate("(node) => node.href")
    return Phone(screen, address, **options)


def guest_of(phone, animal, **options):
    """On a plain HTTP address, as on a home network."""
    phone.menu("Invite a guest")
    link = phone.page.locator(".link").inner_text()
    phone.check("invitation")
    phone.pick("Close")
    guest = Phone(phone, link.replace("127.0.0.1", INSECURE), **options)
    expect(guest.button(animal)).to_be_visible()
    guest.check("animals")
    assert guest.page.evaluate("isSecureContext") is False
    guest.tap(animal)
    return guest
