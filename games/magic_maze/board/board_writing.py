"""A board as a file. Whatever `parse` returns is written so that it parses to the same board."""

from collections.abc import Iterable

from games.magic_maze.board import Board, Goal


def write(board: Board) -> str:
    lines = [f"name = {_string(board.name)}", f"rules = {_string(board.rules)}"]
    lines += ['map = """', *(" ".join(row) for row in board.rows), '"""']
    if board.portals:
        pairs = (_list(f"{end.cell} {end.outward}" for end in pair) for pair in board.portals)
        lines.append(f"portals = [{', '.join(pairs)}]")
    if board.starts:
        lines += ["", "[start]", *(f'{pawn} = "{cell}"' for pawn, cell in board.starts)]
    if board.goal:
        lines += ["", "[goal]", *_goal(board.goal)]
    return "\n".join(lines) + "\n"


def _goal(goal: Goal) -> list[str]:
    if goal.flips:
        return [f"flips = {goal.flips}"]
    missions = f"missions = {_list(map(str, goal.missions))}"
    return [missions, 'order = "any"'] if goal.any_order else [missions]


def _list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(_string, texts))}]"


def _string(text: str) -> str:
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(char: str) -> str:
    if char in '"\\':
        return f"\\{char}"
    # The reader drops invisible characters, unless they are spelled out.
    return char if char.isprintable() else f"\\U{ord(char):08x}"
