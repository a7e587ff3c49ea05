"""Maze text, as people save and paste it."""

import re

import pytest

from bot.decoding import decoded
from games.grid import Cell
from games.maze_racers import text
from games.maze_racers.maze import Maze, Wall
from games.maze_racers.text import Fault, MazeTextError
from games.saved_text import MAX_BYTES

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


def read(data):
    return text.read(decoded(data) if isinstance(data, bytes) else data)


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
    "A and B": PLAIN.replace("S", "A").replace("F", "B"),
    "marks beside an opening": changed(2, "  S     |   |"),
    "marks in the rim": re.sub("[SF]", " ", PLAIN).replace("+---", "+ S ", 1)[:-5] + " F +",
    "openings at the sides": changed(2, "        |   |").replace("F |", ""),
    "blocks": "Mine\n#S#####\n#   # #\n### # #\n#     #\n#####E#",
    "blocks under a rule": "#######\n#######\n#S  # #\n### # #\n#    F#\n#######",
    "marks outside blocks": " S\n# #####\n#   # #\n### # #\n#     #\n##### #\n     E",
    "underscores over a rule": " _ _ _\n|_  | |\n|_ _ _|\n_______",
    "wide compact boxes": "┌───────┬───┐\n├───╴   ╵   │\n└───────────┘",
    "blocks and dots": "XXXXXXX\nXS..X.X\nXXX.X.X\nX....FX\nXXXXXXX",
    "spaced blocks": "\n".join(
        map(" ".join, ("#######", "    # #", "### # #", "#      ", "#######"))
    ),
    "wide blocks": "██████████████\n██S     ██  ██\n██████  ██  ██\n██         F██\n██████████████",
    "heavy boxes": "┏━━━━━━━┳━━━┓\n┃       ┃   ┃\n┣━━━╸   ╹   ┃\n┃           ┃\n┗━━━━━━━━━━━┛",
    "compact boxes": "┌───┬─┐\n├─╴ ╵ │\n└─────┘",
    "underscores": " _ _ _\n|_  | |\n|_ _ _|",
    "trimmed underscores": "_____\n|_  | |\n|_____|",
    "wide underscores": "__________\n|__   |  |\n|________|",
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
    "at the limit": PLAIN.ljust(MAX_BYTES),
}


@pytest.mark.parametrize("form", ACCEPTED)
def test_it_reads(form):
    assert read(ACCEPTED[form]).maze == MAZE


REFUSED = {
    "over the limit": (PLAIN.ljust(MAX_BYTES + 1), Fault.TOO_LONG, 0),
    "over it in bytes": ((PLAIN + "é" * 40_000).encode(), Fault.TOO_LONG, 0),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Fault.NOT_TEXT, 0),
    "empty": ("", Fault.NO_MAZE, 0),
    "carriage returns": ("\r" * MAX_BYTES, Fault.NO_MAZE, 0),
    "digits": ("3 3\n1,1,1\n1,0,1\n1,1,1", Fault.ZEROS_AND_ONES, 0),
    "a list of walls": ("".join(f"{x} 0 1 0 1 0\n" for x in range(9)), Fault.WALL_NUMBERS, 0),
    "a thousand lines": ("a\n" * 1001, Fault.TOO_LONG, 0),
    "a solution drawn in": ("#####\n#S*F#\n#####", Fault.UNKNOWN_MARK, 2),
    "a box with a row lost": ("┌─┬─┐\n├─┐ │\n└───┘", Fault.MISALIGNED, 2),
    "two": (PLAIN + PLAIN, Fault.TWO_MAZES, 6),
    "two with titles": (f"One\n{PLAIN}\nTwo\n{empty(2, 2)}", Fault.TWO_MAZES, 9),
    "two of underscores": (" _ _\n|_  |\n|___|\n\n" * 2, Fault.TWO_MAZES, 5),
    "two of boxes": ("┌───┬─┐\n├─╴ ╵ │\n└─────┘\n" * 2, Fault.TWO_MAZES, 4),
    "side by side": ("".join(f"{s.strip()}  {s}" for s in LINES), Fault.TWO_MAZES, 1),
    "wide": (empty(33, 2), Fault.TOO_BIG, 1),
    "wide blocks": (("#" * 999 + "\n") * 60, Fault.TOO_BIG, 1),
    "tall": (empty(2, 33), Fault.TOO_BIG, 66),
    "one opening": (re.sub("[SF]", " ", changed(5, "+---+   +---+")), Fault.OPEN_RIM, 5),
    "three openings": (changed(1, "+   +---+   +")[:-5] + "   +", Fault.OPEN_RIM, 5),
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
        read(data)
    assert (refused.value.code, refused.value.line) == (code, line)


def test_it_says_where_the_ends_come_from():
    forms = ("plain", "openings at the sides", "compact boxes")

    assert [read(ACCEPTED[form]).ends for form in forms] == ["marks", "openings", "corners"]


@pytest.mark.parametrize(
    ("drawing", "size", "shortest"),
    [
        ("A#  \n  #B\n#   ", (4, 3), 6),
        ("## #\n#  #\n# ##\n# ##", (4, 4), 4),
        ("..#\n#..", (3, 2), 3),
        ("A#   \n # # \n     \n### #\nB   #\n", (5, 5), 10),
        ("A    \n#### \nB    \n", (5, 3), 10),
    ],
)
def test_blocks_that_are_no_lattice_are_a_cell_each(drawing, size, shortest):
    maze = text.read(drawing).maze

    assert ((maze.width, maze.height), maze.shortest) == (size, shortest)


def test_any_of_several_finishes_counts():
    assert text.read(changed(2, "| S   G |   |")).maze.shortest == 1


def test_the_largest_maze_is_read():
    assert text.read(empty(32, 32)).maze.shortest == 62


@pytest.mark.parametrize("post", "+o.")
def test_one_slip_of_the_keyboard_never_gives_other_walls(post):
    # A wall right across, so that losing the rows on one side of it would leave a whole maze.
    drawing = (PLAIN + "|           |\n+---+---+---+\n").replace("+", post)
    maze = text.read(drawing).maze
    for at in range(len(drawing)):
        for typed in ("", *(key + drawing[at] for key in " -|x\n"), *"x\n"):
            try:
                found = text.read(drawing[:at] + typed + drawing[at + 1 :]).maze
            except MazeTextError:
                continue
            assert found == maze
