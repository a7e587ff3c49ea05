"""A finished game as shots, from its stored states alone: no move is played again."""

from collections.abc import Iterator
from dataclasses import replace

from games.magic_maze.moves import Way
from games.magic_maze.rules import State
from games.magic_maze.scene import Progress, Scene, scene
from games.reel import ENDING, Log, Shot, Weight

_PACE = {Weight.FILLER: (200, 300), Weight.STEP: (300, 600), Weight.MILESTONE: (1_000, 1_400)}
"""The least and the most milliseconds that a shot lasts. In between, it lasts as it did in play."""


def shots(log: Log[State]) -> Iterator[Shot[Scene]]:
    moments = _moments(log)
    shown, since, weight = next(moments)
    for picture, clock, heft in moments:
        least, most = _PACE[weight]
        yield Shot(shown, min(max(clock - since, least), most), weight)
        if picture.result and not shown.result:
            # The ending's picture covers the board, so the last move is shown without it first.
            ticked = picture.missions or tuple((each, Progress.DONE) for each, _ in shown.missions)
            uncovered = replace(picture, missions=ticked, result=None, stars=None)
            yield Shot(uncovered, _PACE[Weight.MILESTONE][1], Weight.MILESTONE)
        shown, since, weight = picture, clock, heft
    yield Shot(shown, ENDING, Weight.MILESTONE)


def _moments(log: Log[State]) -> Iterator[tuple[Scene, int, Weight]]:
    """Each change to the board or the card, with its play time."""
    board, progress, position = None, None, None
    for _, table in log:
        state, game = table.game, table.game.game
        if game is None:
            continue
        hint = (state.hint.pawn, state.hint.direction) if state.hint else None
        token = game.glass and game.glass.token
        reached = game.done, game.cauldron, token, game.restarted_at, game.result, game.potion
        placed = game.moves, game.last, hint
        if reached != progress:
            weight = Weight.MILESTONE
        elif placed == position:
            continue
        elif game.last and game.last.way is Way.BUMP and not hint:
            weight = Weight.FILLER
        else:
            weight = Weight.STEP
        # Each stored state has its own copy of the board, and one is enough.
        board, progress, position = board or game.board, reached, placed
        clock = table.play_time(table.now)
        yield replace(scene(game, clock), board=board, hint=hint), clock, weight
