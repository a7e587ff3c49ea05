"""The presses since the last mission or flip, each with the position that it was made in.

Earlier ones served something that is over, and say nothing of what the players want now.
"""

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
        fits = after.get(stride.pawn) == stride.end and len(set(before.values())) == len(before)
        if not fits or _achieved(game, stride, before, after):
            break
        steps.append(Step(stride, state.tiles[stride.direction] not in computers, before))
        after = before
    return tuple(reversed(steps))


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


def _achieved(game: Game, stride: Stride, before: Position, after: Position) -> bool:
    board, glass = game.board, game.glass
    if stride.way is Way.BUMP:
        return False
    if glass and glass.flips and board.mark(stride.end) == TIME_SPACES[glass.token - 1]:
        return True
    done = [game.deck[0][index] for index in game.done]
    if game.cauldron and not done:
        done += game.box[-1]
    return any(board.satisfies(m, after) and not board.satisfies(m, before) for m in done)
