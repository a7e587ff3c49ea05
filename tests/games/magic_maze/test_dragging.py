"""The tables that a page follows agree with the rules (K3)."""

from random import Random

import pytest

from games.grid import Direction
from games.magic_maze import catalogue, dealing, dragging
from games.magic_maze.game import begin, slide
from games.magic_maze.moves import Way
from games.magic_maze.options import Options
from games.magic_maze.scene import scene


def stops(table, game, pawn, way):
    """As `forest_moves.js` does."""
    holders, found = {cell: each for each, cell in game.position.items()}, []
    cell, halts = game.position[pawn], dragging.halts(scene(game, 0)).get(pawn, ())
    while True:
        stride = table.get((pawn, cell, way, False))
        if stride and stride.end in holders and not holders[stride.end].is_hero:
            stride = table.get((pawn, cell, way, True))
        if not stride or stride.end in holders or stride.end in found:
            return found
        found.append(cell := stride.end)
        if cell in halts:
            return found


@pytest.mark.parametrize("key", ["B", "D", "tutorial-9", "tutorial-11"])
def test_every_stop_that_is_offered_is_reached_and_no_other(key):
    board, luck = catalogue.board(key), Random(1)
    table = {(s.pawn, s.start, s.direction, s.way is Way.JUMP): s for s in dragging.strides(board)}
    game = start = begin(dealing.deal(board, Options(key), 1), Options(key))
    for _ in range(600):
        pawn, way = luck.choice(board.pawns), luck.choice(list(Direction))
        offered = stops(table, game, pawn, way)
        reached = (slide(game, pawn, way, 0, n).position[pawn] for n in range(1, len(offered) + 2))

        assert [cell for cell in dict.fromkeys(reached) if cell != game.position[pawn]] == offered
        game = slide(game, pawn, way, 0, luck.randint(1, max(1, len(offered))))
        game = start if game.result else game
