"""Both games from the first screen to their end, by taps alone, with controls that never move."""

import re

from playwright.sync_api import expect

from bot.words import words_in
from cogs.magic_maze import wording
from games.grid import Cell
from games.magic_maze import catalogue, solver
from games.magic_maze.moves import walk
from games.magic_maze.pieces import Pawn
from tests.support.browser import DESKTOP, PHONE, Screen, on

WORDS, BOARD = words_in("en"), catalogue.board("D")
NAMES = {pawn: WORDS(f"pawn-{pawn}") for pawn in Pawn}


def next_moves(alt, board=BOARD):
    """The shortest way to an open mission, from nothing but the picture's description."""
    position = {p: Cell.parse(re.search(rf"{NAMES[p]} on (\w+)", alt)[1]) for p in board.pawns}
    missions = [m for m in catalogue.missions(board.rules) if wording.mission(WORDS, m) in alt]
    return walk(
        board, position, min((solver.attempt(board, position, m).moves for m in missions), key=len)
    )


def do_a_mission(screen, press):
    places, alt = screen.controls(), screen.alt
    for step in next_moves(alt):
        assert screen.controls() == places
        assert screen.shows_whole(screen.last.locator(".picture, .button"))
        press(step)
        screen.sees(f"{NAMES[step.pawn]} on {step.end}")
        if re.search(r"To do now[^.]*", alt)[0] not in screen.alt:
            break


def choose_cards(screen, count):
    screen.tap("Options")
    screen.tap("3 mission cards")
    screen.pick(f"^{count} mission card")
    screen.tap("Dismiss")
    screen.reads(re.compile(f"{count} mission cards? ·"))


def start_board_d(screen):
    screen.tap("Magic Maze Kids")
    screen.tap("Tutorial 1 · First Steps")
    screen.pick("^Board D")
    screen.reads("Midnight Forest")
    screen.tap("Start")
    screen.reads("missions to do")


@on(PHONE)
def test_a_newcomer_does_a_mission_with_my_controls(screen):
    start_board_d(screen)
    screen.tap("My controls")
    screen.reads("Only you see this")
    screen.check_accessibility()
    own = Screen(screen.page, screen.touch, screen.last)

    def press(step):
        own.tap(NAMES[step.pawn])
        own.tap(f"{NAMES[step.pawn]} {step.direction}")

    do_a_mission(screen, press)


@on(PHONE)
def test_a_newcomer_wins_board_d_with_the_public_buttons_and_the_creature_list(screen):
    start_board_d(screen)

    def press(step):
        name = NAMES[step.pawn]
        if not step.pawn.is_hero:
            screen.tap("Your 🐾 button moves…")
            screen.pick(name)
            expect(screen.page.locator("dialog")).to_have_count(0)
        screen.tap(f"{name if step.pawn.is_hero else 'Creature'} {step.direction}")

    while "To do now" in screen.alt:
        do_a_mission(screen, press)
    screen.reads("The potion is ready!")
    screen.tap("Pour the potion")
    screen.reads("The frog is a king again!")


def cells(screen):
    return (
        Cell.parse(re.search(rf"{each} on (\w+)", screen.alt)[1]) for each in ("Start", "Finish")
    )


def dig(screen, detour):
    """A corridor to the finish: round the rim or, with a detour, to and fro across the board."""
    screen.reads("Can be run")
    cell, finish = cells(screen)
    across, down = sorted(cell.offsets_to(finish), key=lambda way: not way.offset[0])
    route = [across] * 5 + [down]
    route += [across.opposite] * 5 + [down] + [across] * 5 + [down] * 3 if detour else [down] * 4
    places = screen.controls()
    for way in route:
        screen.tap(way.title())
        screen.sees(f"Cursor on {(cell := cell.step(way))}")
        assert screen.controls() == places
    screen.tap("Ready to race!")


def run(screen):
    places = screen.controls()
    for leg in ("Roll to the finish!", "Now back to the start!"):
        screen.reads(leg)
        assert screen.controls() == places
        screen.tap(f"Roll {re.search(r'Open: ([a-z]+)', screen.alt)[1]}")


@on(PHONE)
def test_two_members_play_a_whole_match_in_their_direct_messages(screen):
    def as_member(name):
        screen.tap(name)
        return screen

    screen.tap("Race against another member")
    as_member("Owl").tap("Join")
    as_member("Fox").reads("With a child: Owl")
    screen.tap("Start")

    for number in (1, 2):
        for name in ("Fox", "Owl"):
            own = as_member(name)
            expect(own.button("Direct messages")).to_have_attribute("aria-current", "true")
            own.reads(f"Round {number}")
            own.tap("Accept")
        dig(as_member("Owl"), detour=False)
        dig(as_member("Fox"), detour=True)
        screen.reads("Roll to the finish!")
        run(screen)
        screen.reads("The round goes to 🔵 Fox!")
        if number == 1:
            screen.check_accessibility()
            screen.tap("Next round")

    as_member("Owl").reads("The match goes to 🔵 Fox!")


@on(DESKTOP)
def test_two_members_see_their_own_direct_messages_side_by_side(screen):
    screen.tap("Race against another member")
    screen.tap("Side by side")
    fox, owl = screen.pane(0), screen.pane(1)
    owl.tap("Join")
    fox.reads("With a child: Owl")
    fox.tap("Start")

    for own in (fox, owl):
        own.reads("Round 1")
        own.tap("Accept")

    dig(owl, detour=False)
    fox.reads("Ready to race!”")
