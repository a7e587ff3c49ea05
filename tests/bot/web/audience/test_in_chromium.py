"""A stream in the demo, from its first screen: an overlay, a phone, a chat and Discord."""

import io
import os
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from games.magic_maze import catalogue, dealing, solver
from games.magic_maze.game import begin
from games.magic_maze.moves import walk
from games.magic_maze.options import Options
from tests.bot.web.play.test_in_chromium import drag, slides
from tests.support.browser import PHONE, on
from tests.support.overlay_page import OVERFLOWING
from tests.support.phone import Phone

TUTORIAL = "tutorial-1"


def winning_slides():
    options = Options(TUTORIAL)
    game = begin(dealing.deal(catalogue.board(TUTORIAL), options, 0), options)
    return list(slides(walk(game.board, game.position, solver.solve(game).moves)))


def scan(overlay):
    """As a viewer would: from a stream that is scaled down and compressed."""
    expect(overlay.locator(".code")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(
        Image.open(io.BytesIO(overlay.screenshot(type="jpeg", quality=30)))
    )
    return code.text


def go_live(screen):
    """Gives the overlay and the chat."""
    browser = screen.page.context.browser
    chat, overlay = browser.new_page(), browser.new_page(viewport={"width": 1280, "height": 720})
    chat.goto(screen.page.get_by_role("link", name="Twitch").evaluate("(node) => node.href"))
    screen.type("/maze overlay")
    screen.reads("Overlay for")
    overlay.goto(re.search(r"http://[\d.:]+/overlay/[\w-]{32}", screen.last.inner_text())[0])
    screen.tap("Audience")
    screen.tap("Open the door")
    screen.reads("Phones can join")
    screen.tap("Twitch channel")
    screen.page.locator("dialog").get_by_role("textbox").fill("twitch.tv/maze_fan")
    screen.sheet.tap("Send")
    screen.tap("The stream is 4 s behind")
    screen.pick("is 0 s behind")
    expect(screen.button("The stream is 0 s behind")).to_be_visible()
    return overlay, chat


@on(PHONE)
def test_a_phone_joins_by_the_qr_code_and_wins_beside_a_chatter_and_a_member(screen):
    overlay, chat = go_live(screen)
    screen.type(f"/magicmaze crowd board:{TUTORIAL} seconds:4")
    phone = Phone(screen, scan(overlay))
    phone.reads("The game starts soon")
    screen.tap("Start")
    phone.reads("The prince fetches")
    phone.check("voter")
    expect(overlay.locator(".example").first).to_have_text("prince up")

    def by_phone(run):
        drag(phone, run)
        phone.shows("vote", run[-1].end)

    def by_chat(run):
        chat.get_by_label("Message").fill(f"{run[0].pawn} {run[0].direction} {len(run)}")
        chat.get_by_role("button").click()

    def by_discord(run):
        for _ in run:
            screen.tap(f"{run[0].pawn.title()} {run[0].direction}")
            # The first vote brings this notice, which moves the buttons.
            screen.reads("You are in team")

    # Each takes a turn alone, so that the game cannot be won without any of them.
    runs, voters = winning_slides(), (by_phone, by_chat, by_discord)
    assert len(runs) >= len(voters)
    for number, run in enumerate(runs):
        voters[number % len(voters)](run)
        expect(overlay.locator(".choice .spaces")).to_have_text([f"×{len(run)}"])
        assert overlay.evaluate(OVERFLOWING) == 0
        if number == 0 and (folder := os.environ.get("SCREENSHOTS")):
            phone.page.screenshot(path=f"{folder}/voted.png", scale="css")
            overlay.screenshot(path=f"{folder}/overlay.png")
        phone.shows(run[0].pawn, run[-1].end)

    phone.reads("Stay here for the next game")
    expect(screen.root).to_contain_text("Played by the crowd")
    phone.check("voter-won")
