"""Every language everywhere, and names that stay text.

tests/support/lengths.py measures the labels and messages of all the other tests in each language.
"""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path

import discord
import pytest
from fluent.syntax import FluentParser, ast

from bot.words import LANGUAGES, language_for, plain, words_in
from games.magic_maze import catalogue, solver
from games.magic_maze.game import News
from games.magic_maze.pieces import Ingredient, Pawn
from games.magic_maze.rules import MazeRefusal
from games.maze_racers.refusals import RacersRefusal
from games.table.refusals import Refusal
from games.table.state import Ending
from tests.cogs.magic_maze.test_crowd import Show
from tests.cogs.maze_racers.test_trial import MAZE, attach, run
from tests.support import new_language
from tests.support.lengths import Lengths
from tests.support.world import alt_text, controls, registered, said, text

TRANSLATED = list(LANGUAGES)[1:]


@cache
def messages(language):
    """The source of each message, by its key."""
    found = {}
    for file in (files("bot") / "locales" / language).iterdir():
        source = file.read_text(encoding="utf-8")
        for entry in FluentParser().parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = source[entry.value.span.start : entry.span.end]
    return found


def locale_of(language):
    return next((e.value for e in discord.Locale if language_for(e.value) == language), language)


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_message_is_missing(language):
    english, translated = messages("en").keys(), messages(language).keys()

    if missing := sorted(english - translated):
        pytest.fail(f"{language} falls back to English for:\n" + "\n".join(missing), pytrace=False)
    assert sorted(translated - english) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_messages_take_the_same_values_and_name_the_same_buttons(language):
    def needs(source):
        # Either language may need a count for grammar that the other does without.
        return set(re.findall(r'\$\w+|BUTTON\("[^"]+"', source)) - {"$count"}

    english, translated = messages("en"), messages(language)
    # Its English is the command line's, and test_board_faults.py checks each of its codes.
    both = english.keys() & translated.keys() - {"board-file-phrase"}

    assert [key for key in both if needs(english[key]) != needs(translated[key])] == []


def test_one_more_folder_is_one_more_language(tmp_path):
    shutil.copytree(str(files("bot")), tmp_path / "bot")
    (folder := tmp_path / "bot/locales/it").mkdir()
    (folder / "all.ftl").write_text(new_language.ITALIAN, encoding="utf-8-sig")
    # `bot` is imported first, and so comes from the copy.
    script = f"import bot, pytest; raise SystemExit(pytest.main([{new_language.__file__!r}]))"
    root = {"PYTHONPATH": str(Path(__file__).parents[2])}

    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | root, capture_output=True
    )

    assert done.returncode == 0, done.stdout.decode()


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        *(("es-419", "es"), ("pt-PT", "pt-BR"), ("pt", "pt-BR"), ("PT_br", "pt-BR")),
        *(("de-AT", "de"), ("en-GB", "en"), ("tlh", "en"), ("", "en"), ("../fr", "en")),
    ],
)
def test_a_locale_gets_the_nearest_folder(tag, language):
    assert language_for(tag) == language


async def test_a_stored_language_whose_folder_has_gone_is_english(world):
    with world.env.as_bot():
        world.bot.tasks.start(world.bot.core.servers.change(world.guild.id, language="tlh"))
    await world.wait()
    await world.lobby()
    await world.crash()

    await world.press(world.alice, "options")
    await world.press(world.alice, "start")

    assert world.live.table.language == "tlh"
    assert "The prince" in text(world.board)


def test_every_code_has_its_words():
    keys = [f"refusal-{code}" for code in (*Refusal, *MazeRefusal, *RacersRefusal)]
    keys += [f"news-{news}" for news in News if news is not News.MISSION_DONE]
    keys += [f"pawn-{pawn}" for pawn in Pawn] + [f"the-{thing}" for thing in Ingredient]

    assert set(keys) <= messages("en").keys()


@pytest.mark.parametrize("key", catalogue.KEYS)
def test_boards_keep_their_names_and_tutorials_take_two_or_three_sentences(key):
    assert words_in("en")(f"board-{key}") == catalogue.board(key).name
    for language in LANGUAGES:
        sentences = len(re.findall(r"[.!]( |$)", words_in(language)(f"lesson-{key}")))
        assert sentences in ((2, 3) if catalogue.board(key).goal else (1, 2))


def slash_faults(thing, locale):
    """What Discord would refuse in a command or an option, or its members would miss."""

    def local(each, field):
        return (each.get(f"{field}_localizations") or {}).get(locale, each[field])

    name, options, choices = (
        local(thing, "name"),
        thing.get("options", ()),
        thing.get("choices", ()),
    )
    if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower():
        yield f"not a name: {name}"
    for said_ in (local(thing, "description"), *(local(each, "name") for each in choices)):
        if not 1 <= len(said_) <= 100:
            yield f"{len(said_)} characters: {said_}"
    if locale not in thing["description_localizations"]:
        yield f"not translated: {name}"
    for option in options:
        # Nor may a name be the English one of another option.
        others = [(each["name"], local(each, "name")) for each in options if each is not option]
        if any(local(option, "name") in each for each in others):
            yield f"twice in {name}: {local(option, 'name')}"
        yield from slash_faults(option, locale)


def size_of(thing):
    """Discord counts the longest translation of each field."""
    longest = (
        max(map(len, (str(thing[field]), *thing.get(f"{field}_localizations", {}).values())))
        for field in ("name", "description", "value")
        if field in thing
    )
    return sum(longest) + sum(map(size_of, (*thing.get("options", ()), *thing.get("choices", ()))))


@pytest.mark.registers
async def test_the_commands_are_registered_in_every_language_within_discords_limits(world):
    commands = registered(world)
    locales = [each.value for each in discord.Locale if language_for(each.value) != "en"]
    play = commands["magicmaze"]["options"][0]

    assert {"fr", "de", "es-ES", "es-419", "pt-BR"} <= set(locales)
    assert [(e, f) for e in locales for c in commands.values() for f in slash_faults(c, e)] == []
    assert max(map(size_of, commands.values())) <= 8_000
    assert play["name_localizations"]["fr"] == "jouer"
    assert play["options"][0]["choices"][0]["name_localizations"]["fr"].startswith("Tutoriel 1")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_game_of_each_kind_is_played(world, racing, payload, language):
    payload["locale"], words = locale_of(language), words_in(language)

    def ended(live, message=None):
        assert (live.table.ending, live.table.language) == (Ending.FINISHED, language)
        labels = {part.get("label") for part in controls(message or world.board).values()}
        assert words("button-replay") in labels

    await world.start(2)
    live = world.live
    await world.play()
    ended(live)

    await (show := Show(world)).start(board="tutorial-1", mode="instant")
    live = world.live
    await show.play(solver.solve(world.game).moves, 2.5)
    ended(live)

    await attach(world, MAZE)
    live = world.live
    await world.press(world.alice, "start")
    await world.wait(3.001)
    await run(world)
    ended(live)

    await racing.building()
    for _ in range(2):
        await racing.build()
        await racing.race(0)
        if world.live:
            await racing.next_round()
    ended(racing.live)


async def test_public_text_is_the_tables_and_private_text_the_members(world, payload):
    payload["locale"] = "fr"
    await world.start()
    assert "Le prince va chercher le champignon." in text(world.board)
    assert "Un plateau de forêt" in alt_text(world.board)

    payload["locale"] = "ja"
    assert "not at this table" in said(await world.press(world.bob, "move:prince:north"))
    await world.play()
    assert "Vous avez trouvé le champignon" in text(world.board)


async def test_the_servers_language_comes_before_the_hosts(world, payload):
    payload["guild_locale"] = "fr"

    await world.lobby()

    assert controls(world.board)["join"]["label"] == "Rejoindre"


async def test_the_language_can_be_changed_in_the_lobby(world):
    await world.lobby()
    panel = (await world.press(world.alice, "options")).response

    await world.pick(world.alice, "language", "fr", on=panel)

    assert "Tutoriel 1" in text(world.board)


async def test_every_screen_of_the_fullest_game_works_in_french(world, payload):
    payload["locale"] = "fr"
    await world.lobby(3, board="D", talk="silence", pass_tiles=True, glasses=2)
    assert "Défis" in said(await world.press(world.alice, "options"))
    await world.press(world.alice, "start")
    for verb in ("stare", "point", "foul"):
        await world.press(world.alice, verb)
    await world.from_menu(world.alice, "rules")
    assert "Pouvoirs" in text(world.private(world.alice)[0])

    await world.play()

    assert "1 faute" in text(world.board)
    other = world.guild.create_text_channel("autre")
    boss = world.member("Chef", administrator=True)
    for command, words in {
        "help": "grenouille",
        "settings": "Réglages",
        "tables": "Aucune",
    }.items():
        assert words in said(await boss.slash(other, f"maze {command}"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoé", "Zoé"),
        ("@everyone", "\\@\u200beveryone"),
        ("<@&1>", "\\<\\@\u200b\\&1\\>"),
        ("**a**_b_||c", r"\*\*a\*\*\_b\_\|\|c"),
        ("[x](http://a.b)", r"\[x\]\(http\:\/\/a\.b\)"),
        ("a\n# b\\", "a \\# b\\\\"),
        ("\u202eevil", "evil"),
        ("שלום", "\u2068שלום\u2069"),
    ],
)
def test_names_are_made_inert(name, shown):
    assert plain(name) == shown


async def test_a_name_full_of_markup_stays_text_and_pings_nobody(world):
    world.members[0] = world.member("@everyone **{ $x }**")

    with world.requests() as made:
        await world.start(board="A", talk="silence", cards=1)
        await world.press(world.members[0], "foul")
        await world.play()

    assert plain("@everyone **{ $x }**") in text(world.board)
    bodies = [r.json.get("data", r.json) for r in made if r.json]
    messages = [body for body in bodies if "components" in body or "content" in body]
    assert {tuple(body["allowed_mentions"]["parse"]) for body in messages} == {()}
    assert not any("@everyone" in str(body) for body in messages)


async def test_advice_names_a_button_as_the_table_shows_it(world, payload):
    await world.start(language="fr")
    await world.from_menu(world.alice, "pause")
    assert "Press Reprendre first" in said(await world.press(world.alice, "move:prince:north"))

    await world.press(world.alice, "resume")
    await world.stop(world.alice)
    await world.lobby()
    payload["locale"] = "fr"
    assert "Appuie sur « Add a seat" in said(await world.press(world.alice, "join"))


@pytest.mark.parametrize(
    "language", [e for e in LANGUAGES if words_in(e).locale.plural_form(0) == "one"]
)
def test_where_zero_is_singular_no_singular_says_one(language):
    for source in messages(language).values():
        for choice in re.findall(r"->\n((?: +\*?\[.*\n)+)", source):
            assert "[0]" in choice or not re.search(r"\[one\].*\b1\b", choice), choice


def test_no_english_article_comes_before_a_number():
    for file in (files("bot") / "locales" / "en").iterdir():
        source = file.read_text(encoding="utf-8")
        assert not re.findall(r"\b[Aa]n? \{ \$(?:seconds|minutes|count|size|number) \}", source)


async def test_a_label_that_is_too_long_only_in_another_language_is_noticed(world, monkeypatch):
    with monkeypatch.context() as patch:
        lengths = Lengths(patch)
        await world.lobby()
        assert lengths.too_long(world.env.http_requests) == []

        patch.setattr(words_in("fr"), "_format", lambda key, **_: "x" * 81 * (key == "button-join"))

        (fault,) = lengths.too_long(world.env.http_requests)
        assert fault.startswith("fr: 81 characters, for at most 80")
