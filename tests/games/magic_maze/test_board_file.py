"""Board files as people write and save them, and what they are told when one is wrong."""

import pickle
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.board_faults import in_english
from bot.decoding import decoded
from games.grid import Cell
from games.magic_maze import catalogue
from games.magic_maze.board import Goal, Portal
from games.magic_maze.board.board_file import parse
from games.magic_maze.board.board_text import BoardError
from games.magic_maze.board.board_writing import write
from games.magic_maze.moves import legal_moves
from games.magic_maze.scene import preview
from games.saved_text import MAX_BYTES
from tests.support.magic_maze.diagrams import card
from tests.support.magic_maze.strategies import seeded

FILE = '''\
name = "Forêt d'été"
rules = "D"
map = """
3 w . ~ f . 4
. g g = . # .
. # | ~ d d .
2 b . ~ m o 1
"""
portals = [["a2 west", "g3 east"]]

[start]
dragon = "e3"
prince = "a3"
minotaur = "d2"
'''
GOAL = FILE + "\n[goal]\n"


def test_a_file_is_read():
    board = parse(FILE)
    assert (board.name, board.rules, board.goal) == ("Forêt d'été", "D", None)
    assert board.rows == ("3w.~f.4", ".gg=.#.", ".#|~dd.", "2b.~mo1")
    assert board.portals == ((Portal(Cell(0, 1), "west"), Portal(Cell(6, 2), "east")),)
    assert board.starts == (("prince", (0, 2)), ("dragon", (4, 2)), ("minotaur", (3, 1)))


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ('missions = ["prince collects web"]', Goal(card("prince collects web"))),
        (
            'missions = "Prince collects WEB"\norder = "any"',
            Goal(card("prince collects web"), True),
        ),
        ("flips = 3", Goal(flips=3)),
        ('flips = "3"', Goal(flips=3)),
    ],
)
def test_a_goal_makes_a_tutorial(text, goal):
    board = parse(GOAL + text)
    assert (board.goal, board.pawns) == (goal, ("prince", "dragon", "minotaur"))


def as_text(data):
    return decoded(data) if isinstance(data, bytes) else data


SAVED = {
    **{
        name: FILE.encode(name)
        for name in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
    },
    "crlf": FILE.replace("\n", "\r\n"),
    "cr": FILE.replace("\n", "\r"),
    "tabs": FILE.replace(" ", "\t"),
    "no-break spaces": FILE.replace(" ", "\xa0"),
    "zero-width spaces": FILE.replace("\n", "\u200b\n"),
    "indented": "    " + FILE.replace("\n", "\n    "),
    "blank lines": FILE.replace("\n", " \n\n"),
    "capitals": FILE.upper().replace("FORÊT D'ÉTÉ", "Forêt d'été"),
    "small rules": FILE.replace('"D"', '"d"'),
    "packed cells": FILE.replace("3 w . ~ f . 4", "3w.~f.4"),
    "full-width letters": FILE.replace("e3", "ｅ３").replace(". #", "．＃"),
    "split accents": FILE.replace("é", "e\u0301"),
    "code block": f"```toml\n{FILE}```",
    "lone portal pair": FILE.replace("[[", "[").replace("]]", "]"),
    "rows as a list": FILE.replace('"""\n3', '["3')
    .replace('1\n"""', '1"]')
    .replace("4\n. g g = . # .\n. # | ~ d d .\n2", '4", ".gg=.#.", ".#|~dd.", "2'),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_was_saved_it_is_the_same_board(how):
    assert parse(as_text(SAVED[how])) == parse(FILE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"D"', "“D”", "line 2: “ is a typographic quote"),
        ('"a3"', '"a3”', "line 13: ” is a typographic quote"),
        ('"D"', "D", 'line 2: write it as rules = "D"'),
        ('dragon = "e3"', "dragon: e3", 'line 12: write it as dragon = "e3"'),
        ('1\n"""', "1", 'line 3: the map needs """ both before and after'),
        ('map = """', "map =", "line 3: 'map =' is not valid TOML"),
        ("minotaur", "dragon", "line 14: 'dragon' is given twice"),
        ("minotaur", "Dragon", "start.Dragon: this key is given twice"),
        ("[start]", "[start", "line 11: '[start' is not valid TOML"),
        ("rules", "rule", "rule: unknown key; did you mean rules?"),
        ("dragon", "griffin", "start.griffin: unknown key; did you mean griffin"),
        ("dragon", "cat", "start.cat: unknown key; use one of prince, princess"),
        ("[start]", "", "dragon: move this key below the line [start]"),
        ("dragon", "portals", "start.portals: move this key above the line [start]"),
        ('rules = "D"', "", "rules: this key is missing"),
        ('"D"', '"E"', "rules: 'E' is unknown; use one of A, B, C, D"),
        ('"D"', "4", "rules: it must be text"),
        ("Forêt d'été", " ", "name: it must have 1 to 80 characters"),
        ("Forêt", "\\u001b", "name: it holds a control character"),
        ("3 w . ~", "3 w ~", "map, row 1: it has 6 cells, but row 2 has 7"),
        ("2 b", "2 x", "map, row 4: 'x' is not a cell; the cells are"),
        ("m o", "m 0", "map, row 4: '0' is not a cell; did you mean 'o'?"),
        ("o 1\n", "o 1\n" + "# # # # # # #\n" * 10, "map: it has 14 rows, and the most is 13"),
        ("b . ~", "b ~ .", "map, cell c4: the river and its bridges must be one straight line"),
        ("f . 4", "f = 4", "map, cell f1: the river and its bridges must be one straight line"),
        ("| ~ d", "| . d", "map, cell d3: the river has a gap"),
        ("b . ~", "b # ~", "map, cell c3: the shortcut (|) needs a space at its south end"),
        ("# | ~", "# - ~", "map, cell c3: the shortcut (-) needs a space at its west end"),
        ("3 w", ". w", "map: time space 3 is missing"),
        ("2 b", "2 2", "map: time space 2 is at both a4 and b4"),
        ("a2 west", "a2 east", "portals, pair 1: going east from a2 does not leave the board"),
        ("a2 west", "a2 wets", "portals, pair 1: 'wets' is unknown; did you mean west?"),
        ("a2 west", "a2", "portals, pair 1: 'a2' must be a space and a direction"),
        ("a2 west", "d1 north", "portals, pair 1: d1 is river"),
        ("a2 west", "g3 east", "portals, pair 1: both ends are on g3"),
        (', "g3 east"', "", "portals, pair 1: it must have two ends"),
        ("]]", '], ["a2 west", "b1 north"]]', "portals, pair 2: a2 west is already in another"),
        ('"a3"', '"e3"', "start.dragon: the prince already starts on e3"),
        ('"a3"', '"b3"', "start.prince: b3 is forest"),
        ('"a3"', '"c3"', "start.prince: c3 is a shortcut"),
        ('"a3"', '"h1"', "start.prince: h1 is off the map, which runs from a1 to g4"),
        ('"a3"', '"3a"', "start.prince: '3a' is not a cell"),
        ('"e3"', '"b2"', "start.dragon: b2 is not in a dragon zone (d)"),
        ('"d2"', '"e2"', "start.minotaur: e2 is not a bridge (=)"),
        ('"D"', '"A"', "start: the princess needs a space under [start]"),
    ],
)
def test_a_mistake_is_named_with_its_line_or_key(old, new, message):
    assert old in FILE
    with pytest.raises(BoardError) as error:
        parse(FILE.replace(old, new, 1))
    assert in_english(error.value.fault).startswith(message)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "file: it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "file: it is not plain text"),
        (FILE.encode("utf-16")[:-1], "file: it is not plain text"),
        (FILE + "#\n" * MAX_BYTES, "file: it is larger than the limit of 64 kB"),
        ("a." * 30_000 + "a = 1", "line 1: it is longer than 1000 characters"),
        ("a = " + "[\n" * 20_000, "file: its brackets are nested too deeply"),
        (f'name = "x"\nrules = "B"\nmap = "{"." * 14}"', "map: it has 14 columns"),
        ('name = "x"\nrules = "B"\nmap = " "', "map: it has no rows"),
        ('name = "x"\nrules = "B"\nmap = "."\nstart = 1', "start: it must be a section"),
        (GOAL, "goal: it needs either missions or flips"),
        (GOAL + 'flips = 1\nmissions = ["prince collects web"]', "goal: it needs either"),
        (GOAL + "flips = 0", "goal.flips: it must be a whole number from 1 to 12"),
        (GOAL + "flips = true", "goal.flips: it must be a whole number"),
        (GOAL.replace('"D"', '"C"') + "flips = 1", "goal.flips: only rules D have a sandglass"),
        (GOAL.replace('prince = "a3"', "") + "flips = 1", "goal.flips: only a hero can flip"),
        (GOAL + "missions = []", "goal.missions: there must be 1 to 4"),
        (GOAL + f"missions = {['prince collects web'] * 5}", "goal.missions: there must be 1 to"),
        (GOAL + 'missions = ["prince collects venom"]', "goal.missions: 'prince collects venom'"),
        (GOAL + 'missions = ["prince meets knight"]', "goal.missions: the knight needs a space"),
    ],
    ids=lambda value: "" if len(value) > 60 else None,
)
def test_a_file_that_is_no_board_is_told_why(data, message):
    with pytest.raises(BoardError) as error:
        parse(as_text(data))
    assert in_english(pickle.loads(pickle.dumps(error.value)).fault).startswith(message)


def survives(data):
    with suppress(BoardError):
        board = parse(as_text(data))
        list(legal_moves(board, dict(board.starts)))
        hash(preview(board))
        assert parse(write(board)) == board


@seeded(200)
@given(st.binary() | st.text(st.characters()))
def test_no_noise_crashes_the_parser(data):
    survives(data)


VALUES = ["1", "-1", "1.5", "nan", "true", "[]", "[[]]", "[1, 2]", "[[1, 2]]", "{}", "{a = 1}"]
VALUES += ['""', '"a0"', '"z99"', '["a", "b"]', "1979-05-27", "[{}]", "0x" + "f" * 900]


@seeded(400)
@given(st.randoms(use_true_random=True), st.text(max_size=3))
def test_no_damaged_file_crashes_the_parser(rng, noise):
    text = rng.choice([FILE, GOAL + "flips = 3", GOAL + 'missions = ["prince collects web"]'])
    for _ in range(rng.randint(1, 3)):
        lines, at = text.split("\n"), rng.randrange(len(text))
        line = rng.choice(lines)
        text = rng.choice(
            [
                text[:at] + rng.choice([noise, *'#.~=-|1g"[]\n\\']) + text[at + 1 :],
                text.replace(line, f"{line.split('=')[0]}= {rng.choice(VALUES)}", 1),
                text.replace(line, rng.choice(lines), 1),
                text[: at + 1],
            ]
        )
    survives(text)


def test_the_catalogue_has_fifteen_named_boards_and_nothing_else():
    assert len({catalogue.board(key).name for key in catalogue.KEYS}) == 15
    with pytest.raises(KeyError):
        catalogue.board("../cards")


@pytest.mark.parametrize("key", catalogue.KEYS)
def test_a_built_in_board_is_written_and_read_back(key):
    assert parse(write(catalogue.board(key))) == catalogue.board(key)


def test_a_board_is_written_as_a_person_would():
    assert write(parse(FILE)) == FILE.replace(
        'dragon = "e3"\nprince = "a3"', 'prince = "a3"\ndragon = "e3"'
    )


@pytest.mark.parametrize(
    "name",
    ['"""', "back\\slash\\", "# [start]", "```", "“森” 🐸", "a\u200bb\ufeff", "\U000e0001" * 80],
    ids=range(7),
)
def test_an_odd_name_is_written_and_read_back(name):
    board = replace(parse(FILE), name=name)
    assert parse(write(board)) == board
