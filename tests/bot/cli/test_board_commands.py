"""`mazehost board`, as someone writing a board would use it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli.board_commands import board
from games.magic_maze import catalogue
from games.magic_maze.board.board_file import parse
from games.magic_maze.generator import generate
from games.magic_maze.options import Difficulty
from games.magic_maze.rule_sets import RuleSet
from tests.support import ROOT

GOOD = '''\
name = "Pond"
rules = "C"
map = """
w . . ~ . f
. g g = . .
b . . ~ m o
"""
[start]
prince = "a2"
griffin1 = "b2"
'''


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.toml").write_text(GOOD)
    Path("ragged.toml").write_text(GOOD.replace("m o", "m"))
    Path("no-orchid.toml").write_text(GOOD.replace("m o", "m ."))
    Path("folder").mkdir()


def run(*arguments):
    return CliRunner().invoke(board, arguments, catch_exceptions=False)


def test_check_passes_good_files_and_every_built_in_board():
    result = run("check", "good.toml", *catalogue.KEYS)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [f"{name}: ok" for name in ("good.toml", *catalogue.KEYS)]


def test_check_gives_each_files_reasons_and_fails():
    result = run("check", "ragged.toml", "no-orchid.toml", "good.toml")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "ragged.toml: map, row 3: it has 5 cells, but row 1 has 6",
        "no-orchid.toml: map: there is no orchid (o)",
        "good.toml: ok",
    ]


def test_a_file_goes_before_a_built_in_board_of_the_same_name():
    Path("D").write_text("")
    assert run("check", "D").stdout == "D: file: it is empty\n"


def test_moves_lists_those_of_pawns_with_a_start_space():
    result = run("moves", "good.toml", "no-orchid.toml")
    expected = [
        {"pawn": "prince", "direction": "north", "to": "a1"},
        {"pawn": "prince", "direction": "south", "to": "a3"},
        {"pawn": "prince", "direction": "east", "to": "c2"},
        {"pawn": "griffin1", "direction": "east", "to": "c2"},
    ]
    assert result.exit_code == 0
    assert list(map(json.loads, result.stdout.splitlines())) == [expected, expected]


def test_moves_keeps_one_line_a_file_when_one_is_bad():
    result = run("moves", "ragged.toml", "tutorial-1")
    bad, good = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, list(bad)) == (1, ["error"])
    assert "map, row 3" in bad["error"]
    assert good == [{"pawn": "prince", "direction": "east", "to": "d4"}]


@pytest.mark.parametrize("file", ["good.toml", "no-orchid.toml", "D"])
def test_draw_writes_a_png(file):
    assert run("draw", file, "-o", "out.png").exit_code == 0
    with Image.open("out.png") as picture:
        assert picture.format == "PNG"


@pytest.mark.parametrize("command", [["check"], ["moves"], ["draw", "-o", "out.png"]])
@pytest.mark.parametrize(
    "file",
    ["ragged.toml", "missing.toml", "folder", "x" * 5000, "/dev/zero"],
    ids=lambda file: file[:12],
)
def test_what_cannot_be_read_gets_a_message(command, file):
    result = run(*command, file)
    assert result.exit_code == 1
    assert f"{file}: " in result.output
    assert not Path("out.png").exists()


@pytest.mark.parametrize("output", ["folder", "nowhere/out.png", "good.toml"])
def test_an_output_that_cannot_be_written_gets_a_message(output):
    result = run("draw", "good.toml", "-o", output)
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: ")
    assert Path("good.toml").read_text() == GOOD


def test_checking_loads_neither_discord_nor_pillow():
    script = (
        "import sys; from bot.cli.board_commands import board\n"
        "try: board(['check', 'A'])\n"
        "finally: print({'discord', 'PIL'} & set(sys.modules))"
    )
    root = ROOT
    done = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["A: ok", "set()"]


def test_new_prints_a_board_file_that_passes_the_check():
    result = run("new", "--rules", "D", "--seed", "7")
    Path("new.toml").write_text(result.output)
    assert (result.exit_code, run("check", "new.toml").output) == (0, "new.toml: ok\n")
    assert parse(result.output) == generate(RuleSet.D, Difficulty.MEDIUM, 7)


def test_new_takes_a_difficulty_and_a_negative_seed_in_any_case():
    result = run("new", "--rules", "a", "--seed", "-3", "--difficulty", "HARD")
    assert parse(result.output) == generate(RuleSet.A, Difficulty.HARD, -3)


def test_new_without_a_seed_says_how_to_get_the_same_board_again():
    first, second = (run("new", "--rules", "A").output for _ in range(2))
    command = first.splitlines()[0].removeprefix("# mazehost board ")
    assert run(*command.split()).output == first != second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seed 1", "--rules"),
        ("--rules E", "--rules"),
        ("--rules A --seed soon", "--seed"),
        ("--rules A --difficulty cruel", "--difficulty"),
    ],
)
def test_new_names_a_bad_option(arguments, cause):
    result = run("new", *arguments.split())
    assert (result.exit_code, cause in result.output.splitlines()[3]) == (2, True)
