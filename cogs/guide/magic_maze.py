"""The guide's Magic Maze scenes. Their moves are made by the rules, so no picture can lie."""

from dataclasses import replace

from games.grid import Cell, Direction
from games.magic_maze import catalogue
from games.magic_maze.board import Board, Portal
from games.magic_maze.game import Deal, begin, move
from games.magic_maze.missions import Mission
from games.magic_maze.options import Options
from games.magic_maze.pieces import Pawn
from games.magic_maze.rule_sets import RuleSet
from games.magic_maze.scene import Prize, Scene, preview, scene


def _played(
    rows: str,
    pawns: str,
    card: str,
    moves: str = "",
    *,
    rules: RuleSet = RuleSet.C,
    portals: tuple[tuple[Portal, Portal], ...] = (),
    clock: int = 0,
) -> Scene:
    """Rows are parted by spaces; pawns, missions and moves by commas."""
    position = {Pawn(name): Cell.parse(cell) for name, cell in _pairs(pawns)}
    board = Board("", rules, tuple(rows.split()), portals)
    missions = tuple(Mission.parse(text.strip()) for text in card.split(","))
    game = begin(Deal(board, position, (missions,)), Options())
    for name, way in _pairs(moves):
        game = move(game, Pawn(name), Direction(way), clock)
    return scene(game, clock)


def _pairs(text: str) -> list[list[str]]:
    return [pair.split() for pair in text.split(",") if pair]


def directions() -> Scene:
    return _played("##.m ##.# ...# ##.#", "prince a3", "prince collects mushroom", "prince east")


def missions() -> Scene:
    card = "princess collects feather, prince collects mushroom, princess collects orchid"
    rows = "f.#.o .#..# ..... #.#.m"
    return _played(rows, "princess b1, prince b3", card, "princess west", rules=RuleSet.A)


def meetings() -> Scene:
    card = "prince meets princess, prince collects web"
    return _played("#..w .#.# .... #.#.", "prince a3, princess c3", card, "prince east")


def creatures() -> Scene:
    pawns, card = "knight a2, dragon c2, minotaur b4", "knight collects mushroom"
    return _played("##d## ..d.m #.#.# ~=~=~ #...#", pawns, card, "dragon north", rules=RuleSet.B)


def prince() -> Scene:
    pawns = "prince b2, griffin1 c2"
    return _played("##g## ..g.f ##g##", pawns, "prince collects feather", "prince east")


def knight() -> Scene:
    return _played(".###w .---. .###.", "knight a2", "knight collects web", "knight east")


def wizard() -> Scene:
    gates = Portal(Cell(0, 2), Direction.WEST), Portal(Cell(4, 0), Direction.EAST)
    rows, card = "..#.. .###. ..#o.", "wizard collects orchid"
    return _played(rows, "wizard a3", card, "wizard west", portals=(gates,))


def princess() -> Scene:
    card = "princess collects mushroom"
    return _played("#.~.m ..~.# #.~.#", "princess b2", card, "princess east")


def sandglass() -> Scene:
    rows, card = "2.#.3 .#... ...#m 4#..1", "knight collects mushroom"
    return _played(rows, "knight c4", card, "knight east", rules=RuleSet.D, clock=240_000)


def challenges() -> Scene:
    card = "wizard collects web, knight collects orchid"
    shown = _played("w.#.o .#... ..... #.#.#", "wizard a3, knight d3", card)
    return replace(
        shown, may_talk=False, pointed_pawn=Pawn.KNIGHT, pointed_direction=Direction.NORTH
    )


def hints() -> Scene:
    shown = _played("#...# #.#f# ..### #....", "princess b3", "princess collects feather")
    return replace(shown, hint=(Pawn.PRINCESS, Direction.NORTH))


def stars() -> Scene:
    won = _played(".m", "prince a1", "prince collects mushroom", "prince east")
    return replace(won, prize=Prize.KING, stars=2)


def boards() -> Scene:
    return preview(catalogue.board("C"))


def daily() -> Scene:
    rows = "w..#..f .#g.d#. ..g.d.. ~=~~~=~ ..u.... .#u#-#. m..b..o"
    pawns = "prince a2, princess e5, wizard g3, knight b7, griffin1 c3, dragon e2, unicorn1 c5"
    card = "prince collects orchid, wizard collects mushroom, princess meets knight"
    return replace(_played(rows, f"{pawns}, minotaur f4", card), cards_left=2)


def text_view() -> Scene:
    return _played("#.m ... ###", "prince b2", "prince collects mushroom")
