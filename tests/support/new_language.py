"""test_languages.py runs this in a copy of `bot/` with one more folder, which holds `ITALIAN`."""

import aiohttp
import pytest

from bot.web.audience.chat_votes import read_vote
from bot.words import words_in
from tests.support.world import controls, registered, text

ITALIAN = """
language-name = Italiano
command-play = gioca
button-join = Unisciti
page-close = Chiudi
pawn-knight = Cavaliere
chat-west = sinistra, sx
maze-text-no-maze = Nessun labirinto. { maze-text-forms }
button-start = { $misspelt }
button-menu = { unclosed
"""


@pytest.mark.registers
async def test_its_commands_tables_and_pages_speak_it_and_the_rest_is_english(
    served, world, payload, caplog
):
    play = registered(world)["magicmaze"]["options"][0]
    (option,) = (each for each in play["options"] if each["name"] == "language")
    assert play["name_localizations"]["it"] == "gioca"
    assert ("Italiano", "it") in [(each["name"], each["value"]) for each in option["choices"]]

    payload["locale"] = "it"
    await world.lobby()
    labels = {verb: part.get("label") for verb, part in controls(world.board).items()}
    assert (labels["join"], labels["start"], labels["menu"]) == ("Unisciti", "Start", "Menu")
    assert "Tutorial 1" in text(world.board)
    assert "The it wording of button-start is broken" in caplog.text
    caplog.clear()

    async with aiohttp.ClientSession() as http:
        page = await (await http.get(f"{world.bot.web.play_url}words/it-CH")).json()
    assert (page["words"]["close"], page["words"]["sound"]) == ("Chiudi", "Sound")
    assert page["languages"]["it"] == "Italiano"


def test_a_chat_can_vote_in_it():
    assert read_vote("cavaliere sx 2", "it") == (("knight", "west"), 2)
    assert read_vote("cavaliere sinistra", "en") == (("knight", "west"), 1)


def test_what_it_lacks_is_english_even_inside_one_of_its_messages():
    italian, english = words_in("it"), words_in("en")

    assert italian("maze-text-no-maze") == f"Nessun labirinto. {english('maze-text-forms')}"
    assert italian.knows("button-stop")
    assert not italian.knows("button-of-no-kind")
