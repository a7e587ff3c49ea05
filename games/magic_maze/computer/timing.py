"""When to make for the time token, and when to step on it. Times are milliseconds."""

from games.grid import Cell
from games.magic_maze.game import Game
from games.magic_maze.options import Flip
from games.magic_maze.sandglass import WARNINGS

PACE = 3_000
"""What a move takes a mixed team, slips included, on a slow day."""
_BRISK = 1_000
_MARGIN = 12_000
_MISSION = 9
"""Moves for a mission that nobody has looked at yet."""


def token(game: Game) -> Cell | None:
    """Where a hero would flip the glass."""
    glass = game.glass
    return next(game.board.cells(glass.token_mark), None) if glass and glass.can_advance else None


def moves_left(game: Game, leg: int) -> int:
    """About how long the rest of the game is, given the length of the mission in hand."""
    return leg + _MISSION * (sum(map(len, game.deck)) - len(game.done) - 1)


def until_gain(game: Game, clock: int) -> int:
    """How long until a flip no longer loses sand (K23)."""
    glass = game.glass
    if not glass or game.options.glass is Flip.REFILL:
        return 0
    return max(0, glass.left(clock) - glass.length // 2)


def flip_needed(game: Game, clock: int, rest: int) -> bool:
    """Whether the rest will not fit, and a flip would gain by the time that a hero got there."""
    assert game.glass
    return game.glass.left(clock) < rest * PACE + _MARGIN and until_gain(game, clock) <= _MARGIN


def looks_low(game: Game, clock: int) -> bool:
    """From the first warning on, people think of the token whether they need it or not."""
    assert game.glass
    return game.glass.left(clock) <= min(WARNINGS[0], game.glass.length // 2)


def time_to_go(game: Game, clock: int, travel: int, lately: int) -> bool:
    """`lately` is the farthest that the token has been, so that nearing it is no reason to stop."""
    assert game.glass
    left = game.glass.left(clock)
    return travel * _BRISK <= left and (looks_low(game, clock) or left <= lately * PACE + _MARGIN)


def until_best(game: Game, clock: int, rest: int) -> int:
    """How long to stand beside the token. The later a flip, the more sand it gives."""
    glass = game.glass
    assert glass
    plenty = glass.after_flip(clock, game.options.glass) >= 2 * rest * PACE
    if plenty or (glass.advances_left is None and game.options.glass is Flip.REFILL):
        return until_gain(game, clock)
    # With no limit on flips, standing about gains only the time that it takes.
    at = glass.length // 4 if glass.advances_left is None else min(_MARGIN, glass.length // 4)
    return max(0, glass.left(clock) - at)


def until_enough(game: Game, clock: int, travel: int) -> int:
    """Where flips are the goal: how long until one leaves the sand to reach the next token."""
    glass = game.glass
    assert glass
    if glass.empty_at is None:
        return 0
    short = travel * PACE + _MARGIN - glass.after_flip(clock, game.options.glass)
    return max(0, min(short, until_gain(game, clock)))
