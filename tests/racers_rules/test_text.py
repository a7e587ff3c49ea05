"""Maze text, as people save and paste it."""

import re

import pytest

from games.grid import Cell
from games.maze_racers import text
from games.maze_racers.maze import Maze, Wall
from games.maze_racers.text import Fault, MazeTextError

PLAIN = """\
+---+---+---+
| S     |   |
+---+   +   +
|         F |
+---+---+---+
"""
WALLS = frozenset({Wall(1, 0, horizontal=False), Wall(0, 0, horizontal=True)})
MAZE = Maze(3, 2, WALLS, Cell(0, 0), frozenset({Cell(2, 1)}))
LINES = PLAIN.splitlines(keepends=True)


def changed(number, line):
    return "".join([*LINES[: number - 1], line + "\n", *LINES[number:]])


def empty(width, height):
    corner = frozenset({Cell(width - 1, height - 1)})
    return text.write(Maze(width, height, frozenset(), Cell(0, 0), corner))


def test_it_writes_the_usual_form():
    assert text.write(MAZE) == PLAIN


ACCEPTED = {
    "plain": PLAIN,
    "o posts and G": PLAIN.replace("+", "o").replace("F", "G"),
    "dot posts and E": PLAIN.replace("+", ".").replace("F", "E"),
    "lower case": PLAIN.lower(),
    "narrow": "+-+-+-+\n|S  | |\n+-+ + +\n|    F|\n+-+-+-+",
    "two wide": "+--+--+--+\n| S   |  |\n+--+  +  +\n|      F |\n+--+--+--+",
    "CRLF and a mark": ("\ufeff" + PLAIN.replace("\n", "\r\n")).encode(),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-16": PLAIN.encode("utf-16"),
    "ANSI": ("Mon dédale\n" + PLAIN.replace(" ", "\xa0")).encode("cp1252"),
    "full width": PLAIN.replace("S", "Ｓ").replace("|", "｜"),
    "fence": f"```text\n{PLAIN}```",
    "tight fence": f"```{PLAIN.strip().replace('+', 'o')}```",
    "quoted": "".join(f"> {line}" for line in LINES),
    "indented": "".join(f"\t  {line}" for line in LINES),
    "indented and trimmed": "".join(f"    {line}" for line in LINES).strip(),
    "title and note": f"one-off maze, S to F\n-----\n\n{PLAIN}\nGood luck...",
    "double spaced": PLAIN.replace("\n", "  \n\n"),
    "at the limit": PLAIN.ljust(text.MAX_BYTES),
}


@pytest.mark.parametrize("form", ACCEPTED)
def test_it_reads(form):
    assert text.read(ACCEPTED[form]) == MAZE


REFUSED = {
    "over the limit": (PLAIN.ljust(text.MAX_BYTES + 1), Fault.TOO_LONG, 0),
    "over it in bytes": (PLAIN + "é" * 40_000, Fault.TOO_LONG, 0),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Fault.NOT_TEXT, 0),
    "empty": ("", Fault.NO_MAZE, 0),
    "carriage returns": ("\r" * text.MAX_BYTES, Fault.NO_MAZE, 0),
    "blocks": ("#####\n#S F#\n#####", Fault.NO_MAZE, 0),
    "two": (PLAIN + PLAIN, Fault.TWO_MAZES, 6),
    "two with titles": (f"One\n{PLAIN}\nTwo\n{empty(2, 2)}", Fault.TWO_MAZES, 9),
    "side by side": ("".join(f"{s.strip()}  {s}" for s in LINES), Fault.TWO_MAZES, 1),
    "wide": (empty(33, 2), Fault.TOO_BIG, 1),
    "tall": (empty(2, 33), Fault.TOO_BIG, 66),
    "north gap": (changed(1, "+   +---+---+"), Fault.OPEN_RIM, 1),
    "west gap": (changed(2, "  S     |   |"), Fault.OPEN_RIM, 2),
    "east gap": (changed(2, "| S     |"), Fault.OPEN_RIM, 2),
    "south gap": (changed(5, "+---+   +---+"), Fault.OPEN_RIM, 5),
    "no top": ("".join(LINES[1:]), Fault.OPEN_RIM, 1),
    "no bottom": ("".join(LINES[:-1]), Fault.OPEN_RIM, 4),
    "collapsed": (re.sub(" +", " ", PLAIN), Fault.MISALIGNED, 2),
    "on one line": (PLAIN.replace("\n", " "), Fault.MISALIGNED, 1),
    "shifted wall": (changed(2, "| S    |    |"), Fault.MISALIGNED, 2),
    "half a wall": (changed(3, "+-- +   +   +"), Fault.MISALIGNED, 3),
    "mark on an edge": (changed(4, "|       F   |"), Fault.MISALIGNED, 4),
    "lost row": (changed(3, ""), Fault.MISALIGNED, 4),
    "wide cells": ("+----+----+\n| S    F  |\n+----+----+", Fault.MISALIGNED, 1),
    "unknown": ("Title\n\n" + changed(4, "| X       F |"), Fault.UNKNOWN_MARK, 6),
    "two marks": (changed(2, "| SF    |   |"), Fault.UNKNOWN_MARK, 2),
    "long dashes": (PLAIN.replace("---", "—"), Fault.UNKNOWN_MARK, 1),
    "no start": (PLAIN.replace("S", " "), Fault.NO_START, 0),
    "two starts": (changed(4, "| s       F |"), Fault.TWO_STARTS, 4),
    "no finish": (PLAIN.replace("F", " "), Fault.NO_FINISH, 0),
}


@pytest.mark.parametrize("form", REFUSED)
def test_it_refuses(form):
    data, code, line = REFUSED[form]
    with pytest.raises(MazeTextError) as refused:
        text.read(data)
    assert (refused.value.code, refused.value.line) == (code, line)


def test_any_of_several_finishes_counts():
    assert text.read(changed(2, "| S   G |   |")).shortest == 1


def test_the_largest_maze_is_read():
    assert text.read(empty(32, 32)).shortest == 62


@pytest.mark.parametrize("post", "+o.")
def test_one_slip_of_the_keyboard_never_gives_other_walls(post):
    # A wall right across, so that losing the rows on one side of it would leave a whole maze.
    drawing = (PLAIN + "|           |\n+---+---+---+\n").replace("+", post)
    maze = text.read(drawing)
    for at in range(len(drawing)):
        for typed in ("", *(key + drawing[at] for key in " -|x\n"), *"x\n"):
            try:
                found = text.read(drawing[:at] + typed + drawing[at + 1 :])
            except MazeTextError:
                continue
            assert found == maze
