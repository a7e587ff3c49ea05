"""`mazehost maze`, as someone with a folder of mazes would use it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.words import LANGUAGES, words_in
from games.maze_racers.text import Fault
from tests.support import ROOT

# Contest mazes from micromouseonline/mazefiles, which are not part of the project.
SAMPLES = Path(os.environ.get("MAZE_SAMPLES") or ROOT.parent / "shared" / "samples" / "mazes")
GOOD = """\
+---+---+---+
| S     |   |
+---+   +   +
|         F |
+---+---+---+
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text(GOOD)
    Path("shut.txt").write_text(GOOD.replace("+---+   +", "+---+---+"))
    Path("twice.txt").write_text(GOOD.replace("F |", "S |"))
    Path("huge.txt").write_text(GOOD * 1000)
    Path("binary.txt").write_bytes(bytes(range(256)))
    Path("folder").mkdir()


def check(*arguments):
    return CliRunner().invoke(main, ["maze", "check", *arguments], catch_exceptions=False)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_one_json_line_a_file_and_no_route_is_no_error():
    result = check("--json", "good.txt", "shut.txt")
    assert result.exit_code == 0
    assert answers(result) == [
        {"width": 3, "height": 2, "walls": 2, "passable": True, "shortest": 3},
        {"width": 3, "height": 2, "walls": 3, "passable": False, "shortest": None},
    ]


def test_one_readable_line_a_file():
    result = check("good.txt", "shut.txt", "twice.txt")
    good, shut, twice = result.output.splitlines()
    assert good == "good.txt: 3 by 2, 2 inner walls, shortest route 3 cells"
    assert shut == "shut.txt: 3 by 2, 3 inner walls, cannot be run"
    assert twice.startswith("twice.txt: There is a second start on line 4.")
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("twice.txt", "line 4"),
        ("huge.txt", "64 kB"),
        ("binary.txt", "not plain text"),
        ("missing.txt", "cannot read it"),
        ("folder", "cannot read it"),
    ],
)
def test_a_bad_file_gets_its_reason_and_the_next_is_still_checked(file, reason):
    result = check("--json", file, "good.txt")
    bad, good = answers(result)
    assert reason in bad["error"]
    assert (good["shortest"], result.exit_code) == (3, 1)


def test_it_imports_no_discord_code():
    script = (
        "import sys; from bot.cli.main import main;"
        "sys.exit = lambda code: print({'discord', 'PIL'} & set(sys.modules));"
        "main(['maze', 'check', 'twice.txt'])"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=environment
    )
    assert "line 4" in done.stdout
    assert done.stdout.endswith("set()\n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fault_has_its_sentence(language):
    sentences = {words_in(language)(f"maze-text-{fault}", line=7) for fault in Fault}
    assert len(sentences) == len(Fault)


@pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="no public mazes; set MAZE_SAMPLES to their folder"
)
def test_public_mazes_give_the_answers_in_their_readme():
    lines = (SAMPLES / "README.md").read_text(encoding="utf-8").splitlines()
    rows = [[part.strip() for part in line.split("|")[1:-1]] for line in lines if ".txt |" in line]
    assert rows
    for name, width, height, walls, shortest in rows:
        (answer,) = answers(check("--json", str(SAMPLES / name)))
        if shortest.startswith("refused"):
            # It has no marks, so its corners are taken.
            assert answer["passable"]
            continue
        assert answer == {
            "width": int(width),
            "height": int(height),
            "walls": int(walls),
            "passable": shortest.isdigit(),
            "shortest": int(shortest) if shortest.isdigit() else None,
        }
