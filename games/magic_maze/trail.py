"""The presses since the last mission or flip, each with the position that it was made in.

Earlier ones served something that is over, and say nothing of what the players want now.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from games.magic_maze.board import TIME_SPACES, Position
from games.magic_maze.game import Game
from games.magic_maze.moves import Stride, Way
from games.magic_maze.rules import State


@dataclass(frozen=True)
class Step:
    stride: Stride
    by_person: bool
    before: Position

    @property
    def moved(self) -> bool:
        return self.stride.way is not Way.BUMP


def trail(state: State, game: Game, computers: tuple[int, ...]) -> tuple[Step, ...]:
    """Oldest first."""
    steps: list[Step] = []
    after: Position = game.position
    for stride in reversed(state.recent):
        before = {**after, stride.pawn: stride.start}
        # A tutorial that has started over no longer fits its presses.
        if after.get(stride.pawn) != stride.end or len(set(before.values())) < len(before):
            break
        steps.insert(0, Step(stride, state.tiles[stride.direction] not in computers, before))
        after = before
    positions = [*(step.before for step in steps), game.position]
    return tuple(steps[max(_milestones(game, positions), default=0) :])


def undoes(stride: Stride, earlier: Stride) -> bool:
    back = (earlier.pawn, earlier.end, earlier.start)
    return stride.way is not Way.BUMP and (stride.pawn, stride.start, stride.end) == back


def idle_presses(steps: tuple[Step, ...], position: Position) -> int:
    """People's latest presses that changed nothing: bumps, and a pawn sent to and fro.

    One bump or one move taken back is a slip, and counts for none. More is a person asking.
    """
    idle = 0
    for count, step in enumerate(reversed(steps)):
        if not step.by_person:
            break
        if step.before == position:
            idle = max(0, count - step.moved)
    return idle


def _milestones(game: Game, positions: list[Position]) -> Iterator[int]:
    """The first of these positions to show each thing lately achieved. Others merely repeat it."""
    board, glass = game.board, game.glass
    done = [game.deck[0][index] for index in game.done]
    if game.cauldron and not done:
        done += game.box[-1]
    shown = [[board.satisfies(mission, position) for position in positions] for mission in done]
    if glass and glass.flips:
        spent = TIME_SPACES[glass.token - 1]
        shown.append([spent in map(board.mark, position.values()) for position in positions])
    return (when.index(True) for when in shown if any(when))
