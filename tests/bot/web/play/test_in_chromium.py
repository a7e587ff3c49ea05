"""Both games by touch, from the demo's first screen to their end."""

import re

import pytest
from playwright.sync_api import expect

from games.grid import Cell, Direction
from games.magic_maze.moves import Way
from games.maze_racers.maze import Maze, Wall
from tests.bot.cli.demo.test_games import NAMES, choose_cards, next_moves
from tests.support.browser import DESKTOP, PHONE, on
from tests.support.phone import SIDEWAYS, TABLET, guest_of, own_phone


def directions_of(phone):
    arrows = phone.page.locator(".arrow")
    expect(arrows.first).to_be_visible()
    labels = arrows.evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    return [Direction(label.split()[-1]) for label in labels]


def slides(steps):
    """Steps of one pawn in one direction, which one drag can make."""
    run = []
    for step in steps:
        if run and (run[0].pawn, run[0].direction) != (step.pawn, step.direction):
            yield run
            run = []
        run.append(step)
    yield run


def drag(phone, run):
    far = sum(1 if step.way is Way.PORTAL else step.start.distance(step.end) for step in run)
    (x, y), (dx, dy) = run[0].start, run[0].direction.offset
    phone.stroke((x, y), (x + far * dx, y + far * dy))


def press_in_discord(screen, run):
    for step in run:
        # With only one direction, a pawn's button moves it at once.
        if screen.button(NAMES[step.pawn]).count():
            screen.tap(NAMES[step.pawn])
        screen.tap(f"{NAMES[step.pawn]} {step.direction}")
        screen.sees(f"{NAMES[step.pawn]} on {step.end}")


@on(PHONE)
def test_a_guest_a_touch_member_and_a_discord_member_win_board_d(screen):
    fox = own_phone(screen)
    fox.reads("Pick a game")
    fox.check("games")
    fox.tap("Magic Maze Kids")
    fox.tap("Tutorial 1 · First Steps")
    fox.pick("^Board D")
    screen.reads("Midnight Forest")
    choose_cards(screen, 2)
    guest = guest_of(fox, "Lion", size=SIDEWAYS)
    screen.tap("Owl")
    screen.reads("Lion")
    screen.tap("Join")
    fox.check("lobby")
    fox.tap("Start")
    screen.tap("My controls")
    screen.reads("Only you see this")
    holders = {way: phone for phone in (fox, guest) for way in directions_of(phone)}
    fox.check("forest")
    guest.check("forest-sideways")

    longest = 0
    while "To do now" in (alt := screen.alt):
        for run in slides(next_moves(alt)):
            pawn, end = run[0].pawn, run[-1].end
            if phone := holders.get(run[0].direction):
                phone.shows(pawn, run[0].start)
                drag(phone, run)
                longest = max(longest, len(run))
            else:
                press_in_discord(screen, run)
            # Another mission on the way ends a slide there.
            other = guest if phone is fox else fox
            other.page.wait_for_function(MOVED, arg=[pawn, list(run[0].start)])
            if other.cell_of(pawn) != end:
                break
        position = {pawn: other.cell_of(pawn) for pawn in NAMES}
        screen.sees(".*".join(f"{NAMES[pawn]} on {cell}" for pawn, cell in position.items()))

    assert longest > 1
    guest.reads("Everybody stir!")
    guest.check("potion")
    for _ in range(6):
        fox.tap("Stir the potion")
    fox.reads("Everybody stir!")
    guest.stroke(*[(1, 1), (8, 1), (8, 7), (1, 7)] * 3)
    guest.reads("The frog is a king again!")
    screen.reads("The frog is a king again!")
    fox.check("won")

    fox.page.reload()
    fox.tap("Again")
    guest.tap("Join")
    expect(fox.page.locator(".player.away")).to_have_text([re.compile("Owl")])


MOVED = """([pawn, [x, y]]) => !document.querySelector(`[data-key="${pawn}"]`).dataset.place
    .startsWith(`translate(${x * 100}%, ${y * 100}%)`)"""


@on(PHONE)
def test_a_tutorial_by_tap_key_and_text_with_a_slow_line_and_a_break(screen):
    fox = own_phone(screen, size=TABLET)
    fox.tap("Magic Maze Kids")
    fox.tap("Start")
    expect(fox.page.locator(".coach")).to_be_visible()
    fox.check("tutorial")
    start = fox.cell_of("prince")
    way = next(way for way in Direction if f"{way} 0" in fox.sprites)

    # The pawn follows the finger, and a short pull is no move.
    x, y = (at + by / 4 for at, by in zip(start, way.offset, strict=True))
    fox.stroke(start, start.step(way), start, (x, y), lift=False)
    fox.page.evaluate("new Promise(requestAnimationFrame)")
    assert fox.sprites["prince"] == pytest.approx([x, y], abs=0.05)
    fox.finger("End")
    fox.shows("prince", start)

    # The socket takes the move and holds it, as a slow line would.
    fox.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    fox.tap(f"Prince {way}")
    fox.shows("prince", start.step(way))
    screen.sees(f"Prince on {start}")
    fox.page.reload()
    screen.sees(f"Prince on {start.step(way)}")

    fox.page.context.set_offline(True)
    expect(fox.page.locator(".alert")).to_contain_text("Offline")
    fox.tap(f"Prince {way.opposite}")
    screen.reads("Touch screen offline: Fox")
    fox.page.context.set_offline(False)
    expect(fox.page.locator(".alert")).to_be_empty()
    fox.shows("prince", start.step(way))

    keys = dict(zip(Direction, ("Up", "Down", "Left", "Right"), strict=True))
    fox.page.keyboard.press(f"Arrow{keys[way.opposite]}")
    screen.sees(f"Prince on {start}")
    fox.menu("Text view")
    expect(fox.page.locator(".told")).to_contain_text(f"Prince on {start}")
    fox.faults.clear()
    fox.check("text-view")
    fox.menu("Text view")
    fox.menu("English")
    fox.pick("Français")
    fox.reads("champignon")
    while fox.page.locator(".arrow").count():
        before = fox.cell_of("prince")
        fox.tap("Indice")
        hinted = fox.page.locator('[data-key="way"]')
        expect(hinted).to_be_visible()
        fox.stroke(fox.cell_of("way"))
        expect(hinted).to_have_count(0)
        assert fox.cell_of("prince").distance(before) == 1
    fox.tap("Suivant")
    fox.reads("orchidée")

    fox.page.goto(fox.page.url + "x")
    fox.reads("Ce lien ne marche pas")
    fox.check("wrong-link")


def maze_on(phone):
    sprites = phone.sprites
    walls = (key.split()[1].split(",") for key in sprites if key.startswith("wall "))
    drawn = frozenset(Wall(int(x), int(y), flat == "true") for x, y, flat in walls)
    return Maze(6, 6, drawn, phone.cell_of("marker 1"), frozenset({phone.cell_of("marker 0")}))


def run_there_and_back(phone, steer):
    for leg in ("Roll to the finish!", "Now back to the start!"):
        phone.reads(leg)
        expect(phone.page.locator('[data-key="ball"]')).to_be_visible()
        maze = maze_on(phone)
        away = maze.distances(maze.finishes if "finish" in leg else [maze.start])
        while away[ball := phone.cell_of("ball")] and leg in phone.page.inner_text(".status"):
            steer(maze, ball, min(maze.exits(ball), key=lambda way: away[ball.step(way)]))


@on(PHONE)
def test_a_whole_match_with_drawn_walls_swipes_and_tilt(screen):
    fox = own_phone(screen)
    fox.tap("Maze Racers")
    guest = guest_of(fox, "Chick")
    expect(fox.page.locator(".player")).to_have_count(2)
    fox.check("race-lobby")
    fox.tap("Start")

    def swipe(maze, ball, way):
        guest.stroke((2.5, 2.5), (2.5 + way.offset[0], 2.5 + way.offset[1]))
        guest.page.wait_for_function(MOVED, arg=["ball", list(ball)])
        while ball != (ball := guest.cell_of("ball")):
            guest.page.wait_for_timeout(200)

    def tilt(maze, ball, way):
        fox.tilt(way)
        fox.page.wait_for_function(MOVED, arg=["ball", list(ball)])

    for number, winner in enumerate((guest, fox, guest)):
        for phone in (guest, fox):
            phone.reads("Both mazes start in the green")
        for marker, corner in (("marker 1", (0, 0)), ("marker 0", (5, 5))):
            fox.shows(marker, was := guest.cell_of(marker))
            fox.stroke(was, corner)
            guest.shows(marker, corner)
        if not number:
            guest.check("quadrants")
        guest.tap("Accept")
        # Whoever proposes has accepted.
        expect(fox.page.locator('.score.side-1 [src*="tick"], .count, .tool')).not_to_have_count(0)
        if fox.button("Accept").count():
            fox.tap("Accept")

        guest.reads("Draw a path")
        guest.stroke((0, 0), (5, 0), (5, 5))
        expect(guest.page.locator(".sprite.wall")).to_have_count(10)
        fox.tap("Wall")
        fox.stroke((-0.5, 0.5), (4.5, 0.5))
        fox.stroke((5.5, 2.5), (0.5, 2.5))
        fox.stroke((1.5, 4.5), (4.5, 4.5))
        expect(fox.page.locator(".sprite.wall")).to_have_count(13)
        if not number:
            fox.check("building")
            guest.check("corridor")
        fox.tap("Undo")
        expect(fox.page.locator(".sprite.wall")).to_have_count(10)
        fox.tap("Eraser")
        fox.stroke((3, 2), (3, 3))
        expect(fox.page.locator(".sprite.wall")).to_have_count(9)
        fox.stroke((5, 5), (4, 3))
        for phone in (guest, fox):
            phone.tap("Ready")
            phone.pick("Ready to race!")

        if winner is fox:
            fox.reads("Roll to the finish!")
            fox.tap("Tilt to steer")
            expect(fox.button("Tilt to steer")).to_have_attribute("aria-pressed", "true")
        guest.reads("Roll to the finish!")
        assert guest.button("Tilt to steer").count() == 0
        assert guest.cell_of("marker 0") == Cell(4, 3)
        if not number:
            guest.check("racing")
        run_there_and_back(winner, swipe if winner is guest else tilt)
        fox.tilt()
        if number < 2:
            fox.reads(f"The round goes to {'🔶 🐥 Chick' if winner is guest else '🔵 Fox'}")
            fox.check("round")
            fox.tap("Next round")

    fox.reads("The match goes to 🔶 🐥 Chick")
    fox.reads("Unranked: a guest")
    guest.check("champion")
    fox.check("beaten")


@on(DESKTOP)
def test_a_mouse_drags_and_points_under_silence_with_reduced_motion(screen):
    fox = own_phone(
        screen, size=(1440, 800), has_touch=False, is_mobile=False, reduced_motion="reduce"
    )
    fox.touch = False
    fox.tap("Magic Maze Kids")
    fox.tap("Tutorial 1 · First Steps")
    fox.pick("^Board B")
    guest = guest_of(fox, "Dog")
    fox.menu("Talk freely")
    fox.pick("Silence")
    fox.reads("Challenge 1")
    fox.tap("Start")
    way = directions_of(guest)[0]

    prince = fox.page.locator('[data-key="prince"]')
    expect(prince).to_be_visible()
    box = prince.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    fox.page.mouse.move(x, y)
    fox.page.mouse.down()
    fox.page.mouse.move(x + 70 * way.offset[0], y + 70 * way.offset[1], steps=3)
    fox.page.mouse.up()

    guest.shows("way", guest.cell_of("prince").step(way))
    guest.tap(re.compile("^Stare at Fox"))
    fox.reads("Dog is staring at Fox!")
    assert fox.page.evaluate("document.getAnimations().length") == 0
    fox.check("desktop")
    guest.check("pointed")
    guest.tap("Menu")
    guest.check("menu")
    guest.pick("Pause")
    fox.reads("Paused")
    guest.check("paused")
