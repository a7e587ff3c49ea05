"""Plain breadth-first search over the real rules, sharing nothing with the solver."""

from collections import deque

from games.magic_maze.game import Result, move
from games.magic_maze.moves import legal_moves


def shortest(game, allowed=lambda stride: True):
    """The fewest moves that win using only the allowed strides, or None. The sand stands still."""

    def key(state):
        flips = state.glass.flips if state.glass and not state.deck else 0
        return tuple(state.position.values()), len(state.deck), frozenset(state.done), flips

    queue, seen = deque([game]), {key(game)}
    while queue:
        state = queue.popleft()
        if state.result is Result.WON:
            return state.moves - game.moves
        for stride in filter(allowed, legal_moves(state.board, state.position)):
            after = move(state, stride.pawn, stride.direction, 0)
            if key(after) not in seen:
                seen.add(key(after))
                queue.append(after)
    return None
