"""Positions as small text boards.

A capital is a pawn: P prince, S princess, W wizard, K knight, each on a path; G griffin, D dragon
and U unicorn, each on its zone; M the minotaur, on a bridge. `prince="a1"` puts one anywhere else.
"""

from games.grid import Cell, Direction
from games.magic_maze.board import Board, Portal, home
from games.magic_maze.game import Deal, Game, begin, move, run
from games.magic_maze.missions import Mission
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet

SECOND = 1_000
MINUTE = 60_000

_LETTERS = {
    "P": [Pawn.PRINCE],
    "S": [Pawn.PRINCESS],
    "W": [Pawn.WIZARD],
    "K": [Pawn.KNIGHT],
    "G": [Pawn.GRIFFIN1, Pawn.GRIFFIN2],
    "D": [Pawn.DRAGON],
    "U": [Pawn.UNICORN1, Pawn.UNICORN2],
    "M": [Pawn.MINOTAUR],
}
_COMPASS = {direction[0].upper(): direction for direction in Direction}


def board(diagram, rules="B", portals=(), goal=None, **placed) -> Board:
    """Rows end at a line break or a slash."""
    lines = [row.split() for row in diagram.replace("/", "\n").splitlines() if row.strip()]
    starts = {Pawn(pawn): Cell.parse(cell) for pawn, cell in placed.items()}
    for y, row in enumerate(lines):
        for x, letter in enumerate(row):
            if letter in _LETTERS:
                pawn = next(pawn for pawn in _LETTERS[letter] if pawn not in starts)
                starts[pawn] = Cell(x, y)
                row[x] = "." if pawn.is_hero else home(pawn)
    pairs = tuple(
        tuple(Portal(Cell.parse(end.split()[0]), Direction(end.split()[1])) for end in pair)
        for pair in portals
    )
    ordered = tuple((pawn, starts[pawn]) for pawn in Pawn if pawn in starts)
    return Board("Test", RuleSet(rules), tuple(map("".join, lines)), pairs, ordered, goal)


def card(text):
    return tuple(Mission.parse(mission) for mission in text.split(","))


def deal(diagram, *deck, box=(), **set_up) -> Deal:
    made = board(diagram, **set_up)
    return Deal(made, dict(made.starts), tuple(map(card, deck)), tuple(map(card, box)))


def game(diagram, *deck, options=None, **set_up) -> Game:
    return begin(deal(diagram, *deck, **set_up), options or Options())


def presses(text):
    """`prince EEN, dragon S` as pawns and directions."""
    parts = (part.split() for part in text.split(","))
    return [(Pawn(pawn), _COMPASS[letter]) for pawn, letters in parts for letter in letters]


def play(state: Game, text, at=0) -> Game:
    for pawn, direction in presses(text):
        state = move(run(state, at), pawn, direction, at)
    return state


def after(diagram, text, **set_up) -> str:
    """Where the last pawn pressed stands afterwards."""
    return str(play(game(diagram, **set_up), text).position[presses(text)[-1][0]])


def replay(state: Game, moves, pace=1) -> Game:
    """Press moves `pace` milliseconds apart, none of which may bump or come after the result."""
    for count, (pawn, direction) in enumerate(moves, 1):
        state = run(state, count * pace)
        assert not state.result
        before, state = state, move(state, pawn, direction, count * pace)
        assert state.moves == before.moves + 1, f"{pawn} {direction} bumped"
    return state
