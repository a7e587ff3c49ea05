"""The map, the board maker and the shelf, by touch."""

import re
from pathlib import Path

from playwright.sync_api import expect

from games.grid import Cell
from games.magic_maze.board.board_file import parse
from tests.bot.cli.demo.test_games import NAMES, choose_cards, next_moves
from tests.bot.web.play.test_in_chromium import MOVED
from tests.support.browser import PHONE, on
from tests.support.phone import SIDEWAYS, guest_of, own_phone

CORRIDOR = (
    "+-+-+-+-+-+-+-+-+\n|S             F|\n+-+-+-+-+-+-+-+-+\n| | | | | | | | |\n+-+-+-+-+-+-+-+-+"
)


def flaws(phone):
    return {phone.cell_of(key) for key in phone.sprites if key.startswith("flaw")}


def tool(phone, name):
    phone.tap(re.compile(name, re.IGNORECASE))


def win_from_discord(screen, board):
    while "To do now" in (alt := screen.alt):
        for step in next_moves(alt, board):
            screen.tap(f"{NAMES[step.pawn]} {step.direction}")
            screen.sees(f"{NAMES[step.pawn]} on {step.end}")
            if re.search(r"To do now[^.]*", alt)[0] not in screen.alt:
                break


@on(PHONE)
def test_a_board_is_painted_and_shelved_by_touch_and_won_from_discord(screen):
    fox = own_phone(screen)
    fox.reads("Pick a game")
    fox.check("rooms")
    fox.tap("Paint a board")
    fox.reads("Draw a path")
    fox.check("maker-empty")

    fox.stroke((1, 1), (5, 1), (5, 5), (1, 5), (1, 1))
    fox.stroke((3, 1), (3, 5))
    fox.stroke((1, 3), (5, 3))
    fox.reads("Something is missing")
    fox.tap("Ingredients")
    for name, cell in {"web": (1, 1), "feather": (5, 1), "dropping": (5, 5)}.items():
        tool(fox, name)
        fox.stroke(cell)
    expect(fox.page.locator(".tools .wanted")).to_have_count(2)
    fox.check("maker-missing")
    for name, cell in {"mushroom": (1, 5), "orchid": (6, 0)}.items():
        tool(fox, name)
        fox.stroke(cell)
    fox.reads("cannot get to the red cells")
    fox.shows("flaw 6,0", (6, 0))
    assert flaws(fox) == {Cell(6, 0)}
    fox.check("maker-cut-off")
    fox.tap("Play")
    expect(fox.page.locator(".alert")).to_contain_text("cannot get to")

    fox.tap("Land")
    fox.stroke((5, 1), (5, 0), (6, 0))
    fox.reads("can be won")
    fox.tap("River, down")
    fox.stroke((4, 3))
    fox.tap("Portal")
    fox.stroke((-0.7, 3))
    fox.reads("needs a twin")
    fox.stroke((6, 5))
    fox.tap("Shortcut, across")
    fox.stroke((2, 0))
    fox.reads("needs a path at both ends")
    fox.tap("Undo")
    fox.tap("Creatures")
    fox.tap("Dragon")
    fox.stroke((3, 3), (3, 6))
    fox.page.reload()
    fox.reads("can be won")
    fox.check("maker-done")

    fox.menu("Save the board file")
    with fox.page.expect_download() as download:
        fox.tap(fox.page.get_by_role("link", name="Save the board file"))
    board = parse(Path(download.value.path()).read_text(encoding="utf-8"))
    assert (board.rules, board.rows[3], board.rows[6]) == ("C", "....=.#", "###d~##")
    assert [f"{end.cell} {end.outward}" for end in board.portals[0]] == ["a4 west", "g6 east"]
    fox.pick("Close")
    fox.tap("Keep")
    fox.page.get_by_role("textbox").fill("<b>*Léa's* wood")
    fox.check("title")
    fox.pick("Keep on the shelf")
    expect(fox.sheet.root).to_contain_text("<b>*Léa's* wood is on the shelf")
    fox.pick("Close")
    fox.tap("Back")
    fox.tap("The shelf")
    expect(fox.button("<b>*Léa's* wood")).to_be_visible()
    fox.check("shelf")

    screen.tap("Owl")
    screen.type("/maze shelf")
    screen.reads("<b>*Léa's* wood, kept by")
    screen.tap("Play")
    screen.reads("Your board · <b>*Léa's* wood")
    choose_cards(screen, 1)
    screen.tap("Start")
    screen.sees("To do now")
    win_from_discord(screen, board)
    screen.tap(re.compile("Pour"))
    screen.reads("The frog is a king again!")


@on(PHONE)
def test_the_map_leads_on_and_a_guest_paints_and_keeps_without_typing(screen):
    fox = own_phone(screen)
    fox.tap("Our journey")
    fox.reads("0 of 22 steps won")
    fox.check("map")
    fox.tap("Board B · Dozing Dragon Wood")
    guest = guest_of(fox, "Cat", size=SIDEWAYS)
    fox.check("lobby-with-step")

    guest.menu("Paint a board")
    guest.menu("Start from")
    guest.pick("The board on our table")
    guest.reads("can be won")
    guest.stroke((3, 0))
    guest.reads("can be won")
    guest.check("maker-sideways")
    assert (
        guest.page.locator(".board").evaluate("(n) => n.style.getPropertyValue('--across')") == "10"
    )
    guest.tap("Keep")
    expect(guest.sheet.root).to_contain_text("Cat · Board 1 is on the shelf")
    guest.pick("Close")
    guest.tap("Play")
    expect(fox.button("Your board")).to_be_visible()
    fox.tap("Start")
    expect(guest.page.locator(".arrow").first).to_be_visible()

    fox.menu("Pause")
    fox.menu("Put away for later")
    guest.reads("Your game appears here")
    fox.check("continue")
    fox.tap("Continue")
    fox.tap("Resume")
    expect(guest.page.locator(".arrow").first).to_be_visible()


def keep_a_maze(screen):
    screen.type("/mazeracers trial")
    screen.tap("Paste")
    screen.sheet.root.get_by_role("textbox").fill(CORRIDOR)
    screen.sheet.tap("Send")
    screen.tap("Start")
    run_the_corridor(screen)
    screen.tap("Keep on the shelf")
    screen.sheet.tap("Send")
    screen.reads("Maze 1 is on the shelf")


def run_the_corridor(screen):
    screen.reads("Roll to the finish")
    screen.tap("Roll east")
    screen.reads("back to the start")
    screen.tap("Roll west")
    screen.reads("There and back in")


@on(PHONE)
def test_the_demo_s_hub_leads_to_a_ranked_maze_whose_ghost_runs_on_a_page(screen):
    screen.tap("Dailies, the journey and the shelf")
    expect(screen.button("🧩 Daily puzzle")).to_be_visible()
    screen.check_accessibility()
    keep_a_maze(screen)
    screen.tap("Owl")
    screen.type("/maze shelf")
    screen.tap("Play")
    screen.tap("Start")
    run_the_corridor(screen)
    screen.reads("on the leaderboard")

    hare = own_phone(screen, "Hare")
    hare.tap("The shelf")
    hare.tap("Maze 1")
    hare.pick("Play")
    hare.reads("The time to beat")
    hare.check("ranked-maze")
    hare.tap("Start")
    hare.shows("ghost", (0, 0))
    hare.page.wait_for_function(MOVED, arg=["ghost", [0, 0]])
    for leg, way in (("Roll to the finish", "East"), ("back to the start", "West")):
        hare.reads(leg)
        hare.tap(way)
    hare.reads("There and back in")
