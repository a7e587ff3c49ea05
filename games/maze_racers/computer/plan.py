"""A computer's presses in the editor. It settles on a whole maze, then lays it wall by wall.

Whatever part is laid can be run, so a computer never loses to R14.
"""

from dataclasses import dataclass, replace

from games.maze_racers.draft import Draft
from games.maze_racers.maze import Maze
from games.maze_racers.refusals import RacersRefusal
from games.table.actions import Play
from games.table.refusals import require


@dataclass(frozen=True)
class Sketch(Play):
    """Settle on this maze, and place its markers."""

    maze: Maze


@dataclass(frozen=True)
class Lay(Play):
    """Bring the draft to this many of the plan's walls, besides the shape card's."""

    count: int


def marked(draft: Draft, plan: Maze) -> Draft:
    same_size = (plan.width, plan.height) == (draft.maze.width, draft.maze.height)
    require(same_size, RacersRefusal.WRONG_SIZE)
    replace(draft, maze=plan).checked()
    return laid(draft, plan, 0)


def laid(draft: Draft, plan: Maze, count: int) -> Draft:
    """The walls go up from the start outwards."""
    require(not draft.locked, RacersRefusal.MAZE_LOCKED)
    far = plan.distances([plan.start])
    order = sorted(
        plan.walls - draft.shape, key=lambda wall: (min(far.get(c, 0) for c in wall.cells), wall)
    )
    return replace(draft, maze=replace(plan, walls=draft.shape.union(order[:count])))
