"""Members' own board files: taken, or refused with reasons and within a bound."""

import pickle

import pytest

from games.magic_maze import catalogue, dealing
from games.magic_maze.board import check, vetting
from games.magic_maze.board.board_file import parse
from games.magic_maze.board.board_writing import write
from games.magic_maze.board.faults import Say
from games.magic_maze.board.vetting import vet
from games.magic_maze.options import CARDS, Options
from games.magic_maze.solver.search import Budget
from games.saved_text import MAX_BYTES


def file(rows, rules="B", more=""):
    cells = rows.replace("/", "\n")
    return f'name = "Mine"\nrules = "{rules}"\nmap = """\n{cells}\n"""\n{more}'


def says(data):
    return [fault.reason.say for fault in pickle.loads(pickle.dumps(vet(data)))]


MEADOW = "w f b m o / . . . . . / . . . . ."
COMB = "/".join(["w.f.b.m.o.w.f", *[".#.#.#.#.#.#."] * 11, "o#m#b#f#w#o#m"])


@pytest.mark.parametrize("key", catalogue.KEYS)
def test_every_built_in_board_is_taken(key):
    assert vet(write(catalogue.board(key))) == catalogue.board(key)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("", [Say.EMPTY]),
        ("\x89PNG\r\n\x1a\n\0\0", [Say.NOT_PLAIN_TEXT]),
        (file(MEADOW) + "\n" * MAX_BYTES, [Say.TOO_LARGE]),
        (file("." * 14), [Say.TOO_WIDE]),
        (file(MEADOW.replace("o", ".")), [Say.NO_INGREDIENT]),
        (file("w f b m o / . . . # #"), [Say.NO_ROOM]),
        (file("w f b m # o / . . . . # # / . . . . # #"), [Say.IMPOSSIBLE] * 4),
    ],
    ids=lambda value: "file" if isinstance(value, str) else value[0].code,
)
def test_a_bad_file_is_refused_with_reasons_that_cross_processes(data, expected):
    assert says(data) == expected


def test_a_board_that_few_placings_can_win_is_refused_though_it_passes_the_check():
    mostly_pocket = file("w f b m o # . . . / . . . . . # . . . / . . . . . # . . .")
    assert check.faults(parse(mostly_pocket)) == []
    assert says(mostly_pocket) == [Say.RARELY_DEALT]


def test_a_board_with_a_small_pocket_is_taken_and_always_dealt():
    board = vet(file("w f b m o # . / . . . . . # # / . . . . . . . / . . . . . . ."))
    for cards in CARDS:
        assert len(dealing.deal(board, Options(cards=cards), cards).deck) == cards


@pytest.mark.parametrize("limit", [50, 1_000])
def test_giving_up_is_a_refusal_and_comes_within_the_limit(monkeypatch, limit):
    spent, spend = [], Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda budget: spent.append(spend(budget)))
    monkeypatch.setattr(vetting, "POSITIONS", limit)
    assert says(file(COMB)) == [Say.GAVE_UP]
    assert len(spent) == limit
