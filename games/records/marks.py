"""Why a game is unranked. It then counts as played and won, and enters no leaderboard or rating."""

from collections.abc import Mapping
from enum import StrEnum

from games.magic_maze import options
from games.magic_maze import rules as magic_maze
from games.maze_racers import rules as racers
from games.maze_racers.options import Handicap
from games.table.state import Table


class Mark(StrEnum):
    """Stored by value."""

    HINTS = "hints"
    COMPUTER = "computer"
    HANDICAP = "handicap"
    PASTED = "pasted"
    PAUSE = "pause"
    BY_TURNS = "by-turns"
    OWN_BOARD = "own-board"
    RETRY = "retry"
    """A player had played this daily puzzle before."""
    REMOVAL = "removal"
    """A racer was removed during the match."""
    CROWD = "crowd"


def magic_maze_marks(table: Table[magic_maze.State]) -> tuple[Mark, ...]:
    state = table.game
    return marked(
        {
            Mark.HINTS: bool(state.game and state.game.hints),
            Mark.COMPUTER: table.had_computer,
            Mark.PAUSE: table.took_a_break,
            Mark.OWN_BOARD: state.options.board == options.CUSTOM,
            Mark.RETRY: state.retry,
            Mark.CROWD: state.crowd is not None,
        }
    )


def racers_marks(table: Table[racers.State]) -> tuple[Mark, ...]:
    state = table.game
    return marked(
        {
            Mark.COMPUTER: table.had_computer,
            Mark.HANDICAP: any(each != Handicap() for each in state.options.handicaps),
            Mark.PASTED: bool(state.match and state.match.pasted),
            Mark.PAUSE: table.took_a_break,
            Mark.BY_TURNS: state.options.by_turns,
            Mark.REMOVAL: table.had_removal,
        }
    )


def marked(found: Mapping[Mark, bool], besides: tuple[Mark, ...] = ()) -> tuple[Mark, ...]:
    """Each mark once, always in the same order."""
    return tuple(mark for mark in Mark if found.get(mark) or mark in besides)
