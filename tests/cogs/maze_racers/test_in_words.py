"""The text view. The player here knows nothing but what it says, and the labels of its buttons."""

import re
import unicodedata

import pytest

from tests.cogs.maze_racers.test_trial import MAZE, attach
from tests.support.racing import EASY, FORKED, in_words
from tests.support.world import controls, parts, said, text

ENGLISH = {
    "ways": ("north", "south", "west", "east"),
    "go": "Go {}",
    "roll": "Roll {}",
    "ball": r"The ball is on (\w+)\.",
    "lead": r"^{} leads (?:\d+ cells? to (\w+)|into the fog)",
    "offset": r"The finish is on \w+, (.*)\.",
    "back": "back to the start",
    "rolling": "still to roll",
    "accept": "Accept",
    "ready": "Ready to race!",
    "runnable": "The maze can be run.",
    "won": "The round goes to Alice.",
}
FRENCH = {
    "ways": ("au nord", "au sud", "à l'ouest", "à l'est"),
    "go": "Aller {}",
    "roll": "Rouler {}",
    "ball": r"La bille est en (\w+)\.",
    "lead": r"^{}, (?:\d+ cases? jusqu'en (\w+)|le chemin se perd)",
    "offset": r"L'arrivée est en \w+, (.*)\.",
    "back": "Ramène la bille",
    "rolling": "à rouler",
    "accept": "Accepter",
    "ready": "Prêt à courser\u00a0!",
    "runnable": "Le labyrinthe est praticable.",
    "won": "La manche revient à Alice.",
}


class Listener:
    def __init__(self, world, hands, message, language=ENGLISH):
        self.world, self.hands, self.message, self.language = world, hands, message, language

    def hears(self):
        message = self.message()
        assert in_words(message)
        assert not message.attachments
        aloud = text(message) + " ".join(self.labels())
        assert not [sign for sign in aloud if unicodedata.category(sign) == "So" or sign in "*#|+"]
        assert not any(part.get("emoji") for part in parts(message))
        return text(message)

    def labels(self):
        return {
            part["label"]: verb
            for verb, part in controls(self.message()).items()
            if "label" in part
        }

    async def press(self, label):
        await self.world.press(self.hands, self.labels()[label], on=self.message())

    async def dig_to_the_finish(self):
        offset = re.search(self.language["offset"], self.hears())[1]
        for way in self.language["ways"]:
            found = re.search(rf"(\d+) {way}", offset)
            for _ in range(int(found[1]) if found else 0):
                await self.press(self.language["go"].format(way))

    async def race(self):
        """Take whichever way has been tried least, and leads where the ball has been least."""
        tried, visits = {}, {}
        for _ in range(150):
            heard = self.hears()
            if self.language["rolling"] in heard:
                await self.world.wait(1)
                continue
            if not (ball := re.search(self.language["ball"], heard)):
                return
            leg = self.language["back"] in heard
            visits[leg, ball[1]] = visits.get((leg, ball[1]), 0) + 1
            costs = {
                way: (tried.get((leg, ball[1], way), 0), visits.get((leg, lead[1]), 0))
                for way in self.language["ways"]
                if (lead := re.search(self.language["lead"].format(way), heard, re.I | re.M))
            }
            if not costs:
                return
            way = min(costs, key=costs.get)
            tried[leg, ball[1], way] = costs[way][0] + 1
            await self.world.wait(0.3)
            await self.press(self.language["roll"].format(way))
        raise AssertionError("the text never led home")


async def listening(world, racing, language=ENGLISH):
    await world.from_menu(world.alice, "text")
    return Listener(world, racing.hands(world.alice), lambda: racing.own(world.alice), language)


@pytest.mark.parametrize(
    ("locale", "language", "closed"), [("en-US", ENGLISH, False), ("fr", FRENCH, True)]
)
async def test_a_round_against_the_computer_by_text_alone(
    world, racing, payload, locale, language, closed
):
    payload["locale"] = locale
    if closed:
        racing.close_dms(world.alice)
    await racing.lobby(1, computer="easy", fog=closed)
    alice = await listening(world, racing, language)
    assert alice.hears()
    await world.press(world.alice, "start")
    await world.wait()

    await alice.press(language["accept"])
    await world.wait(5)
    labels = list(alice.labels())
    await alice.dig_to_the_finish()
    assert list(alice.labels()) == labels
    assert language["runnable"] in alice.hears()
    await alice.press(language["ready"])
    await world.wait(9)
    assert racing.match.runs[0].started is not None
    await alice.race()
    await world.wait(4)

    assert language["won"] in alice.hears()


async def test_the_editor_says_what_each_press_did(world, racing):
    await racing.building()
    alice = await listening(world, racing)
    assert "The start may go from a1 to c3, and the finish from d4 to f6." in alice.hears()

    await alice.press("Go north")
    assert alice.hears().startswith("You cannot go north: that is the rim.\nThe cursor is on a1.")
    await alice.press("Go east")
    assert alice.hears().splitlines()[:9] == [
        "You went east. 2 walls went up.",
        "The cursor is on b1.",
        "Open: west and east.",
        "West leads 1 cell to a1, the start.",
        "East leads 1 cell to c1, a fork that goes on south and east.",
        "The start is on a1, 1 west.",
        "The finish is on f6, 5 south and 4 east.",
        "21 walls are left.",
        "The maze can be run.",
    ]
    places = list(alice.labels())
    await alice.press("Wall pen")
    await alice.press("Go south")
    assert list(alice.labels()) == places
    assert "top left corner of b2.\nWalls run north, west, and east from it." in alice.hears()
    await alice.press("Undo")
    assert "You undid your last change. 1 wall came down." in alice.hears()

    await alice.press("Picture view")
    assert racing.sees(world.alice)
    assert not in_words(racing.own(world.alice))


async def test_the_race_says_where_each_way_leads_and_a_pause_says_nothing(world, racing):
    await racing.building()
    await racing.press(world.alice, "more:on")
    menu = (await racing.press(world.alice, "menu")).response
    await world.press(world.alice.user, "text", on=menu)
    alice = Listener(world, world.alice.user, lambda: racing.own(world.alice))
    await racing.build(EASY, FORKED)

    await alice.press("Roll south")
    assert "A wall blocks the way south. The ball did not move." in alice.hears()
    await alice.press("Roll east")
    assert alice.hears().splitlines()[:8] == [
        "Take the ball to the finish.",
        "The ball rolled east and went 1 cell.",
        "The ball is on b1.",
        "Open: south, west, and east.",
        "South leads 1 cell to b2, a dead end.",
        "West leads 1 cell to a1, the start. That is the way you came.",
        "East leads 2 cells to d1, a fork that goes on south and east. A tilt stops on f1, a bend.",
        "The finish is on f6, 5 south and 4 east.",
    ]
    assert not in_words(racing.own(world.bob))

    await world.from_menu(world.bob, "pause")
    assert not re.search(r"\b[a-f][1-6]\b", alice.hears())
    await alice.press("Resume")
    assert not re.search(r"\b[a-f][1-6]\b", alice.hears())


async def test_in_fog_the_text_stops_where_the_picture_does(world, racing):
    await racing.building(fog=True)
    alice = await listening(world, racing)
    await racing.build(EASY, FORKED)
    await alice.press("Roll east")

    assert "South leads 1 cell to b2, a dead end." in alice.hears()
    assert "East leads into the fog. A tilt goes into the fog." in alice.hears()


async def test_by_turns_the_text_covers_the_maze_too(world, racing):
    await racing.lobby(1, turns=True)
    await racing.start()
    alice = await listening(world, racing)
    await alice.press("Accept")
    await alice.press("I have the screen")
    await world.wait(3.1)
    await alice.dig_to_the_finish()
    await alice.press("Ready to race!")

    assert alice.hears().splitlines() == [
        "Pass the screen to Player 2, who builds now.",
        "Round 1. Player 1: 0. Player 2: 0.",
    ]


async def test_a_time_trial_by_text_alone(world):
    await attach(world, MAZE)
    await world.from_menu(world.alice, "text")
    alice = Listener(world, world.alice, lambda: world.board)
    assert "not at this table" in said(await world.press(world.bob, "picture"))
    await alice.press("Start")
    assert "The maze is covered." in alice.hears()
    await world.wait(3.1)
    assert world.live.table.game.run.started is not None
    await alice.race()

    assert re.match(r"There and back in \d+\.\d seconds", alice.hears())
    assert "Replay" in alice.labels()
